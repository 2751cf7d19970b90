import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Dialog, Toggle } from "../../../ui";
import type { ScreenProps } from "../../contract";
import type { CardRow, Tweak, Wire, Workshop } from "../wire";

interface Props extends ScreenProps<Wire> {
  rewind(seq: number): void;
  onClose(): void;
}

const PLACES = { stack: "in the stack", table: "on the table", box: "boxed" };
/** A longer list of cards and flags gets a search field. */
const SHORT_LIST = 12;

/** The whole story at a writer's hand: its levels, cards, flags and counters. */
export function Panel({ view, log, query, act, busy, ended, rewind, onClose }: Props) {
  const [story, setStory] = useState<Workshop>();
  const [failure, setFailure] = useState("");
  const [search, setSearch] = useState("");
  useEffect(() => {
    let wanted = true;
    query("workshop", {}).then(
      (found) => wanted && [setStory(found), setFailure("")],
      (error: Error) => wanted && setFailure(error.message),
    );
    return () => {
      wanted = false;
    };
  }, [view]);

  const frozen = ended || !["moving", "arrived"].includes(view.phase);
  const began = log.find(({ event }) => event.type === "chapter-began")?.seq;
  const matches = (...words: string[]) =>
    words.join(" ").toLowerCase().includes(search.trim().toLowerCase());
  const tweak = (verb: Tweak["verb"], target: string) => act({ type: "tweak", verb, target });
  const button = (text: string, label: string, run: () => void, disabled = false) => (
    <button
      type="button"
      class="button"
      aria-label={label}
      aria-busy={busy}
      disabled={frozen || disabled}
      onClick={run}
    >
      {text}
    </button>
  );
  const place = ({ place, holder }: CardRow) =>
    place === "hand"
      ? `with ${view.characters.find(({ id }) => id === holder)?.name}`
      : PLACES[place];

  return (
    <Dialog
      title="Writer’s panel"
      shape="drawer"
      class="adv-workshop-panel"
      onClose={onClose}
      footer={
        began !== undefined && (
          <>
            <button type="button" class="button" onClick={() => [rewind(began), onClose()]}>
              Restart
            </button>
            {story && (
              <a
                class="button"
                download="walkthrough.yaml"
                href={`data:application/yaml;charset=utf-8,${encodeURIComponent(story.walkthrough)}`}
              >
                Save walkthrough
              </a>
            )}
          </>
        )
      }
    >
      {failure && <p class="ui-error">{failure}</p>}
      {frozen && <p class="ui-hint">Things can be changed during play, while no choice is open.</p>}
      {story && (
        <>
          {story.cards.length + story.flags.length > SHORT_LIST && (
            <input
              type="search"
              aria-label="Find a level, card or flag"
              placeholder="Find a level, card or flag"
              value={search}
              onInput={(event) => setSearch(event.currentTarget.value)}
            />
          )}
          <Rows title="Levels">
            {story.levels
              .filter(({ id, name }) => matches(id, name))
              .map(({ id, name }) => (
                <Row key={id} name={name} detail={id}>
                  {button("Go", `Go to ${name}`, () => tweak("go", id).then(onClose))}
                </Row>
              ))}
          </Rows>
          <Rows title="Flags">
            {story.flags
              .filter(({ id }) => matches(id))
              .map(({ id, is_set }) => (
                <li key={id}>
                  <Toggle
                    label={id}
                    checked={is_set}
                    disabled={frozen}
                    onChange={(on) => tweak(on ? "set" : "clear", id)}
                  />
                </li>
              ))}
          </Rows>
          <Rows title="Counters">
            {story.counters
              .filter(({ id }) => matches(id))
              .map(({ id, value, max }) => (
                <Row key={id} name={id} detail={`${value} of ${max}`}>
                  {button("−", `Lower ${id}`, () => tweak("lower", id), value === 0)}
                  {button("+", `Raise ${id}`, () => tweak("raise", id), value === max)}
                </Row>
              ))}
          </Rows>
          {view.chapter < view.chapters && (
            <Rows title="Chapter">
              {[
                <Row key={view.chapter} name={view.chapter_title} detail={`${view.chapter}`}>
                  {button("Finish", "Finish the chapter", () => tweak("finish", `${view.chapter}`))}
                </Row>,
              ]}
            </Rows>
          )}
          <Rows title="Cards">
            {story.cards
              .filter(({ id, name }) => matches(id, name))
              .map((card) => (
                <Row key={card.id} name={card.name} detail={`${card.id}, ${place(card)}`}>
                  {card.place === "hand" || card.place === "table"
                    ? button("Drop", `Drop ${card.name}`, () => tweak("drop", card.id))
                    : button("Take", `Take ${card.name}`, () => tweak("take", card.id))}
                </Row>
              ))}
          </Rows>
        </>
      )}
    </Dialog>
  );
}

function Rows({ title, children }: { title: string; children: ComponentChildren[] }) {
  if (children.length === 0) return null;
  return (
    <section>
      <h3 class="ui-label">{title}</h3>
      <ul>{children}</ul>
    </section>
  );
}

function Row(props: { name: string; detail: string; children: ComponentChildren }) {
  return (
    <li>
      <span>
        {props.name}
        <span class="ui-hint">{props.detail}</span>
      </span>
      {props.children}
    </li>
  );
}

import { capitalised, counted } from "../../../ui";
import { ofType, same, unitNamed } from "../model";
import { placeName, unitFigures } from "../words";
import { advice } from "./advice";
import { Forces } from "./Forces";
import { Forecast } from "./Forecast";
import { HintButton } from "./hints";
import { matching, VERBS, withVerb } from "./intent";
import { NO_UNDO, Prompt } from "./Prompt";
import type { DockProps } from "./useTurn";
import { WORDING } from "./verbs";

/** A turn of play: the prompt, the player's units, and the six actions. */
export function Orders(props: DockProps) {
  const { table, turn, seat } = props;
  const { intent, choices } = turn;
  const { verb, pick, passing } = intent;
  const [pass] = ofType(table.actions, "pass");
  const left = verb && pick ? matching(choices, intent) : [];
  const only = left.length === 1 ? left[0] : undefined;
  const toConfirm = passing ? pass : (verb === "explore" || turn.final) && only?.action;
  const begun = verb || pick || passing;
  const attempts = table.view.attempts.filter((attempt) => attempt.seat === seat);
  const attempt = attempts.find(({ unit, at }) => unit === pick?.unit && same(at, pick.at));
  const cancel = () => turn.intend({});

  if (verb === "control" && only && attempt) {
    return (
      <Forecast
        table={table}
        attempt={attempt}
        onRoll={() => turn.commit(only.action)}
        onCancel={cancel}
      />
    );
  }
  const [title, text] = prompt(props);
  const best = attempt?.percent ?? Math.max(...attempts.map(({ percent }) => percent));

  return (
    <>
      <Prompt
        title={title}
        text={turn.final && (pick || passing) ? `${text} ${NO_UNDO}` : text}
        spoken={turn.active}
        onCancel={begun ? cancel : undefined}
      >
        {toConfirm && (
          <button type="button" class="button primary" onClick={() => turn.commit(toConfirm)}>
            Confirm
          </button>
        )}
        {!begun && <HintButton {...props} />}
        {pass && !begun && (
          <button
            type="button"
            class="button quiet"
            onClick={() => (turn.final ? turn.intend({ passing: true }) : turn.commit(pass))}
          >
            Pass
          </button>
        )}
      </Prompt>
      <Forces {...props} />
      <fieldset class="ch-verbs" aria-label="Actions" data-lesson="verbs">
        {VERBS.map((name) => {
          const { label, Icon, gist } = WORDING[name];
          const possible = choices.some((choice) => choice.verb === name);
          return (
            <button
              key={name}
              type="button"
              data-verb={name}
              data-lesson={name}
              class={possible ? undefined : "barred"}
              aria-pressed={verb === name}
              aria-disabled={!turn.active}
              onClick={() => turn.active && turn.intend(withVerb(choices, intent, name))}
            >
              <Icon class="ch-icon" />
              <span class="ch-label">{label}</span> <small>{gist}</small>
              {turn.active && !possible && <span class="sr-only">Not possible now.</span>}
              {name === "control" && possible && (
                <b class={best < 50 ? "poor" : undefined}>{best}%</b>
              )}
            </button>
          );
        })}
      </fieldset>
    </>
  );
}

function prompt({ table, turn, seat, waiting }: DockProps): [string, string] {
  const { view } = table;
  const { verb, pick, passing } = turn.intent;
  if (!turn.active) return [waiting, "Touch any tile to read it."];
  if (passing) return ["Pass?", "It ends the round."];
  if (!pick) {
    if (!verb) return ["Your turn", advice(table, turn.choices)];
    const { label, ask, obstacle } = WORDING[verb];
    const possible = matching(turn.choices, { verb }).length > 0;
    return possible ? [label, ask] : [`${label}: not now`, obstacle(view, seat)];
  }
  const { unit, at } = pick;
  const type = unitNamed(view.setup, unit);
  const [target, second] = turn.targets;
  const where = target && !second ? placeName(view, target.at) : "a lit tile";
  switch (verb) {
    case "recruit":
      return [`Recruit ${unit}`, `It joins you in ${where}.`];
    case "explore":
      return [
        `Explore from ${at && placeName(view, at)}`,
        `Spend your ${unit}: 90% to draw 1 of ${counted(view.pool_size, "tile")}.`,
      ];
    case "create-portal":
      return ["Open your portal", `Spend your ${unit}: touch ${where}.`];
    case "use-portal":
      return ["Use your portal", `Your ${unit} jumps to ${where}.`];
    default: {
      const title = `${unit} in ${at && placeName(view, at)}`;
      if (verb) return [title, `Touch ${where} to move it there.`];
      const next = target ? "Touch a lit tile" : "Pick an action";
      return [title, `${type ? `${capitalised(unitFigures(type))}. ` : ""}${next}.`];
    }
  }
}

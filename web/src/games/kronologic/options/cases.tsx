/** The cases that are the same for everyone: the campaign and the daily case. */
import type { ComponentChildren } from "preact";
import Check from "~icons/lucide/check";
import type { OptionsProps } from "../../contract";
import { picture } from "../art";
import { onThisDevice } from "../links";
import { placeNames } from "../pieces/board";
import { Face, Medal } from "../pieces/pieces";
import { attemptAt, choose, type Fixed, type Progress, today } from "../record/progress";
import type { Catalogue, Wire } from "../wire";

type Props = OptionsProps<Wire>;

const entryOf = (catalogue: Catalogue, scenario: string | undefined) =>
  catalogue.scenarios.find((entry) => entry.briefing.id === scenario);

export function Campaign(props: Props) {
  const { catalogue, options, onChange, keepsakes } = props;
  const [babylon] = catalogue.boards;
  const scenarios = [...new Set(catalogue.campaign.map((entry) => entry.scenario))];
  const chosen = catalogue.campaign.find((entry) => entry.number === options.campaign);
  return (
    <>
      {chosen && (
        <Chosen
          gold={chosen.medals?.gold}
          title={chosen.title}
          form={props}
          fixed={{ campaign: chosen.number }}
        >
          Level {chosen.level}.
        </Chosen>
      )}
      {scenarios.map((scenario) => (
        <fieldset key={scenario}>
          <legend class="ui-label">{entryOf(catalogue, scenario)?.briefing.title}</legend>
          <div class="kr-campaign">
            {catalogue.campaign
              .filter((entry) => entry.scenario === scenario)
              .map(({ number, title }) => {
                const { progress } = attemptAt(keepsakes, { campaign: number });
                return (
                  <button
                    key={number}
                    type="button"
                    aria-pressed={number === options.campaign}
                    onClick={() => onChange(choose(keepsakes, { campaign: number }))}
                  >
                    <Face label={`Case ${number}: ${title}${progress ? `, ${progress}` : ""}`}>
                      {babylon && (
                        <img src={picture("place", placeNames(babylon)[number % 6] ?? "")} alt="" />
                      )}
                      <b>{number}</b>
                      <Trophy progress={progress} />
                    </Face>
                  </button>
                );
              })}
          </div>
        </fieldset>
      ))}
    </>
  );
}

export function Daily(props: Props) {
  const { catalogue, options, links, solo } = props;
  const date = new Date(`${options.daily}T12:00`);
  const entry = catalogue.daily[(date.getDay() + 6) % 7];
  return (
    <Chosen
      title={date.toLocaleDateString("en-GB", { weekday: "long", day: "numeric", month: "long" })}
      form={props}
      fixed={{ daily: options.daily }}
    >
      {entryOf(catalogue, entry?.scenario)?.briefing.title}, level {entry?.level}. Everyone gets the
      same case {options.daily === today() ? "today" : "for this day"}, and a result to share that
      gives nothing away. {solo && <a href={onThisDevice(links.page("record"))}>Earlier days</a>}
    </Chosen>
  );
}

interface ChosenProps {
  title: string;
  form: Props;
  fixed: Fixed;
  gold?: number;
  children: ComponentChildren;
}

function Chosen({ title, form, fixed, gold, children }: ChosenProps) {
  const { progress, table } = attemptAt(form.keepsakes, fixed);
  return (
    <div class="kr-option-card">
      <h3>
        {title} {progress && <Trophy progress={progress} />}
      </h3>
      <p>
        {children}{" "}
        <Stakes solo={form.solo} tried={progress !== undefined} gold={gold} tableMedals />
      </p>
      {progress === "open" && table && (
        <a class="button primary" href={onThisDevice(form.links.table(table))}>
          Resume your attempt
        </a>
      )}
    </div>
  );
}

type StakesProps = { solo: boolean; tried?: boolean; gold?: number; tableMedals: boolean };

/** What starting this case now would mean for its medal. */
export function Stakes({ solo, tried, gold, tableMedals }: StakesProps) {
  if (tried) return "Another go earns no medal.";
  const target = gold ? `Gold: ${gold} questions or fewer.` : "";
  if (solo) return target;
  if (tableMedals) return `${target} If a rival solves it first, your one try for a medal is over.`;
  return (
    <strong>
      With a bot or a friend it earns no medal, and as you will see its solution, nor can a later
      go.
    </strong>
  );
}

export function Trophy({ progress }: { progress?: Progress }) {
  if (!progress) return <span class="kr-no-medal" />;
  if (progress === "tried" || progress === "open") return <small>{progress}</small>;
  return progress === "solved" ? <Check /> : <Medal metal={progress} />;
}

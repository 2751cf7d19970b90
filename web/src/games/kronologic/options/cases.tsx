/** The three ways to choose one of our own cases. */
import type { ComponentChildren } from "preact";
import Check from "~icons/lucide/check";
import { counted, Segmented } from "../../../ui";
import type { OptionsProps } from "../../contract";
import { picture } from "../art";
import { placeNames } from "../pieces/board";
import { Face, Medal } from "../pieces/pieces";
import type { Catalogue, Wire } from "../wire";
import { choose, type Progress, progressOf } from "./progress";

type Props = OptionsProps<Wire>;

const POSTERS: Record<string, string> = {
  "secret-code": "Palace",
  "offline-pairs": "Garden",
  "order-of-time": "Station",
  poison: "Foyer",
  phantom: "Stage",
  jewel: "Dance Hall",
};

const entryOf = (catalogue: Catalogue, scenario: unknown) =>
  catalogue.scenarios.find((entry) => entry.briefing.id === scenario);

export function Fresh({ catalogue, options, onChange }: Props) {
  const chosen = entryOf(catalogue, options.scenario) ?? catalogue.scenarios[0];
  if (!chosen) return null;
  return (
    <>
      {catalogue.boards.map((board) => (
        <fieldset key={board.id}>
          <legend class="ui-label">{board.name}</legend>
          <div class="kr-scenarios">
            {catalogue.scenarios
              .filter((entry) => entry.board === board.id)
              .map(({ briefing }) => (
                <button
                  key={briefing.id}
                  type="button"
                  aria-pressed={briefing.id === chosen.briefing.id}
                  onClick={() => onChange({ scenario: briefing.id })}
                >
                  <img src={picture(board, "place", POSTERS[briefing.id] ?? "")} alt="" />
                  {briefing.title}
                </button>
              ))}
          </div>
        </fieldset>
      ))}
      <strong class="kr-goal-chosen">{chosen.briefing.goal}</strong>
      <Segmented
        label="Level"
        value={options.level ?? 1}
        onChange={(level) => onChange({ level })}
        options={chosen.levels.map(({ level, given, medals }) => ({
          value: level,
          label: level,
          hint: `You start with ${counted(given, "known position")}. Gold: ${medals.gold} questions or fewer.`,
        }))}
      />
    </>
  );
}

export function Campaign({ catalogue, options, onChange, keepsakes }: Props) {
  const [babylon] = catalogue.boards;
  const scenarios = [...new Set(catalogue.campaign.map((entry) => entry.scenario))];
  const chosen = catalogue.campaign.find((entry) => entry.number === options.campaign);
  return (
    <>
      {chosen && (
        <Chosen
          gold={chosen.medals?.gold}
          title={chosen.title}
          progress={progressOf(keepsakes, { campaign: chosen.number })}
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
                const progress = progressOf(keepsakes, { campaign: number });
                return (
                  <button
                    key={number}
                    type="button"
                    aria-pressed={number === options.campaign}
                    onClick={() => onChange(choose(keepsakes, { campaign: number }))}
                  >
                    <Face label={`Case ${number}: ${title}${progress ? `, ${progress}` : ""}`}>
                      {babylon && (
                        <img
                          src={picture(babylon, "place", placeNames(babylon)[number % 6] ?? "")}
                          alt=""
                        />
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

export function Daily({ catalogue, options, keepsakes }: Props) {
  const date = new Date(`${options.daily}T12:00`);
  const entry = catalogue.daily[(date.getDay() + 6) % 7];
  return (
    <Chosen
      title={date.toLocaleDateString("en-GB", { weekday: "long", day: "numeric", month: "long" })}
      progress={progressOf(keepsakes, { daily: options.daily })}
    >
      {entryOf(catalogue, entry?.scenario)?.briefing.title}, level {entry?.level}. Everyone gets the
      same case today, and a result to share that gives nothing away.
    </Chosen>
  );
}

interface ChosenProps {
  title: string;
  progress?: Progress;
  gold?: number;
  children: ComponentChildren;
}

function Chosen({ title, progress, gold, children }: ChosenProps) {
  return (
    <div class="kr-option-card">
      <h3>
        {title} {progress && <Trophy progress={progress} />}
      </h3>
      <p>
        {children}{" "}
        {progress ? "Another go earns no medal." : gold && `Gold: ${gold} questions or fewer.`}
      </p>
    </div>
  );
}

function Trophy({ progress }: { progress?: Progress }) {
  if (!progress) return <span class="kr-no-medal" />;
  if (progress === "tried") return <small>tried</small>;
  return progress === "solved" ? <Check /> : <Medal metal={progress} />;
}

/** A fresh case: a scenario from one of the shelves or from a file, and a level. */
import { useState } from "preact/hooks";
import { counted, FilePicker, Segmented } from "../../../ui";
import type { OptionsProps } from "../../contract";
import { picture } from "../art";
import type { ScenarioEntry, Wire } from "../wire";
import { FileFault } from "./sent";
import { useFault, useUpload } from "./useUpload";

type Props = OptionsProps<Wire>;
type Shelf = ScenarioEntry["group"] | "own";

const SHELVES: { value: Shelf; label: string }[] = [
  { value: "box", label: "Box" },
  { value: "easy", label: "Gentle" },
  { value: "medium", label: "Tricky" },
  { value: "hard", label: "Tough" },
  { value: "own", label: "Yours" },
];

export function Fresh(props: Props) {
  const { catalogue, options, onChange } = props;
  const [wantsOwn, setWantsOwn] = useState(false);
  const chosen =
    catalogue.scenarios.find(({ briefing }) => briefing.id === options.scenario) ??
    catalogue.scenarios[0];
  if (!chosen) return null;
  const shelf = wantsOwn || typeof options.scenario === "object" ? "own" : chosen.group;
  const on = (group: Shelf) => catalogue.scenarios.filter((entry) => entry.group === group);

  function open(next: Shelf) {
    setWantsOwn(next === "own");
    const [first] = on(next);
    if (first) onChange({ scenario: first.briefing.id });
  }

  return (
    <>
      <Segmented
        label="Scenario"
        value={shelf}
        options={SHELVES.filter(({ value }) => value === "own" || on(value).length > 0)}
        onChange={open}
      />
      {shelf === "own" ? (
        <OwnScenario {...props} />
      ) : (
        <>
          <div class="kr-scenarios">
            {on(shelf).map(({ briefing }) => (
              <button
                key={briefing.id}
                type="button"
                aria-pressed={briefing === chosen.briefing}
                onClick={() => onChange({ scenario: briefing.id })}
              >
                <img src={picture("place", briefing.poster)} alt="" />
                {briefing.title}
              </button>
            ))}
          </div>
          <Levels {...props} entry={chosen} />
        </>
      )}
    </>
  );
}

function OwnScenario(props: Props) {
  const { options, onChange, onFault, queryGame } = props;
  const { found, error, fault, onPick } = useUpload(
    (file) => queryGame("scenario", { file }),
    (scenario) => onChange({ scenario }),
  );
  const name = typeof options.scenario === "object" ? options.scenario.name : null;
  useFault(onFault, fault ?? (name ? null : "Choose a scenario file, or one of ours."));
  return (
    <>
      <div class="kr-option-card">
        {name && !fault && <strong>{found ? `${found.briefing.title} (${name})` : name}</strong>}
        {!name && !error && <p>A scenario is one short file, with a rule and a question.</p>}
        {error && <FileFault text={error} />}
        <FilePicker
          label={name || error ? "Choose another file" : "Choose a scenario file"}
          accept=".json,.yaml,.yml"
          maxMegabytes={1}
          onPick={onPick}
        />
      </div>
      {name && !fault && <Levels {...props} entry={found} />}
    </>
  );
}

/** A lobby does not hand an uploaded file back, so its entry may be unknown. */
function Levels({ entry, options, onChange, solo }: Props & { entry?: ScenarioEntry }) {
  function hint(level: number) {
    const found = entry?.levels[level - 1];
    const gold = solo && found?.medals ? ` Gold: ${found.medals.gold} questions or fewer.` : "";
    return found && `You start with ${counted(found.given, "known position")}.${gold}`;
  }
  return (
    <>
      {entry && (
        <p class="kr-goal-chosen">
          {entry.group !== "box" && entry.briefing.rule} <strong>{entry.briefing.goal}</strong>
        </p>
      )}
      <Segmented
        label="Level"
        value={options.level ?? 1}
        onChange={(level) => onChange({ level })}
        options={[1, 2, 3, 4, 5].map((level) => ({
          value: level,
          label: level,
          hint: hint(level),
        }))}
      />
    </>
  );
}

import { useEffect, useId, useLayoutEffect, useState } from "preact/hooks";
import { FilePicker, Segmented, Toggle } from "../../../ui";
import type { OptionsProps } from "../../contract";
import { TileFace } from "../art/tiles";
import type { Setup, Upload, VariantEntry, Wire } from "../wire";
import { byPlayers } from "../words";
import { Count, WHOLE_NUMBER } from "./Count";
import { type Preview, Tiles, Units } from "./Rules";

type Props = OptionsProps<Wire>;
type Chosen = Props["options"];

const COUNTS = { target: "Points to win", round_cap: "Last round" } as const;

/** What the server makes of an uploaded file. Both are missing while it reads. */
type Reading = { entry?: VariantEntry; problem?: string };

function usePreview(
  upload: Upload | undefined,
  { queryGame, preview }: Props,
): Reading | undefined {
  const [read, setRead] = useState<Reading & { upload: Upload }>();
  useEffect(() => {
    if (!upload?.base64) return;
    let wanted = true;
    queryGame("variant", { variant: upload }).then(
      (entry) => wanted && setRead({ upload, entry }),
      (error: Error) => wanted && setRead({ upload, problem: error.message }),
    );
    return () => {
      wanted = false;
    };
  }, [upload]);
  if (upload?.base64 === "") return { entry: (preview as Preview | undefined)?.variant };
  return read?.upload === upload ? read : undefined;
}

export function Options(props: Props) {
  const { catalogue, options, onChange, onFault } = props;
  const group = useId();
  const set = (change: Chosen) => onChange({ ...options, ...change });
  const variant = options.variant ?? catalogue.variants[0]?.id;
  const upload = typeof variant === "object" ? variant : undefined;
  const preview = usePreview(upload, props);
  const scenarios = (preview?.entry ?? catalogue.variants.find(({ id }) => id === variant))
    ?.scenarios;
  const scenario = options.scenario ?? "basic";
  const entry = scenarios?.find(({ setup }) => setup.scenario === scenario);
  const usual = entry?.setup;

  // What is typed in a field while it is no number that a table can have.
  const [faulty, setFaulty] = useState<{ [Key in keyof typeof COUNTS]?: string }>({});
  const [, field] = Object.entries(COUNTS).find(([key]) => key in faulty) ?? [];
  const fault = preview?.problem ?? (field ? `${field}: ${WHOLE_NUMBER}` : null);
  useLayoutEffect(() => {
    onFault(fault);
    return () => onFault(null);
  }, [fault]);

  function setCount(key: keyof typeof COUNTS, value: Chosen["target"]) {
    const { [key]: _, ...others } = faulty;
    setFaulty(others);
    set({ [key]: value });
  }
  const count = (key: keyof typeof COUNTS) => ({
    label: COUNTS[key],
    value: faulty[key] ?? (typeof options[key] === "number" ? String(options[key]) : ""),
    faulty: key in faulty,
    onChange: (value: number | null) => setCount(key, value),
    onFaulty: (text: string) => setFaulty({ ...faulty, [key]: text }),
  });

  // A typed target stays, as its field shows. A suggested one belongs to its scenario.
  const target = options.target === "suggested" ? null : options.target;
  const choose = (variant: Chosen["variant"]) => set({ variant, scenario: "basic", target });

  return (
    <div class="ch-options">
      <fieldset class="ch-variants">
        <legend class="ui-label">Variant</legend>
        {catalogue.variants.map(({ id, name, description, scenarios: [first] }) => (
          <label key={id}>
            <input type="radio" name={group} checked={id === variant} onChange={() => choose(id)} />
            {first && <Sampler setup={first.setup} />}
            <span>
              <strong>{name}</strong> <small>{description}</small>
            </span>
          </label>
        ))}
        {upload && (
          <label class={preview?.problem ? "faulty" : undefined}>
            <input type="radio" name={group} checked />
            {usual && <Sampler setup={usual} />}
            <span>
              <strong>{preview?.entry?.name ?? upload.name}</strong>{" "}
              <small role="status">
                {preview?.entry
                  ? preview.entry.description || upload.name
                  : (preview?.problem ?? "Reading the file…")}
              </small>
            </span>
          </label>
        )}
        <FilePicker
          label="Upload a variant"
          accept=".yaml,.yml,.json"
          maxMegabytes={1}
          onPick={choose}
        />
      </fieldset>

      {upload && usual && (
        <details>
          <summary>Its tiles and units</summary>
          <Tiles setup={usual} />
          <Units setup={usual} />
        </details>
      )}

      {scenarios && scenarios.length > 1 && (
        <Segmented<Setup["scenario"]>
          label="Scenario"
          value={scenario}
          onChange={(scenario) => set({ scenario, target })}
          options={[
            { value: "basic", label: "Basic", hint: "Every era is in the pool." },
            { value: "easy", label: "Easy", hint: "Fewer eras, and a lower target." },
          ]}
        />
      )}
      <Toggle
        label="Quick start"
        hint="The map is laid for you."
        checked={options.quick_start ?? false}
        onChange={(quick_start) => set({ quick_start })}
      />
      <Toggle
        label="Hints"
        hint="A coach suggests a move when asked, and says why."
        checked={options.hints ?? false}
        onChange={(hints) => set({ hints })}
      />
      {options.deny && (
        <Toggle
          label={`The first seat has no ${options.deny}`}
          checked
          onChange={() => set({ deny: null })}
        />
      )}
      <Count
        {...count("target")}
        usual={
          options.target === "suggested" && entry?.suggested_targets
            ? byPlayers(entry.suggested_targets)
            : usual && byPlayers(usual.targets)
        }
      />
      {entry?.suggested_targets && (
        <Toggle
          label="Fit the target to the table"
          hint={`${byPlayers(entry.suggested_targets)} points with 3 / 4 / 5 players, so that someone reaches it.`}
          checked={options.target === "suggested"}
          onChange={(on) => setCount("target", on ? "suggested" : null)}
        />
      )}

      <details>
        <summary>House rules</summary>
        <div class="ch-options">
          <Segmented<Setup["portal"]>
            label="Portals"
            value={options.portal ?? usual?.portal ?? "anywhere"}
            onChange={(portal) => set({ portal })}
            options={[
              {
                value: "anywhere",
                label: "Anywhere",
                hint: "Any unit pays for a portal on any era.",
              },
              {
                value: "field",
                label: "Field",
                hint: "The unit that pays must be outside its House.",
              },
              {
                value: "here",
                label: "Here",
                hint: "The portal opens where the unit that pays stands.",
              },
            ]}
          />
          <Segmented<Setup["die"]>
            label="Control die"
            value={options.die ?? usual?.die ?? "1-10"}
            onChange={(die) => set({ die })}
            options={[
              { value: "1-10", label: "1–10" },
              {
                value: "0-9",
                label: "0–9",
                hint: "One face fewer wins, so eras are harder to take.",
              },
            ]}
          />
          <Segmented
            label="Change of control"
            value={options.change_control ?? usual?.change_control ?? false}
            onChange={(change_control) => set({ change_control })}
            options={[
              { value: false, label: "Off", hint: "An era stays with whoever takes it first." },
              {
                value: true,
                label: "On",
                hint: "A rival's era can be taken once, at 2 more resistance.",
              },
            ]}
          />
          <Count {...count("round_cap")} usual={usual && String(usual.round_cap)} />
        </div>
      </details>
    </div>
  );
}

/** A variant's first, middle and last era, fanned out. */
function Sampler({ setup }: { setup: Setup }) {
  const { eras } = setup;
  return (
    <span class="ch-sampler">
      {[eras[0], eras[eras.length >> 1], eras.at(-1)].map(
        (era, index) => era && <TileFace key={index} setup={setup} tile={era.name} />,
      )}
    </span>
  );
}

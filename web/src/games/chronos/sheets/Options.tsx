import { useId } from "preact/hooks";
import { FilePicker, Segmented, Toggle } from "../../../ui";
import type { OptionsProps } from "../../contract";
import { TileFace } from "../art/tiles";
import type { Setup, Wire } from "../wire";

type Chosen = OptionsProps<Wire>["options"];

const LARGEST = 1_000_000;

const byPlayers = (targets: number[]) =>
  new Set(targets).size === 1 ? String(targets[0]) : targets.join(" / ");

export function Options({ catalogue, options, onChange }: OptionsProps<Wire>) {
  const group = useId();
  const set = (change: Chosen) => onChange({ ...options, ...change });
  const variant = options.variant ?? catalogue.variants[0]?.id;
  const upload = typeof variant === "object" ? variant : undefined;
  const scenarios = catalogue.variants.find(({ id }) => id === variant)?.scenarios;
  const scenario = options.scenario ?? "basic";
  const entry = scenarios?.find(({ setup }) => setup.scenario === scenario);
  // Unknown for an uploaded file, which only the server reads.
  const usual = entry?.setup;

  // Another variant has its own scenarios and targets.
  const choose = (variant: Chosen["variant"]) => set({ variant, scenario: "basic", target: null });
  const orFile = upload ? [{ value: null, label: "As the file" }] : [];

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
          <label>
            <input type="radio" name={group} checked />
            <span>
              <strong>{upload.name}</strong> <small>Your own variant</small>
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

      {scenarios?.length !== 1 && (
        <Segmented<Setup["scenario"]>
          label="Scenario"
          value={scenario}
          onChange={(scenario) => set({ scenario, target: null })}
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
      <Count
        label="Points to win"
        value={typeof options.target === "number" ? options.target : null}
        usual={
          options.target === "suggested" && entry?.suggested_targets
            ? byPlayers(entry.suggested_targets)
            : usual && byPlayers(usual.targets)
        }
        onChange={(target) => set({ target })}
      />
      {entry?.suggested_targets && (
        <Toggle
          label="Fit the target to the table"
          hint={`${byPlayers(entry.suggested_targets)} points with 3 / 4 / 5 players, so that someone reaches it.`}
          checked={options.target === "suggested"}
          onChange={(on) => set({ target: on ? "suggested" : null })}
        />
      )}

      <details>
        <summary>House rules</summary>
        <div class="ch-options">
          <Segmented<Setup["portal"] | null>
            label="Portals"
            value={options.portal ?? usual?.portal ?? null}
            onChange={(portal) => set({ portal })}
            options={[
              ...orFile,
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
          <Segmented<Setup["die"] | null>
            label="Control die"
            value={options.die ?? usual?.die ?? null}
            onChange={(die) => set({ die })}
            options={[
              ...orFile,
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
            value={options.change_control ?? usual?.change_control ?? null}
            onChange={(change_control) => set({ change_control })}
            options={[
              ...orFile,
              { value: false, label: "Off", hint: "An era stays with whoever takes it first." },
              {
                value: true,
                label: "On",
                hint: "A rival's era can be taken once, at 2 more resistance.",
              },
            ]}
          />
          <Count
            label="Last round"
            value={options.round_cap ?? null}
            usual={usual && String(usual.round_cap)}
            onChange={(round_cap) => set({ round_cap })}
          />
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

interface CountProps {
  label: string;
  /** Null leaves it to the variant. */
  value: number | null;
  usual: string | undefined;
  onChange(value: number | null): void;
}

function Count({ label, value, usual, onChange }: CountProps) {
  return (
    <label class="ch-count">
      <span>
        {label} {value === null && usual?.includes("/") && <small>With 3 / 4 / 5 players.</small>}
      </span>
      <input
        type="number"
        inputMode="numeric"
        min={1}
        max={LARGEST}
        placeholder={usual ?? "As the file"}
        key={usual}
        defaultValue={value === null ? "" : String(value)}
        onChange={({ currentTarget: field }) => {
          if (field.reportValidity()) onChange(field.value === "" ? null : field.valueAsNumber);
        }}
      />
    </label>
  );
}

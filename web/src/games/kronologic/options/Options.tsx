import { useState } from "preact/hooks";
import { FilePicker, Segmented, Toggle } from "../../../ui";
import type { OptionsProps } from "../../contract";
import type { Wire } from "../wire";
import { Campaign, Daily, Fresh } from "./cases";
import { choose, progressOf, today } from "./progress";

type Source = "fresh" | "campaign" | "daily" | "file";

const TIMERS = [
  { value: null, label: "None" },
  { value: 30, label: "30 s" },
  { value: 60, label: "1 min" },
  { value: 180, label: "3 min" },
];

export function Options(props: OptionsProps<Wire>) {
  const { catalogue, options, keepsakes } = props;
  const onChange = (change: typeof options) => props.onChange({ ...options, ...change });
  const parts = { ...props, onChange };
  // The one source that the options cannot show until a file has been picked.
  const [wantsFile, setWantsFile] = useState(false);
  const source = sourceOf(options) ?? (wantsFile ? "file" : "fresh");

  function open(next: Source) {
    setWantsFile(next === "file");
    const numbers = catalogue.campaign.map(({ number }) => number);
    const unsolved = (campaign: number) =>
      [undefined, "tried"].includes(progressOf(keepsakes, { campaign }));
    const furthest = numbers.findLast((number) => !unsolved(number)) ?? 0;
    const onward = numbers.find((number) => number > furthest) ?? numbers.find(unsolved);
    const fixed = {
      campaign: { campaign: onward ?? 1 },
      daily: { daily: today() },
      fresh: {},
      file: {},
    };
    onChange(choose(keepsakes, fixed[next]));
  }

  return (
    <div class="kr-options">
      <Segmented<Source>
        label="Case"
        value={source}
        onChange={open}
        options={[
          { value: "fresh", label: "Fresh" },
          { value: "campaign", label: "Campaign" },
          { value: "daily", label: "Daily" },
          { value: "file", label: "File" },
        ]}
      />
      {source === "fresh" && <Fresh {...parts} />}
      {source === "campaign" && <Campaign {...parts} />}
      {source === "daily" && <Daily {...parts} />}
      {source === "file" && (
        <div class="kr-option-card">
          <p>
            {options.case ? (
              <strong>{typeof options.case === "string" ? options.case : options.case.name}</strong>
            ) : (
              <>
                Play a case from <code>tabletime kronologic new</code>, or one typed in from the
                box. Without a file, you get a fresh case.
              </>
            )}
          </p>
          <FilePicker
            label={options.case ? "Choose another file" : "Choose a case file"}
            accept=".json,.yaml,.yml"
            maxMegabytes={1}
            onPick={(upload) => onChange({ ...choose(keepsakes, {}), case: upload })}
          />
        </div>
      )}
      <details>
        <summary>With two or more players</summary>
        <Toggle
          label="Allow hints"
          hint="Everyone is told who uses them. Alone, you always have them."
          checked={options.hints ?? false}
          onChange={(hints) => onChange({ hints })}
        />
        <Segmented
          label="Time to answer, once someone announces"
          options={TIMERS}
          value={options.answer_timer ?? null}
          onChange={(answer_timer) => onChange({ answer_timer })}
        />
      </details>
    </div>
  );
}

function sourceOf(options: OptionsProps<Wire>["options"]): Source | null {
  if (options.case) return "file";
  if (options.campaign) return "campaign";
  return options.daily ? "daily" : null;
}

import { useState } from "preact/hooks";
import Printer from "~icons/lucide/printer";
import { Segmented, Toggle } from "../../../ui";
import type { OptionsProps } from "../../contract";
import { onThisDevice } from "../links";
import { choose, isSolved, today } from "../record/progress";
import type { Wire } from "../wire";
import { Campaign, Daily } from "./cases";
import { Fresh } from "./Fresh";
import { CaseFile, SentCase } from "./sent";

type Source = "fresh" | "campaign" | "daily" | "file" | "challenge";

const TIMERS = [
  { value: null, label: "None" },
  { value: 30, label: "30 s" },
  { value: 60, label: "1 min" },
  { value: 180, label: "3 min" },
];

export function Options(props: OptionsProps<Wire>) {
  const { catalogue, options, keepsakes, solo } = props;
  const onChange = (change: typeof options) => props.onChange({ ...options, ...change });
  const parts = { ...props, onChange };
  // The one source that the options cannot show until a file has been picked.
  const [wantsFile, setWantsFile] = useState(false);
  const source = sourceOf(options) ?? (wantsFile ? "file" : "fresh");

  function open(next: Source) {
    setWantsFile(next === "file");
    const numbers = catalogue.campaign.map(({ number }) => number);
    const unsolved = (campaign: number) => !isSolved(keepsakes, { campaign });
    const furthest = numbers.findLast((number) => !unsolved(number)) ?? 0;
    const campaign = numbers.find((number) => number > furthest) ?? numbers.find(unsolved) ?? 1;
    const fixed = next === "daily" ? { daily: today() } : next === "campaign" ? { campaign } : {};
    onChange(choose(keepsakes, fixed));
  }

  return (
    <div class="kr-options">
      {source === "challenge" && <SentCase {...parts} />}
      <Segmented<Source>
        label={source === "challenge" ? "Or another case" : "Case"}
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
      {source === "file" && <CaseFile {...parts} />}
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
          options={withCurrent(options.answer_timer ?? null)}
          value={options.answer_timer ?? null}
          onChange={(answer_timer) => onChange({ answer_timer })}
        />
      </details>
      {solo && (source !== "file" || options.case) && <PrintButton {...props} />}
    </div>
  );
}

/** A table that a program opened may have a timer that the form does not offer. */
const withCurrent = (seconds: number | null) =>
  TIMERS.some(({ value }) => value === seconds)
    ? TIMERS
    : [...TIMERS, { value: seconds, label: `${seconds} s` }];

function PrintButton({ options, queryGame, links }: OptionsProps<Wire>) {
  const [problem, setProblem] = useState("");
  const print = () =>
    queryGame("seal", options as Wire["options"]).then(
      ({ challenge }) => location.assign(onThisDevice(links.page("print", challenge))),
      (error: Error) => setProblem(error.message),
    );
  return (
    <div>
      <button type="button" class="button quiet" onClick={print}>
        <Printer /> Print it instead
      </button>
      {problem && <p class="ui-error">{problem}</p>}
    </div>
  );
}

function sourceOf(options: OptionsProps<Wire>["options"]): Source | null {
  if (options.challenge) return "challenge";
  if (options.case) return "file";
  if (options.campaign) return "campaign";
  return options.daily ? "daily" : null;
}

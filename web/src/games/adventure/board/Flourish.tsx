import { useState } from "preact/hooks";
import { useNewEvents } from "../../../ui";
import { capital } from "../lookup";
import { useTable } from "../table";

interface Moment {
  key: number;
  kind: "alarm" | "major" | "chapter";
  eyebrow?: string;
  title?: string;
}

/** A red flash for the alarm and a title for a finished chapter. They go by themselves, and block nothing. */
export function Flourish() {
  const { log, view } = useTable();
  const [moment, setMoment] = useState<Moment | null>(null);
  useNewEvents(log, (entries) => {
    const key = log.length;
    for (const { event } of entries) {
      // Not the next chapter's title: the last entry of this one is still to be read.
      if (event.type === "chapter-ended") {
        const eyebrow = `Chapter ${event.chapter} complete`;
        return setMoment({ key, kind: "chapter", eyebrow, title: event.score.title });
      }
      if (event.type === "alarm" && event.major) {
        return setMoment({ key, kind: "major", title: capital(view.words.major_alarm) });
      }
      if (event.type === "alarm" && event.change > 0) setMoment({ key, kind: "alarm" });
    }
  });
  if (!moment) return null;
  return (
    <div
      key={moment.key}
      class={`adv-flourish ${moment.kind}`}
      aria-hidden="true"
      onAnimationEnd={() => setMoment(null)}
    >
      <span class="adv-eyebrow">{moment.eyebrow}</span>
      <strong>{moment.title}</strong>
    </div>
  );
}

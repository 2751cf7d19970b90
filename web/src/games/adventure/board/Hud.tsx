import Bulb from "~icons/lucide/lightbulb";
import Book from "~icons/lucide/notebook-pen";
import Siren from "~icons/lucide/siren";
import { capital } from "../lookup";
import { missionOf } from "../story/episodes";
import { isPlayer, useTable } from "../table";
import type { AlarmView } from "../wire";

function AlarmMeter({ alarm, rise }: { alarm: AlarmView; rise: number }) {
  const { words } = useTable().view;
  const { level, limit, majors } = alarm;
  const pip = (index: number) => (index < level ? "on" : index < level + rise ? "planned" : "off");
  return (
    <div
      class="adv-alarm"
      role="img"
      aria-label={`${capital(words.alarm)} ${level} of ${limit}. ${capital(words.major_alarm)}: ${majors}.`}
      data-raised={level > 0}
      data-lesson="alarm"
    >
      <span class="adv-alarm-label">
        <span>{words.alarm}</span> <b>{level}</b>/{limit}
        {majors > 0 && (
          <em title={capital(words.major_alarm)}>
            <Siren />
            {majors}
          </em>
        )}
      </span>
      <span class="adv-pips">
        {Array.from({ length: limit }, (_, index) => (
          <i key={index} class={pip(index)} />
        ))}
      </span>
    </div>
  );
}

/** The alarm, with what the plan would add to it; the counters; the mission; and the journal and hints. */
export function Hud({ rise }: { rise: number }) {
  const table = useTable();
  const { view, log, open } = table;
  const mission = missionOf(view, log);
  return (
    <header class="adv-hud">
      {view.alarm && <AlarmMeter alarm={view.alarm} rise={rise} />}
      {view.counters.map(({ id, name, value, max }) => (
        <p key={id} class="adv-counter">
          <span class="adv-alarm-label">
            <span>{name}</span> <b>{value}</b>/{max}
          </span>
          <meter value={value} max={max} aria-label={name} />
        </p>
      ))}
      <button type="button" class="adv-mission" onClick={() => open({ name: "mission" })}>
        <span class="adv-eyebrow">
          {view.chapters > 1
            ? `Chapter ${view.chapter} of ${view.chapters}`
            : mission
              ? "Your mission"
              : "The story"}
        </span>
        <strong>{view.chapter_title || view.title}</strong>
        <span class="adv-mission-text">{mission?.text}</span>
      </button>
      {table.mode !== "tv" && (
        <div class="adv-tools" data-lesson="tools">
          <button type="button" onClick={() => open({ name: "journal" })}>
            <Book /> Journal
          </button>
          {isPlayer(table) && (
            <button type="button" onClick={() => open({ name: "hints" })}>
              <Bulb /> What now?
            </button>
          )}
        </div>
      )}
    </header>
  );
}

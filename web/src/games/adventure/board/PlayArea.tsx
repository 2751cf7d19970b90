import { useState } from "preact/hooks";
import { useNewEvents } from "../../../ui";
import { DraggedCard, Hands } from "../cards/Hands";
import { characterOf, levelOf } from "../lookup";
import { Story } from "../story/Story";
import type { Reading } from "../story/useReading";
import { isPlayer, type Log, useTable } from "../table";
import { moveByArrow } from "../turn/arrows";
import { Dock, isPressing } from "../turn/Dock";
import { IdleOffers } from "../turn/IdleOffers";
import { useKeyboardFocus } from "../turn/useKeyboardFocus";
import { useSelection } from "../turn/useSelection";
import type { View } from "../wire";
import { Flourish } from "./Flourish";
import { Hud } from "./Hud";
import { Stage } from "./Stage";
import { Tower } from "./Tower";

/** The level on which the last of these entries happened. */
function sceneOf(view: View, entries: Log): string | undefined {
  for (const { event } of entries.toReversed()) {
    if (event.type === "found") return event.level;
    // Two cards are combined nowhere in particular, so there is nothing to see.
    if ((event.type === "acted" && event.kind !== "combine") || event.type === "rode") {
      return characterOf(view, event.character)?.level;
    }
    if (event.type === "level" && !event.replaced) return event.level;
  }
  return undefined;
}

export function PlayArea({ reading }: { reading: Reading }) {
  const table = useTable();
  const { view, log, mode } = table;
  // In free play, each player's scene stays with their own characters.
  const roaming = view.free_play && isPlayer(table);
  const own = ({ event }: Log[number]) =>
    !roaming || ("character" in event && characterOf(view, event.character)?.seat === table.seat);
  const latest = sceneOf(view, log.filter(own)) ?? view.characters[0]?.level;
  const [browsed, browse] = useState<string | null>(null);
  const level = levelOf(view, browsed ?? latest);
  const pointer = useSelection(table, (subject) => {
    browse(subject.kind === "level" ? subject.id : (level?.id ?? null));
  });
  const planning = pointer.drag !== null || !pointer.preview;
  useNewEvents(log, (entries) => {
    // The scene follows the action, unless that would snatch it from someone who is planning.
    if (sceneOf(view, entries.filter(own)) && !planning) browse(null);
  });
  const root = useKeyboardFocus();
  // A phone has no room for two bars, so the open story's own stands in for an idle dock.
  const docked = !reading.covers || isPressing(table, pointer);

  if (!level) return null;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: keys, from any control inside
    <div
      class="adv-board"
      ref={root}
      inert={mode === "tv"}
      data-covered={reading.covers}
      onKeyDown={(event) => {
        moveByArrow(event);
        if (event.key !== "Escape") return;
        if (planning) pointer.clear();
        else reading.putAway();
      }}
    >
      <Hud rise={pointer.plan?.alarm ?? 0} />
      <Tower shown={level.id} pointer={pointer} />
      <Stage level={level} pointer={pointer} covered={reading.covers === "scene"} />
      <Hands pointer={pointer} covered={reading.covers !== undefined} />
      {docked && <Dock pointer={pointer} />}
      <Story reading={reading}>
        {!docked && reading.covers === "cards" && <IdleOffers pointer={pointer} />}
      </Story>
      {mode !== "replay" && <Flourish />}
      <DraggedCard pointer={pointer} />
    </div>
  );
}

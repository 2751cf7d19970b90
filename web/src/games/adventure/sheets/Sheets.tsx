import { useState } from "preact/hooks";
import Bulb from "~icons/lucide/lightbulb";
import { Dialog } from "../../../ui";
import { Scene } from "../board/Scene";
import { CardRow } from "../cards/CardRow";
import { Lock } from "../locks/Lock";
import type { Setting } from "../locks/setting";
import { capital, cardsOf, levelOf, shownId, signed, symbolOf } from "../lookup";
import { Picture } from "../parts/Picture";
import { Prose } from "../parts/Prose";
import { SymbolMark } from "../parts/SymbolMark";
import { ChapterPlate } from "../story/ChapterPlate";
import { missionOf } from "../story/episodes";
import { isPlayer, type Sheet, useTable } from "../table";
import type { CardView } from "../wire";
import { Hints } from "./Hints";
import { Journal } from "./Journal";

function CardSheet({ card }: { card: CardView }) {
  const { view, open } = useTable();
  const symbol = symbolOf(view, card.symbol);
  return (
    <Dialog title={card.name} class="adv-sheet adv-card-sheet" onClose={() => open(null)}>
      <Picture art={card.art} name={card.name} />
      <Prose text={card.text} />
      <p class="adv-facts">
        {shownId(card.id) && <span class="adv-fact">Card {card.id}</span>}
        {card.points !== 0 && <span class="adv-fact warn">{signed(card.points)} at the end</span>}
        {card.bound && <span class="adv-fact">Cannot change hands</span>}
        {symbol && (
          <span class="adv-fact bad">
            <SymbolMark id={symbol.id} /> {symbol.name}: {view.words.alarm} +1
          </span>
        )}
      </p>
    </Dialog>
  );
}

/** The picture without its markers, large enough to study, and the level's own entry. */
function LevelSheet({ level }: { level: string }) {
  const { view, log, open } = useTable();
  const scene = levelOf(view, level)?.scene;
  const shown = log.findLast(({ event }) => event.type === "level" && event.level === level)?.event;
  if (!scene) return null;
  return (
    <Dialog title={scene.name} shape="wide" class="adv-sheet" onClose={() => open(null)}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls sideways on a phone */}
      <div class="adv-closer" tabIndex={0}>
        <div>
          <Scene level={level} scene={scene} />
        </div>
      </div>
      <p class="ui-hint adv-swipe">Swipe the picture to look around.</p>
      {shown?.type === "level" && <Prose text={shown.paragraphs} />}
    </Dialog>
  );
}

function MissionSheet() {
  const table = useTable();
  const { view, log, open } = table;
  const { alarm, words } = view;
  const mission = missionOf(view, log);
  const notes = view.table.filter((card) => card !== mission);
  const points = cardsOf(view).reduce((sum, card) => sum + card.points, 0);
  return (
    <Dialog
      title={view.chapter_title || view.title}
      class="adv-sheet adv-mission-sheet"
      onClose={() => open(null)}
    >
      <Prose text={mission?.text ?? view.blurb} />
      {mission && isPlayer(table) && (
        <button
          type="button"
          class="button"
          onClick={() => open({ name: "hints", about: mission.id })}
        >
          <Bulb /> Hints for this mission
        </button>
      )}
      {view.scores.map((score, index) => (
        <ChapterPlate key={index} chapter={index + 1} score={score} />
      ))}
      <p class="adv-facts">
        <span class="adv-fact">Your cards are worth {points} points</span>
        {alarm && (
          <span class="adv-fact">
            {capital(words.alarm)} {alarm.level} of {alarm.limit}
          </span>
        )}
        {alarm && alarm.majors > 0 && (
          <span class="adv-fact bad">
            {capital(words.major_alarm)} ×{alarm.majors}
          </span>
        )}
      </p>
      {notes.toReversed().map((card) => (
        <CardRow key={card.id} card={card} caption={`Team card ${shownId(card.id)}`} />
      ))}
    </Dialog>
  );
}

export function Sheets({ sheet }: { sheet: Sheet | null }) {
  const { open } = useTable();
  const close = () => open(null);
  const [locks, setLocks] = useState<Record<string, Setting[]>>({});
  switch (sheet?.name) {
    case "journal":
      return <Journal search={sheet.search} onClose={close} />;
    case "hints":
      return <Hints about={sheet.about} onDone={close} />;
    case "level":
      return <LevelSheet level={sheet.level} />;
    case "card":
      return <CardSheet card={sheet.card} />;
    case "lock": {
      const { number } = sheet.location;
      const onSet = (settings: Setting[]) => setLocks({ ...locks, [number]: settings });
      return <Lock location={sheet.location} left={locks[number]} onSet={onSet} />;
    }
    case "mission":
      return <MissionSheet />;
    default:
      return null;
  }
}

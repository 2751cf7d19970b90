import { capital } from "../lookup";
import { useTable } from "../table";
import type { ChapterScore } from "../wire";

/** A finished chapter's score, and how it came about. */
export function ChapterPlate({ chapter, score }: { chapter: number; score: ChapterScore }) {
  const { words, alarm } = useTable().view;
  if (score.points === 0) return null;
  const losses = [
    score.alarm > 0 && `${capital(words.alarm)} −${score.alarm}`,
    score.majors > 0 &&
      `${capital(words.major_alarm)} ×${score.majors}: −${score.majors * (alarm?.penalty ?? 0)}`,
  ].filter(Boolean);
  return (
    <div class="adv-chapter-plate">
      <div>
        <span class="adv-eyebrow">Chapter {chapter} complete</span>
        <strong>{score.title}</strong>
        <span>{losses.join(" · ") || "Not a point lost"}</span>
      </div>
      <p>
        <b>{score.score}</b>/{score.points}
      </p>
    </div>
  );
}

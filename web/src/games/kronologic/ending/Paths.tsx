import { useEffect, useRef, useState } from "preact/hooks";
import Pause from "~icons/lucide/pause";
import Play from "~icons/lucide/play";
import { useReducedMotion } from "../../../ui";
import { hue } from "../pieces/board";
import { layoutOf } from "../pieces/layout";
import { Plan } from "../pieces/Plan";
import { Dial, Face, Initial, PlaceFace, Portrait } from "../pieces/pieces";
import type { Solution, View } from "../wire";
import { ordinal } from "../words";

const STEP_MS = 2200;

/** Everyone walks their true path across the map. On a TV it goes round and round. */
export function Paths({ view, solution, loop }: { view: View; solution: Solution; loop: boolean }) {
  const { board } = view;
  const { order, paths } = solution;
  const [step, setStep] = useState(0);
  const [playing, setPlaying] = useState(!useReducedMotion());
  const [stage, inSight] = useInSight();
  const time = order[step] ?? 1;
  const atEnd = step === order.length - 1;

  useEffect(() => {
    if (!playing || !inSight) return;
    if (atEnd && !loop) return setPlaying(false);
    const timer = setTimeout(() => setStep((step + 1) % order.length), STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, step, inSight]);

  const momentsAt = (when: number) => solution.moments.filter((moment) => moment.time === when);
  const moments = momentsAt(time);
  const placeOf = (character: string) => paths[character]?.[time - 1] ?? "";

  function position(character: string) {
    const { spots, columns } = layoutOf(board);
    const { x = 0, y = 0 } = spots.get(placeOf(character)) ?? {};
    const crowd = board.characters.filter((other) => placeOf(other) === placeOf(character));
    // A crowd of more than three stands in two rows.
    const rows = crowd.length > 3 ? 2 : 1;
    const across = Math.ceil(crowd.length / rows);
    const index = crowd.indexOf(character);
    const dx = ((index % across) - (across - 1) / 2) * 0.28;
    const dy = (Math.floor(index / across) - (rows - 1) / 2) * 0.3;
    return { left: `${((x + 0.5 + dx) / columns) * 100}%`, top: `${((y + 0.45 + dy) / 2) * 100}%` };
  }

  return (
    <div class="kr-paths">
      {order.map((printed, index) => {
        const story = momentsAt(printed).map(({ text }) => text);
        return (
          <p key={printed} class="kr-moment" data-now={index === step}>
            <strong>Time {printed}</strong>
            {view.briefing.shuffled && ` really came ${ordinal(index + 1)}`}
            {story.length > 0 && ` · ${story.join(" ")}`}
          </p>
        );
      })}
      <div class="kr-stage kr-city" ref={stage} aria-hidden="true">
        <Plan>
          {(place) => (
            <div
              class="kr-piece kr-place"
              data-starring={moments.some(({ places }) => places.includes(place.name))}
            >
              <PlaceFace place={place} />
            </div>
          )}
        </Plan>
        {board.characters.map((character) => (
          <span
            key={character}
            class="kr-walker"
            style={position(character)}
            data-starring={moments.some(({ characters }) => characters.includes(character))}
          >
            <Portrait character={character} />
          </span>
        ))}
      </div>
      <div class="kr-timeline">
        <button
          type="button"
          class="button icon"
          aria-label={playing ? "Pause" : "Play the story"}
          onClick={() => {
            if (atEnd && !playing) setStep(0);
            setPlaying(!playing);
          }}
        >
          {playing ? <Pause /> : <Play />}
        </button>
        {order.map((printed, index) => (
          <button
            key={printed}
            type="button"
            class="kr-piece kr-time"
            aria-pressed={index === step}
            onClick={() => {
              setStep(index);
              setPlaying(false);
            }}
          >
            <Face label={`Time ${printed}`}>
              <Dial time={printed} />
            </Face>
          </button>
        ))}
      </div>
      <table class="kr-routes" aria-label="Everyone's true path">
        <thead class="sr-only">
          <tr>
            <th scope="col">Character</th>
            {order.map((printed) => (
              <th key={printed} scope="col">
                Time {printed}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {board.characters.map((character) => (
            <tr key={character} style={hue(board.characters, character)}>
              <th scope="row">
                <Initial character={character} />
                <span class="sr-only">{character}</span>
              </th>
              {order.map((printed) => (
                <td key={printed} data-now={printed === time}>
                  {paths[character]?.[printed - 1]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** On a phone the map can lie below the fold, and the story should not run out unseen. */
function useInSight() {
  const ref = useRef<HTMLDivElement>(null);
  const [inSight, setInSight] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => setInSight((entries.at(-1)?.intersectionRatio ?? 0) > 0.5),
      { threshold: 0.6 },
    );
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return [ref, inSight] as const;
}

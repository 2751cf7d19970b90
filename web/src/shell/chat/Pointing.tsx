/** A game marks what can be pointed at with `data-place` and `data-place-name`. */
import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../../ui";
import { attempt } from "../parts/Toasts";
import { useTarget } from "../play/coach/useTarget";
import type { ChatLine } from "../wire";
import type { Chat } from "./useChat";
import "../play/coach/coach.css";
import "./chat.css";

const RING_FOR = 8000;

export const placesShown = () =>
  Array.from(document.querySelectorAll<HTMLElement>("[data-place]"), (element) => ({
    id: element.dataset.place ?? "",
    name: element.dataset.placeName ?? "",
    box: element.getBoundingClientRect(),
  })).filter(({ box }) => box.width > 0);

/** Lies over the board, so that the tap that points is never a move. */
export function PointPicker({ chat, onClose }: { chat: Chat; onClose(): void }) {
  const [places] = useState(placesShown);
  function point(place: (typeof places)[number] | undefined) {
    if (!place) return;
    attempt(chat.say(place.name, place.id));
    onClose();
  }
  function onTap({ clientX: x, clientY: y }: MouseEvent) {
    const under = placesShown().filter(
      ({ box }) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom,
    );
    point(under.sort((a, b) => a.box.width - b.box.width)[0]);
  }
  return (
    <Dialog title="Tap the place that you mean" class="sh-point-picker" onClose={onClose}>
      <div class="sh-point-field" aria-hidden="true" onClick={onTap} />
      <div class="sh-point-list">
        {places.map((place) => (
          <button key={place.id} type="button" class="button" onClick={() => point(place)}>
            {place.name}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

export function PointRing({ line }: { line: ChatLine | null }) {
  const [faded, setFaded] = useState<ChatLine | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setFaded(line), RING_FOR);
    return () => clearTimeout(timer);
  }, [line]);
  const box = useTarget(line === faded ? undefined : (line?.place ?? undefined), "data-place");
  if (!box) return null;
  return (
    <div class="sh-spotlight sh-point-ring" style={box} aria-hidden="true">
      <bdi>{line?.name}</bdi>
    </div>
  );
}

/**
 * A control must not take a tap that was meant for what was there before it. That happens to the
 * second tap of a double tap, and to any tap made just as somebody else's move redraws the screen.
 * Keys and screen readers aim at a control, not at a spot, so nothing here holds them up.
 */
import "./tapGuard.css";

const CONTROL = "button, a, label, input, select, summary, [role=button], [role=gridcell]";
/** How long a redraw may take to follow the news that caused it. */
const REDRAW_WITHIN = 150;
const FINGER_WIDTH = 40;

interface Tap {
  x: number;
  y: number;
  until: number;
  control: Element | null;
  label: string | undefined;
  /** Whether it sent something, so that even the same control must not take another. */
  spent: boolean;
  /** Where a second tap is dropped. */
  dead: DOMRect[];
}

let last: Tap | undefined;
let newsUntil = 0;

export function guardTaps() {
  addEventListener("click", onClick, true);
  for (const type of ["pointerdown", "pointerup", "mousedown"] as const) {
    addEventListener(type, dropSecondTap, true);
  }
  const changes = { subtree: true, childList: true, characterData: true };
  new MutationObserver(onRedraw).observe(document.body, changes);
}

/** Call this when a tap has sent something to the server. */
export function spendTap() {
  if (!last) return;
  last.spent = true;
  guardSpot();
}

/** Call this when the table has changed through no doing of this player's. */
export function expectRedraw() {
  newsUntil = performance.now() + REDRAW_WITHIN;
}

function onClick(event: MouseEvent) {
  if (event.detail === 0 || dropSecondTap(event)) return;
  const { clientX: x, clientY: y } = event;
  const [control, until] = [controlAt(x, y), performance.now() + guardTime()];
  last = { x, y, until, control, label: labelOf(control), spent: false, dead: [] };
}

function dropSecondTap(event: MouseEvent): boolean {
  const { clientX: x, clientY: y } = event;
  const covers = (box: DOMRect) =>
    x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  if (!last || performance.now() > last.until) return false;
  const again = Math.hypot(x - last.x, y - last.y) < FINGER_WIDTH;
  const onBackdrop = again && (event.target as Element).matches("dialog");
  if (!onBackdrop && !last.dead.some(covers)) return false;
  event.preventDefault();
  event.stopImmediatePropagation();
  return true;
}

function onRedraw(records: MutationRecord[]) {
  if (performance.now() < newsUntil) {
    for (const node of records.flatMap(({ addedNodes }) => Array.from(addedNodes))) {
      if (node instanceof HTMLElement) numb(node, "new", guardTime());
    }
  }
  guardSpot();
}

function guardSpot() {
  const left = (last?.until ?? 0) - performance.now();
  if (!last || left <= 0) return;
  const control = controlAt(last.x, last.y);
  if (!control) return;
  if (control === last.control && labelOf(control) === last.label && !last.spent) return;
  last.dead.push(control.getBoundingClientRect());
  numb(control, "spot", left);
}

function numb(element: Element, why: string, milliseconds: number) {
  element.setAttribute("data-numb", why);
  setTimeout(() => element.removeAttribute("data-numb"), milliseconds);
}

const controlAt = (x: number, y: number) =>
  document.elementFromPoint(x, y)?.closest(CONTROL) ?? null;

/** One element can serve as two buttons in turn. A cell that shows its own mark is still itself. */
const labelOf = (control: Element | null) =>
  control?.matches(".button") ? (control.textContent ?? "") : undefined;

const guardTime = () =>
  Number(getComputedStyle(document.documentElement).getPropertyValue("--tap-guard-ms"));

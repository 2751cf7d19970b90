import type { TargetedPointerEvent, TargetedWheelEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Cell } from "../model";
import {
  type Camera,
  centreOf,
  clamp,
  closingIn,
  framing,
  PITCH,
  type Size,
  TILE,
} from "./geometry";

/** Sides of a tile on screen, in pixels. */
const LARGEST_FIT = 190;
const LARGEST_ZOOM = 260;
const FINGERTIP = 44;
const CLOSE_UP = 64;

/** A press that travels further than this is a drag, and not a tap. */
const DRAG_PIXELS = 8;

/**
 * Fits `cells` into the viewport until the player pans or zooms. Where that leaves tiles too small
 * for a finger, it closes in on `wanted`, the squares that the player is choosing among.
 */
export function useCamera(cells: Cell[], wanted: Cell[], size: Size) {
  const [manual, setManual] = useState<Camera | null>(null);
  const [dragging, setDragging] = useState(false);
  const pointers = useRef(new Map<number, Cell>());
  const travelled = useRef(0);

  const whole = framing(cells, size, LARGEST_FIT);
  const cramped = wanted.length > 0 && whole.scale * TILE < FINGERTIP;
  const automatic = cramped ? closingIn(whole, wanted, size, CLOSE_UP) : whole;
  const camera = manual ?? automatic;

  /** Zooms by `factor` about a point, given from the viewport's middle, then pans by `shift`. */
  function steer(factor: number, about: Cell = [0, 0], shift: Cell = [0, 0]) {
    setManual((current) => {
      const from = current ?? automatic;
      const scale = clamp(from.scale * factor, whole.scale * 0.8, LARGEST_ZOOM / TILE);
      const along = (axis: 0 | 1, position: number) => {
        const centres = cells.map((cell) => centreOf(cell)[axis]);
        const next = position + about[axis] / from.scale - (about[axis] + shift[axis]) / scale;
        // The map can never be pushed out of sight.
        return clamp(next, Math.min(0, ...centres), Math.max(0, ...centres));
      };
      return { x: along(0, from.x), y: along(1, from.y), scale };
    });
  }

  function pointOf(
    event: TargetedPointerEvent<HTMLElement> | TargetedWheelEvent<HTMLElement>,
  ): Cell {
    const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
    return [event.clientX - left - width / 2, event.clientY - top - height / 2];
  }

  function release(event: PointerEvent) {
    pointers.current.delete(event.pointerId);
    if (pointers.current.size === 0) setDragging(false);
  }

  const gestures = {
    onPointerDown(event: TargetedPointerEvent<HTMLElement>) {
      if (event.isPrimary) {
        pointers.current.clear();
        travelled.current = 0;
      }
      if (event.button === 0) pointers.current.set(event.pointerId, pointOf(event));
    },
    onPointerMove(event: TargetedPointerEvent<HTMLElement>) {
      const from = pointers.current.get(event.pointerId);
      if (!from || event.buttons === 0) return;
      const to = pointOf(event);
      const shift: Cell = [to[0] - from[0], to[1] - from[1]];
      const other = [...pointers.current].find(([id]) => id !== event.pointerId)?.[1];
      travelled.current = Math.max(travelled.current, Math.hypot(...shift));
      if (travelled.current < DRAG_PIXELS) return;
      pointers.current.set(event.pointerId, to);
      event.currentTarget.setPointerCapture(event.pointerId);
      setDragging(true);
      if (!other) return steer(1, from, shift);
      const reach = ([x, y]: Cell) => Math.max(1, Math.hypot(x - other[0], y - other[1]));
      const middle: Cell = [(from[0] + other[0]) / 2, (from[1] + other[1]) / 2];
      steer(reach(to) / reach(from), middle, [shift[0] / 2, shift[1] / 2]);
    },
    onPointerUp: release,
    onPointerCancel: release,
    onClickCapture(event: MouseEvent) {
      // A drag ends in a click, which must not play a move. A key's click has no detail.
      if (event.detail > 0 && travelled.current >= DRAG_PIXELS) event.stopPropagation();
    },
    onWheel(event: TargetedWheelEvent<HTMLElement>) {
      event.preventDefault();
      steer(
        Math.exp(-clamp(event.deltaY * (event.ctrlKey ? 5 : 1), -100, 100) / 500),
        pointOf(event),
      );
    },
  };

  /** Pans to a square if it is out of sight. */
  function reveal(cell: Cell) {
    const [x, y] = centreOf(cell);
    const outside = (distance: number, room: number) =>
      (Math.abs(distance) + PITCH / 2) * camera.scale > room / 2 + 1;
    if (outside(x - camera.x, size.width) || outside(y - camera.y, size.height)) {
      setManual({ ...camera, x, y });
    }
  }

  return {
    camera,
    dragging,
    gestures,
    reveal,
    fitted: manual === null,
    zoom: (factor: number) => steer(factor),
    fit: () => setManual(null),
  };
}

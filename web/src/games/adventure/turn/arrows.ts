const DIRECTIONS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const PIECES = "button[data-drop]";

function centre(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** An arrow key moves the focus to the nearest level, location or card in its direction. */
export function moveByArrow(event: KeyboardEvent) {
  const direction = DIRECTIONS[event.key];
  const from = event.target as HTMLElement;
  if (!direction || event.altKey || !from.matches(PIECES)) return;
  event.preventDefault();
  const [dx, dy] = direction;
  const [x, y] = centre(from);
  const [nearest] = [...document.querySelectorAll<HTMLElement>(PIECES)]
    .filter((piece) => getComputedStyle(piece).visibility === "visible")
    .flatMap((piece) => {
      const [px, py] = centre(piece);
      const ahead = (px - x) * dx + (py - y) * dy;
      const aside = Math.abs((px - x) * dy + (py - y) * dx);
      return ahead > 8 ? { piece, distance: ahead + 2 * aside } : [];
    })
    .sort((a, b) => a.distance - b.distance);
  nearest?.piece.focus();
}

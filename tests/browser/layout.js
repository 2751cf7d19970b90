// The controls that a finger cannot reach, and the words that lie over other words.
// biome-ignore lint/correctness/noUnusedVariables: the tests call it
function layoutFaults(without) {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const counts = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    getComputedStyle(element).clipPath !== "inset(50%)" &&
    !element.closest(`.sr-only, [inert], ${without ?? "[hidden]"}`);
  const named = (element) =>
    `"${(element.ariaLabel ?? element.textContent).trim().slice(0, 30)}" (${element.className})`;
  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);
  const faults = [];

  // The part of each line of text that no ancestor clips, and that nothing opaque hides.
  const lines = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const element = walker.currentNode.parentElement;
    if (!counts(element) || element.closest("svg")) continue;
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    const clips = ancestors(element).filter((one) => getComputedStyle(one).overflow !== "visible");
    for (const line of range.getClientRects()) {
      // A line's box is taller than its letters.
      const ink = new DOMRect(line.x, line.y + line.height / 4, line.width, line.height / 2);
      const boxes = [ink, ...clips.map((one) => one.getBoundingClientRect())];
      const floats = ancestors(element).find((one) =>
        ["fixed", "sticky"].includes(getComputedStyle(one).position),
      );
      lines.push({ element, floats, boxes });
    }
  }
  for (const [index, one] of lines.entries()) {
    for (const other of lines.slice(index + 1)) {
      if (one.element === other.element || one.floats !== other.floats) continue;
      const boxes = [...one.boxes, ...other.boxes];
      const shared = (start, end) =>
        Math.min(...boxes.map((box) => box[end])) - Math.max(...boxes.map((box) => box[start]));
      if (shared("left", "right") > 2 && shared("top", "bottom") > 2) {
        faults.push(`${named(one.element)} overlaps ${named(other.element)}`);
      }
    }
  }

  for (const control of scope.querySelectorAll("a, button, input, select, textarea, summary")) {
    if (!counts(control) || control.disabled) continue;
    const before = ancestors(control).map((one) => [one, one.scrollLeft, one.scrollTop]);
    control.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    // A script can scroll what a finger cannot.
    for (const [one, left, top] of before) {
      const { overflowX, overflowY } = getComputedStyle(one);
      if (overflowX === "hidden" || one === document.documentElement) one.scrollLeft = left;
      if (overflowY === "hidden") one.scrollTop = top;
    }
    const { x, y, width, height } = control.getBoundingClientRect();
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!(control.closest("label") ?? control).contains(hit)) {
      faults.push(`${named(control)} is ${hit ? `under ${named(hit)}` : "off the screen"}`);
    }
    for (const [one, left, top] of before) one.scrollTo({ left, top, behavior: "instant" });
  }
  if (document.documentElement.scrollWidth > document.documentElement.clientWidth) {
    faults.push("the page scrolls sideways");
  }
  return [...new Set(faults)];
}

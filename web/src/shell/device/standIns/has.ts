/**
 * Marks the elements that each `:has()` would match. The css-has-pseudo package searches under
 * every element for every selector. This walks back from the few matches, which a TV can afford.
 */
import { marksIn, partsOf, ruleFinder, setMarks } from "./marks";

const rules = ruleFinder((rule) => marksIn("has", rule).length > 0);

export function markHas() {
  const marks = new Set(rules().flatMap((rule) => marksIn("has", rule)));
  setMarks(
    "has",
    [...marks].flatMap((mark) =>
      anchors(partsOf(mark)).map((element): [Element, string] => [element, mark]),
    ),
  );
}

/** The elements from which these combinators and selectors, taken in turn, lead somewhere. */
function anchors([combinator, selector = "", ...rest]: string[]): Element[] {
  const known = document.documentElement.matches("[data-any-focus]")
    ? selector.replaceAll(":focus-visible", ":focus")
    : selector;
  const reached =
    rest.length > 0
      ? anchors(rest).filter((element) => element.matches(known))
      : document.querySelectorAll(known);
  const sideways = combinator === "+" || combinator === "~";
  const oneStep = combinator === "+" || combinator === ">";
  const back = (from: Element) => (sideways ? from.previousElementSibling : from.parentElement);
  const found = new Set<Element>();
  for (const element of reached) {
    for (let at = back(element); at && !found.has(at); at = oneStep ? null : back(at)) {
      found.add(at);
    }
  }
  return [...found];
}

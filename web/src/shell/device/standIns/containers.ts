/** Answers container queries, and sets the variables that stand for container units. */
import { markPattern, marksIn, partsOf, ruleFinder, setMarks } from "./marks";

interface Container {
  name: string;
  width: number;
  /** Null if only its width may be asked about. */
  height: number | null;
  em: number;
}

type Axis = "width" | "height";

const declaring = ruleFinder(({ style }) => style.getPropertyValue("--container").includes("size"));
const measuring = ruleFinder(({ cssText }) => cssText.includes("var(--cq"));
const querying = ruleFinder((rule) => marksIn("container", rule).length > 0);
const watched = new Set<Element>();

/** `sizes` is told of each container, so that this can be called again when one is resized. */
export function fitContainers(sizes: ResizeObserver) {
  const containers = new Map<Element, Container>();
  for (const element of declaring().flatMap(subjects)) {
    const container = measure(element);
    if (container) containers.set(element, container);
  }
  watch(sizes, containers);

  function nearest(from: Element | null, axis: Axis, name = "") {
    for (let at = from; at; at = at.parentElement) {
      const container = containers.get(at);
      if (container && container[axis] !== null && [container.name, ""].includes(name)) {
        return container;
      }
    }
  }

  function holds(mark: string, element: Element) {
    const [name, bound, axis, number, unit] = partsOf(mark);
    const container = nearest(element.parentElement, axis as Axis, name);
    if (!container) return false;
    const scale = unit === "px" ? 1 : unit === "em" ? container.em : emOf(document.documentElement);
    const spare = (container[axis as Axis] ?? 0) - Number(number) * scale;
    return bound === "min" ? spare >= 0 : spare <= 0;
  }

  for (const rule of measuring()) {
    // A unit in a variable is measured where the variable is used, which is as a rule further in.
    const inVariable = /--[\w-]+:[^;]*var\(--cq/.test(rule.style.cssText);
    for (const element of subjects(rule)) {
      const from = inVariable ? element : element.parentElement;
      const width = nearest(from, "width")?.width ?? innerWidth;
      const height = nearest(from, "height")?.height ?? innerHeight;
      element.style.setProperty("--cqw", `${width / 100}px`);
      element.style.setProperty("--cqh", `${height / 100}px`);
    }
  }
  setMarks(
    "container",
    querying().flatMap((rule) => {
      const [mark = ""] = marksIn("container", rule);
      return subjects(rule)
        .filter((element) => holds(mark, element))
        .map((element): [Element, string] => [element, mark]);
    }),
  );
}

/** The elements that a rule could style, whatever their containers' sizes. */
function subjects({ selectorText }: CSSStyleRule) {
  const plain = selectorText
    .replace(markPattern("container"), "*")
    .replace(/::[\w-]+/g, ":where(*)");
  return [...document.querySelectorAll<HTMLElement>(plain)];
}

const emOf = (element: Element) => Number.parseFloat(getComputedStyle(element).fontSize);

function measure(element: Element): Container | null {
  const style = getComputedStyle(element);
  const declared = style.getPropertyValue("--container").split("/");
  const [type, name = ""] = declared.map((part) => part.trim()).reverse();
  if (!type?.endsWith("size")) return null;
  const padding = (one: string, other: string) => Number.parseFloat(one) + Number.parseFloat(other);
  const width = element.clientWidth - padding(style.paddingLeft, style.paddingRight);
  const height = element.clientHeight - padding(style.paddingTop, style.paddingBottom);
  return { name, width, height: type === "size" ? height : null, em: emOf(element) };
}

function watch(sizes: ResizeObserver, containers: Map<Element, Container>) {
  for (const element of watched) {
    if (!containers.has(element) && watched.delete(element)) sizes.unobserve(element);
  }
  for (const element of containers.keys()) {
    if (!watched.has(element) && watched.add(element)) sizes.observe(element);
  }
}

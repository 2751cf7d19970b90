/** The build writes what a rule needs into its selector, as `[data-KIND~="a|b|c"]`, URL-encoded. */

/** The style rules of the page that `wanted` picks. Each sheet is read once. */
export function ruleFinder(wanted: (rule: CSSStyleRule) => boolean) {
  const found = new WeakMap<CSSStyleSheet, CSSStyleRule[]>();
  return () =>
    [...document.styleSheets].flatMap((sheet) => {
      if (!found.has(sheet)) found.set(sheet, styleRules(sheet).filter(wanted));
      return found.get(sheet) ?? [];
    });
}

const styleRules = ({ cssRules }: CSSStyleSheet | CSSGroupingRule): CSSStyleRule[] =>
  [...cssRules].flatMap((rule) =>
    rule instanceof CSSStyleRule
      ? [rule]
      : "cssRules" in rule
        ? styleRules(rule as CSSGroupingRule)
        : [],
  );

export const markPattern = (kind: string) => new RegExp(`\\[data-${kind}~="([^"]+)"\\]`, "g");

export const marksIn = (kind: string, { selectorText }: CSSStyleRule) =>
  [...selectorText.matchAll(markPattern(kind))].map(([, mark]) => mark as string);

export const partsOf = (mark: string) => decodeURIComponent(mark).split("|");

/** Puts each mark on its element, and takes all others of this kind away. */
export function setMarks(kind: string, marks: [Element, string][]) {
  const name = `data-${kind}`;
  const wanted = new Map<Element, string>();
  for (const [element, mark] of marks) wanted.set(element, `${wanted.get(element) ?? ""} ${mark}`);
  for (const element of document.querySelectorAll(`[${name}]`)) {
    if (!wanted.has(element)) element.removeAttribute(name);
  }
  for (const [element, value] of wanted) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

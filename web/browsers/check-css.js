// Finds the CSS that an oldest browser lacks, that the build does not lower, and that has no fallback.
import postcss from "postcss";
import selectorParser from "postcss-selector-parser";
import valueParser from "postcss-value-parser";
import { CONTAINER_QUERY, LAYERS, TRANSFORMS } from "./lower-css.js";
import { lacking, MDN } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = MDN.css;

const LOWERED = new Set([
  ...Object.keys(TRANSFORMS),
  ...["container", "container-type", "layer", "has", "focus-visible", "color-mix"],
  ...["clip", "anywhere"],
]);
/** A game plays as well without these. */
const POLISH = new RegExp(
  `^(${[
    "-webkit-|align-|justify-|place-|text-wrap|hyphens|font-family|text-size-adjust|field-sizing",
    "scrollbar-|overscroll-|accent-color|backdrop|resize|cursor|user-select|marker|selection",
    "contain$|page|break-|orphans|widows|print-color",
  ].join("|")})`,
);
/** The units that are newer than the oldest browsers, less those that are lowered. */
const NEW_UNIT = /^(r?(lh|cap|ic)|rex|rch|[sl]v\w+|dv(?!h)\w+|cq(b|min|max)|v[bi])$/;
const FUNCTIONS = { ...types, ...types.color, ...types.image, ...types["basic-shape"] };

/** Calls `report(line, what, browsers)` for each fault. */
export function checkCss(text, report) {
  postcss.parse(text).walk((node) => {
    if (isGuarded(node)) return;
    const line = node.source.start.line;
    const refuse = (what) => report(line, what);
    const need = (name, feature, what = name) => {
      const browsers = LOWERED.has(name) || POLISH.test(name) ? [] : lacking(feature);
      if (browsers.length > 0) report(line, what, browsers);
    };
    ({ decl: checkDeclaration, rule: checkRule, atrule: checkAtRule })[node.type]?.(
      node,
      need,
      refuse,
    );
  });
}

const isGuarded = (node) => Boolean(node && (node.name === "supports" || isGuarded(node.parent)));

function checkDeclaration(declaration, need, refuse) {
  const { prop, value, parent } = declaration;
  if (prop === "transform" && parent.some((other) => other.prop in TRANSFORMS)) {
    refuse("transform beside translate, rotate or scale");
  }
  // A value with a variable is not judged until it is used, when it is too late for a fallback.
  const hasFallback = declaration.prev()?.prop === prop && !value.includes("var(");
  if (hasFallback || POLISH.test(prop)) return;
  need(prop, properties[prop]);
  const keywords = LOWERED.has(prop) ? {} : properties[prop];
  valueParser(value).walk(({ type, value: word, nodes }) => {
    if (type === "function") {
      need(word, FUNCTIONS[word], `${word}()`);
      if (nodes[0]?.value === "from") refuse("a relative colour");
    } else if (type === "word") {
      need(word, keywords?.[word], `${prop}: ${word}`);
      const { unit } = valueParser.unit(word) || {};
      if (unit && NEW_UNIT.test(unit)) refuse(`the unit ${unit}`);
    }
  });
}

function checkRule({ selector, parent }, need, refuse) {
  if (parent.name === "keyframes") return;
  selectorParser()
    .astSync(selector)
    .walk((node) => {
      if (node.type === "id") refuse("an id selector, which would outrank the layers");
      if (node.type !== "pseudo") return;
      const name = node.value.replace(/^:+/, "");
      if (!name.startsWith("-")) need(name, selectors[name], node.value);
      if (name === "has" && /:(hover|active)/.test(node)) refuse(":hover or :active in :has()");
      if (name.startsWith("nth-") && / of /.test(node)) refuse(`${node.value}(… of …)`);
    });
}

function checkAtRule({ name, params }, need, refuse) {
  if (name === "container" && !CONTAINER_QUERY.test(params)) {
    refuse("@container with other than one min- or max- width or height");
  } else if (name === "layer" && !LAYERS.includes(params)) {
    refuse(`a layer other than ${LAYERS.join(" and ")}`);
  } else need(name, atRules[name], `@${name}`);
}

// Rewrites the CSS that old browsers lack and that Vite leaves alone. It runs after nesting is
// undone. Where CSS cannot do it alone, src/shell/device/standIns sets the marks and variables.
import postcss from "postcss";
import selectorParser from "postcss-selector-parser";
import valueParser from "postcss-value-parser";

/** Lowest first. Each file is built alone, so the order cannot be read from the stylesheets. */
export const LAYERS = ["base", "ui"];
export const CONTAINER_QUERY = /^([\w-]*) ?\((min|max)-(width|height): ([\d.]+)(px|em|rem)\)$/;
export const TRANSFORMS = { translate: "0", rotate: "0deg", scale: "1" };
const UNITS = { dvh: "dvh", cqw: "cqw", cqi: "cqw", cqh: "cqh" };
const WRAP_ANYWHERE = "overflow-wrap: anywhere";

export const lowerCss = () => ({
  postcssPlugin: "lower-css",
  OnceExit(root) {
    root.walkDecls(lowerDeclaration);
    for (const rule of styleRules(root)) {
      rule.selector = lowerFocus(lowerHas(rule.selector));
      rankByLayer(rule);
      addPlainColours(rule);
      addTransform(rule);
      addWordBreak(rule);
    }
    root.walkAtRules("container", addMarkedRules);
    root.walkAtRules("layer", (layer) => void layer.replaceWith(layer.nodes ?? []));
  },
});

function styleRules(parent) {
  const rules = [];
  parent.walkRules((rule) => void (rule.parent.name === "keyframes" || rules.push(rule)));
  return rules;
}

function lowerDeclaration(declaration) {
  const { prop, value } = declaration;
  if (prop.startsWith("overflow") && /\bclip\b/.test(value)) {
    declaration.cloneBefore({ value: value.replaceAll("clip", "hidden") });
  } else if (prop === "container" || prop === "container-type") {
    const type = value.split("/").at(-1).trim();
    declaration.cloneBefore({ prop: "--container", value });
    declaration.cloneBefore({ prop: "contain", value: type === "normal" ? "none" : type });
  }
  declaration.value = replaceIn(value, (node) => {
    const { number, unit } = (node.type === "word" && valueParser.unit(node.value)) || {};
    return unit in UNITS && `calc(${number} * var(--${UNITS[unit]}, 1${unit}))`;
  });
}

/** Replaces each part of a value for which `replacement` gives a text, innermost first. */
function replaceIn(value, replacement) {
  const replace = (node) => {
    const text = replacement(node);
    if (text) Object.assign(node, { type: "word", value: text });
  };
  return valueParser(value).walk(replace, true).toString();
}

/** Selects what `rule` does, but only where `extra` matches too. */
function narrow(rule, extra) {
  rule.selectors = rule.selectors.map((selector) => selector.replace(/::|$/, `${extra}$&`));
}

/** A higher layer gets the weight of one more id, and so wins as it would have. */
function rankByLayer(rule) {
  let layer = rule.parent;
  while (layer && layer.name !== "layer") layer = layer.parent;
  const rank = layer ? LAYERS.indexOf(layer.params) : LAYERS.length;
  if (rank > 0) narrow(rule, `:not(${"#_".repeat(rank)})`);
}

const mark = (kind, parts) => `:where([data-${kind}~="${encodeURIComponent(parts.join("|"))}"])`;

// Inside `:is()`, a browser skips the selectors that it does not know.
const lowerFocus = (selector) =>
  selector.replaceAll(":focus-visible", ":is(:focus-visible, :where([data-any-focus] *):focus)");

function lowerHas(selector) {
  if (!selector.includes(":has(")) return selector;
  const root = selectorParser().astSync(selector);
  const found = [];
  root.walkPseudos((pseudo) => void (pseudo.value === ":has" && found.push(pseudo)));
  for (const has of found) {
    const marks = has.nodes.map((relative) => {
      const steps = stepsOf(relative);
      // This matches anything, and weighs what the `:has()` did.
      return `${mark("has", steps)}:is(*, ${steps.slice(1).join(" ")})`;
    });
    const either = `:is(${String(has).trim()}, ${marks})`;
    has.replaceWith(selectorParser.pseudo({ value: either }));
  }
  return String(root);
}

/** Combinators and compound selectors in turn: `> a b` gives ">", "a", " " and "b". */
function stepsOf(relative) {
  const steps = relative.first.type === "combinator" ? [] : [" ", ""];
  for (const node of relative.nodes) {
    if (node.type === "combinator") steps.push(node.value, "");
    else steps.push(steps.pop() + String(node).trim());
  }
  return steps;
}

function addMarkedRules(query) {
  const parts = query.params.match(CONTAINER_QUERY)?.slice(1);
  if (!parts) return;
  const copy = query.clone();
  for (const rule of styleRules(copy)) narrow(rule, mark("container", parts));
  query.after(copy.nodes);
}

function unless(feature, rule, nodes) {
  const condition = postcss.atRule({ name: "supports", params: `not (${feature})` });
  rule.after(condition.append(rule.clone({ nodes })));
}

function addPlainColours(rule) {
  const first = rule.nodes.findIndex(({ value }) => value?.includes("color-mix("));
  if (first < 0) return;
  // What follows is repeated too, as it may override a part of the mixed declaration.
  const rest = rule.nodes.slice(first).filter(({ type }) => type === "decl");
  const plain = rest.map((one) => one.clone({ value: replaceIn(one.value, plainColour) }));
  unless("color: color-mix(in srgb, red, red)", rule, plain);
}

/** Variables cannot be mixed ahead of time. The larger share stands for the mix. */
function plainColour({ type, value, nodes }) {
  if (type !== "function" || value !== "color-mix") return null;
  const [, first, second] = postcss.list.comma(valueParser.stringify(nodes));
  const [[one, oneShare], [other, otherShare]] = [first, second].map(postcss.list.space);
  const share = Number.parseFloat(oneShare) || 100 - Number.parseFloat(otherShare) || 50;
  if (share >= 50) return one;
  return other === "transparent" ? `rgb(150 150 150 / ${share}%)` : other;
}

function addTransform(rule) {
  const parts = rule.nodes.filter(({ prop }) => prop in TRANSFORMS);
  if (parts.length === 0) return;
  const variables = parts.map((part) => {
    const { prop, value } = part;
    const listed = value === "none" ? TRANSFORMS[prop] : postcss.list.space(value).join(", ");
    return part.clone({ prop: `--${prop}`, value: listed });
  });
  const value = Object.entries(TRANSFORMS)
    .map(([name, none]) => `${name}(var(--${name}, ${none}))`)
    .join(" ");
  unless("translate: 0", rule, [...variables, parts[0].clone({ prop: "transform", value })]);
}

function addWordBreak(rule) {
  const wrap = rule.nodes.find(({ prop, value }) => `${prop}: ${value}` === WRAP_ANYWHERE);
  if (wrap) unless(WRAP_ANYWHERE, rule, [wrap.clone({ prop: "word-break", value: "break-word" })]);
}

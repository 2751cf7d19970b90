// Finds the built-ins that an oldest browser lacks, that are not polyfilled, and that a script
// uses without asking first. It goes by name, as it has no types.
import { parseSync, Visitor } from "vite";
import { POLYFILLS } from "./oldest.js";
import { lacking, MDN } from "./support.js";

const GLOBALS = { ...MDN.api, ...MDN.javascript.builtins };
const INSTANCES = {
  navigator: "Navigator",
  document: "Document",
  crypto: "Crypto",
  window: "Window",
};
const camelCase = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
const POLYFILLED = new Set([
  ...POLYFILLS.map((module) => camelCase(module.split(".")[2])),
  ...["timeout", "showModal", "HTMLDialogElement"],
]);
/** The build lowers these in a stylesheet only. */
const NEW_CSS = /color-mix\(|:has\(|\d(dvh|cq[whi])\b|\((width|height) ?[<>]/;

/** Each member's name, and who lacks it wherever it is best supported. */
const MEMBERS = new Map();
for (const owner of [...Object.values(GLOBALS), ...Object.values(GLOBALS.Intl)]) {
  for (const [name, feature] of Object.entries(owner)) {
    const browsers = lacking(feature);
    if (!(MEMBERS.get(name)?.length <= browsers.length)) MEMBERS.set(name, browsers);
  }
}

/** The names that a script gives to things of its own. */
export function namesIn(path, text) {
  const names = [];
  const keyed = ({ key }) => names.push(key.name);
  const named = ({ id }) => names.push(id?.name);
  visit(path, text, {
    Property: keyed,
    MethodDefinition: keyed,
    TSMethodSignature: keyed,
    TSPropertySignature: keyed,
    VariableDeclarator: named,
    FunctionDeclaration: named,
    ClassDeclaration: named,
    ImportDefaultSpecifier: ({ local }) => names.push(local.name),
  });
  return names;
}

/** Calls `report(line, what, browsers)` for each fault. `ours` holds all scripts' own names. */
export function checkScript(path, text, ours, report) {
  const lineOf = ({ start }) => text.slice(0, start).split("\n").length;
  function need(node, name, browsers = []) {
    const asked = new RegExp(`\\b${name}\\?\\.|"${name}" in `).test(text);
    if (browsers.length > 0 && !asked && !POLYFILLED.has(name))
      report(lineOf(node), name, browsers);
  }
  function checkCall({ callee }) {
    const name = callee.name ?? callee.property?.name;
    if (ours.has(name) || ownerOf(callee.object)) return;
    need(
      callee,
      name,
      callee.name ? lacking(GLOBALS[name] ?? GLOBALS.Window[name]) : MEMBERS.get(name),
    );
  }
  function checkText(node, words) {
    const found = words.match(NEW_CSS);
    if (found) report(lineOf(node), `${found[0]} outside a stylesheet`);
  }
  const ownerOf = (object) => object?.name && GLOBALS[INSTANCES[object.name] ?? object.name];
  visit(path, text, {
    CallExpression: checkCall,
    NewExpression: checkCall,
    MemberExpression(node) {
      const [owner, { name }] = [ownerOf(node.object), node.property];
      if (owner && !node.computed && !text.includes(`"${node.object.name}" in `))
        need(node, name, lacking(owner[`${name}_static`] ?? owner[name]));
    },
    Literal(node) {
      if (typeof node.value === "string") checkText(node, node.value);
      if (/\(\?<[=!]/.test(node.regex?.pattern)) report(lineOf(node), "a lookbehind");
      if (node.regex?.flags.includes("v")) report(lineOf(node), "the flag v");
    },
    TemplateElement: (node) => checkText(node, node.value.raw),
  });
}

const visit = (path, text, visitor) => new Visitor(visitor).visit(parseSync(path, text).program);

// Builds the page for the oldest browsers, and has it turn away any that are older still.
import { readFileSync } from "node:fs";
import nesting from "postcss-nesting";
import { lowerCss } from "./lower-css.js";
import { OLDEST, POLYFILLS, TARGETS } from "./oldest.js";

const POLYFILLS_ID = "virtual:polyfills";
const GATE = "gate.js";

export const oldBrowsers = () => ({
  name: "old-browsers",
  config: () => ({
    build: { target: TARGETS },
    css: { postcss: { plugins: [nesting(), lowerCss()] } },
  }),
  resolveId: (id) => (id === POLYFILLS_ID ? id : null),
  load: (id) =>
    id === POLYFILLS_ID
      ? POLYFILLS.map((name) => `import "core-js/modules/${name}.js";`).join("\n")
      : null,
  generateBundle() {
    const source = withVersions(readFileSync(new URL(GATE, import.meta.url), "utf8"));
    this.emitFile({ type: "asset", fileName: GATE, source });
  },
  transformIndexHtml: (html) => ({
    html: withVersions(html),
    tags: [{ tag: "script", attrs: { src: `./${GATE}` }, injectTo: "body" }],
  }),
});

const withVersions = (text) =>
  text.replace(/OLDEST_([A-Z]+)/g, (_, is) => OLDEST[is.toLowerCase()]);

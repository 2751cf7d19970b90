// Fails if the page needs anything that its oldest browsers lack: `node browsers/check.js [FOLDER]`.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { checkCss } from "./check-css.js";
import { checkScript, namesIn } from "./check-script.js";

/** These test for features in order to supply them. */
const EXEMPT = /device.(polyfills|standIns)/;

const folder = process.argv[2] ?? "src";
const read = (pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => pattern.test(path) && !EXEMPT.test(path))
    .map((path) => [join(folder, path), readFileSync(join(folder, path), "utf8")]);

const reporter = (path) => (line, what, browsers) => {
  const why = browsers ? `is missing from ${browsers.join(", ")}` : "cannot be lowered";
  console.error(`${path}:${line}: ${what} ${why}. See docs/browsers.md.`);
  process.exitCode = 1;
};

for (const [path, text] of read(/\.css$/)) checkCss(text, reporter(path));
const scripts = read(/\.tsx?$/);
const ours = new Set(scripts.flatMap(([path, text]) => namesIn(path, text)));
for (const [path, text] of scripts) checkScript(path, text, ours, reporter(path));

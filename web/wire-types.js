// Turns the schemas on standard input into one `wire.ts` per folder. Run it with `make types`.
import { mkdirSync, writeFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { compile } from "json-schema-to-typescript";

const bannerComment = "// Generated from the Python models by `make types`.";

// A description beside a `$ref` would make the generator declare the type a second time.
const bareRefs = (_key, value) => (value?.$ref ? { $ref: value.$ref } : value);

for (const [folder, schema] of Object.entries(await json(process.stdin))) {
  const directory = new URL(`src/${folder}/`, import.meta.url);
  const bare = JSON.parse(JSON.stringify(schema), bareRefs);
  const options = { additionalProperties: false, bannerComment, ignoreMinAndMaxItems: true };
  mkdirSync(directory, { recursive: true });
  writeFileSync(new URL("wire.ts", directory), await compile(bare, "Wire", options));
}

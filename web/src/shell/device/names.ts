/** The words that a translator must leave alone, in whatever sentence they stand. */
import type { TableInfo } from "../wire";

const names = new Set<string>();
let pattern: RegExp | null = null;

export function keepNamesAt({ code, seats }: TableInfo) {
  const people = seats.filter(({ claimed, bot }) => claimed || !bot);
  keepUntranslated([code, ...people.map(({ name }) => name)]);
}

export function keepUntranslated(more: string[]) {
  if (more.every((name) => names.has(name))) return;
  for (const name of more) names.add(name);
  const any = [...names]
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  pattern = new RegExp(`(^|[^\\p{L}\\p{N}])(${any.join("|")})(?![\\p{L}\\p{N}])`, "u");
}

/** An element that reads the same, with its names marked. Null if the text holds none. */
export function withNamesShielded(text: string): Element | null {
  // Every third part is a name.
  const parts = pattern ? text.split(pattern) : [];
  if (parts.length < 2) return null;
  // No stylesheet knows this element, and it keeps a sentence in one piece in a flex box.
  const sentence = document.createElement("sh-words");
  for (const [index, part] of parts.entries()) {
    if (index % 3 < 2) sentence.append(part);
    else {
      const name = sentence.appendChild(document.createElement("bdi"));
      name.setAttribute("translate", "no");
      name.append(part);
    }
  }
  sentence.normalize();
  return sentence;
}

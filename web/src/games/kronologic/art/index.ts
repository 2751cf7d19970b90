const FILES = import.meta.glob<string>("./*/*.svg", { eager: true, import: "default" });

/** The picture of a character or a place. On a board from a file, a name that we know keeps its own. */
export function picture(kind: "character" | "place", name: string): string {
  const file = name.toLowerCase().replaceAll(" ", "-");
  const known = FILES[`./babylon/${file}.svg`] ?? FILES[`./paris/${file}.svg`];
  return (known ?? FILES[`./plain/${kind}.svg`]) as string;
}

import { colorOf, statusOf } from "../lookup";
import { useTable } from "../table";
import type { CharacterView } from "../wire";
import { Picture } from "./Picture";

/** A character's face in a ring of their colour, sized by the font. */
export function Portrait({ character }: { character: CharacterView }) {
  const { view } = useTable();
  return (
    <span
      class="adv-portrait"
      data-stuck={statusOf(character) !== undefined}
      style={{ "--who": colorOf(view, character) }}
    >
      <Picture art={character.art} name={character.name} />
    </span>
  );
}

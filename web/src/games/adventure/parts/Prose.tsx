import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { plain, WORD } from "./search";

/** The beginnings of words to mark, while the journal is being searched. */
export const Sought = createContext<string[]>([]);

export function Marked({ text }: { text: string }) {
  const sought = useContext(Sought);
  if (sought.length === 0) return text;
  return text
    .split(new RegExp(`(${WORD.source})`, "u"))
    .map((part, index) =>
      sought.some((word) => plain(part).startsWith(word)) ? <mark key={index}>{part}</mark> : part,
    );
}

/** An author's text, in paragraphs. */
export function Prose({ text }: { text: string | string[] }) {
  const paragraphs = typeof text === "string" ? text.split(/\n\s*\n/) : text;
  return (
    <div class="adv-prose">
      {paragraphs.filter(Boolean).map((paragraph, index) => (
        <p key={index}>
          <Marked text={paragraph} />
        </p>
      ))}
    </div>
  );
}

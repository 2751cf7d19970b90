/** An author's text, in paragraphs. */
export function Prose({ text }: { text: string | string[] }) {
  const paragraphs = typeof text === "string" ? text.split(/\n\s*\n/) : text;
  return (
    <div class="adv-prose">
      {paragraphs.filter(Boolean).map((paragraph, index) => (
        <p key={index}>{paragraph}</p>
      ))}
    </div>
  );
}

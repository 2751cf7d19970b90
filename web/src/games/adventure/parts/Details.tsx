/** What a control's colours and badges say, in words for screen readers. */
export function Details({ of }: { of: (string | false | null | undefined)[] }) {
  const details = of.filter(Boolean);
  return details.length > 0 && <span class="sr-only">, {details.join(", ")}</span>;
}

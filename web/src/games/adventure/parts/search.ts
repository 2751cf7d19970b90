export const WORD = /[\p{L}\p{M}\p{N}]+/gu;

/** Letter case and accents do not matter to a search. */
export function plain(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

export function wordsOf(text: string): string[] {
  return plain(text).match(WORD) ?? [];
}

/** Whether each word of the search begins a word of the text. */
export function matches(text: string, search: string): boolean {
  const words = wordsOf(text);
  return wordsOf(search).every((sought) => words.some((word) => word.startsWith(sought)));
}

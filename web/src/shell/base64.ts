/** Bytes as letters, digits, "-" and "_", none of which a chat app takes for the end of a link. */

export function toBase64(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function fromBase64(text: string): Uint8Array {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

export const packJson = (data: object) => toBase64(new TextEncoder().encode(JSON.stringify(data)));

/** Null if the text was cut short, or never held an object. */
export function unpackJson(text: string): object | null {
  try {
    const data = JSON.parse(new TextDecoder().decode(fromBase64(text)));
    return typeof data === "object" ? data : null;
  } catch {
    return null;
  }
}

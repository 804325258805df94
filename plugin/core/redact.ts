/** A shorter key is a placeholder such as "x" or "none", whose letters occur in any good reply. */
const SHORTEST_SECRET = 8;
/** Below this, the ends of a key are all of it. */
const SHORTEST_MASKED = 12;

export function withoutKey(text: string, key: string): string {
  // Some JSON writers escape slashes.
  return key.length < SHORTEST_SECRET ? text : without(text, [key, key.replaceAll("/", "\\/")]);
}

/** Servers echo a refused key, whole or masked to its first and last few characters. */
export function errorWithoutKey(text: string, key: string): string {
  if (key.length >= SHORTEST_MASKED) return without(withoutKey(text, key), [key.slice(0, 8), key.slice(-4)]);
  if (key === "" || key.length >= SHORTEST_SECRET) return withoutKey(text, key);
  return text.replace(new RegExp(`(^|\\W)${key.replace(/\W/g, "\\$&")}(?!\\w)`, "g"), "$1…");
}

function without(text: string, parts: string[]): string {
  return parts.reduce((rest, part) => rest.replaceAll(part, "…"), text);
}

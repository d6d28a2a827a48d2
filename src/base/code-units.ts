// Reads the code units of text in loops that run over every character of a document.

export const SPACE_CODE = 32;

const { charCodeAt } = String.prototype;

/**
 * Does what `text.charCodeAt(index)` does. V8 has many inner forms of a string, and where it has seen more than four it
 * looks the method up afresh for each call. The same goes for `length`, so a loop should read that only once.
 */
export function codeUnitAt(text: string, index: number): number {
  return charCodeAt.call(text, index);
}

// Some letters have the same ink in some of their forms, as the Arabic alef maksura and the Persian yeh have at the end
// of a word. A reader tells them apart by the letters round them, and so does this file.
import type { ShownCharacter } from '../page/shown-page.js';

/** The number of neighbours that are looked at on each side of a letter. */
const CONTEXT_LENGTH = 8;

function keepLetters(text: string): string {
  return text.replace(/\P{L}/gu, '');
}

/** Counts how many times a text can be extended before it is no longer a part of `whole`. */
function countExtensions(whole: string, text: string, extensions: ((text: string) => string)[]): number {
  let extended = text;
  const count = extensions.findIndex((extend) => {
    extended = extend(extended);
    return !whole.includes(extended);
  });
  return count < 0 ? extensions.length : count;
}

/**
 * Gives each cluster, of the texts that have its ink, the one that stands among the same letters in `texts`. It never
 * gives a text whose ink is not on the page. `characters` are in the order in which they are read.
 */
export function resolveLookAlikes(characters: ShownCharacter[], texts: string[]): ShownCharacter[] {
  const letters = characters.map(({ text }) => keepLetters(text));
  let whole: string | undefined;
  return characters.map((character, index) => {
    const readings = character.ink?.forms.map(({ text }) => text) ?? [];
    if (new Set(readings.map(keepLetters)).size < 2) return character;
    const before = letters.slice(Math.max(0, index - CONTEXT_LENGTH), index).reverse();
    const after = letters.slice(index + 1, index + 1 + CONTEXT_LENGTH);
    const scores = readings.map(keepLetters).map((reading) => {
      whole ??= keepLetters(texts.join(''));
      const prepend = before.map((letter) => (text: string) => letter + text);
      const append = after.map((letter) => (text: string) => text + letter);
      return countExtensions(whole, reading, prepend) + countExtensions(whole, reading, append);
    });
    const text = readings[scores.indexOf(Math.max(...scores))] as string;
    letters[index] = keepLetters(text);
    return { ...character, text };
  });
}

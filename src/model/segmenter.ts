// The one rule for where words start and end. The truth's word boxes, the counts in metadata and the scorer all use it.

import { codeUnitAt, SPACE_CODE } from '../base/code-units.js';

/**
 * The characters that are each a word of their own, as the inside of a character class: Han, kana with the sign that
 * lengthens a vowel, Bopomofo, and the Thai signs of abbreviation and repetition.
 */
const SINGLE_CHARACTER_WORD =
  '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\u30fc\\uff70\\p{sc=Bopomofo}\\u0e2f\\u0e46';

/** What stays with such a character: a combining mark, a variation selector, or the voicing mark of half-width kana. */
const ATTACHED_MARKS = '[\\p{M}\\uff9e\\uff9f]*';

/**
 * Only a dictionary can find the words of Thai, and no two agree. So the unit is a consonant with the vowel that is
 * written before it and the vowels and marks that follow it, which no reader would divide.
 */
const THAI_CLUSTER =
  '[\\u0e40-\\u0e44]*[\\u0e01-\\u0e2e][\\u0e30-\\u0e3a\\u0e45\\u0e47-\\u0e4e]*|[\\u0e40-\\u0e44]+';
const THAI_CLUSTER_START = '\\u0e01-\\u0e2e\\u0e40-\\u0e44';

/**
 * Makes a global pattern that matches each word. White space always separates words. `separators` adds more, as the
 * inside of a character class, and `boundary` is a pattern that a word may not run into.
 */
export function createWordPattern(separators = '', boundary?: string): RegExp {
  const character = `[^\\s${separators}${SINGLE_CHARACTER_WORD}${THAI_CLUSTER_START}]`;
  const guarded = boundary ? `(?:(?!${boundary})${character})` : character;
  return new RegExp(`[${SINGLE_CHARACTER_WORD}]${ATTACHED_MARKS}|${THAI_CLUSTER}|${guarded}+`, 'gu');
}

/** Matches each word of the truth. */
export const WORD_PATTERN = createWordPattern();

/** In text that this does not match, only ordinary spaces separate the words, so they can be found much faster. */
export const RARE_BOUNDARY = /[^\S ]|[\u0e01-\u0e5b\u2e80-\uffff]/;

/** Matches a letter or a stop of Chinese, Japanese or Thai. A line may break beside one with no space, and that cuts no word. */
export const UNSPACED_CHARACTER = new RegExp(
  `[${SINGLE_CHARACTER_WORD}\\u0e01-\\u0e3a\\u0e40-\\u0e4f\\u3001-\\u303f\\u30fb\\u30fc\\uff01-\\uff70]`,
  'u',
);

/** Matches a letter or a mark of Chinese, Japanese or Thai. It is never in one word with a Latin letter or a digit. */
export const UNSPACED_LETTER = new RegExp(`[${SINGLE_CHARACTER_WORD}\\u0e01-\\u0e3a\\u0e40-\\u0e4e]`, 'u');

export function countWords(text: string): number {
  if (RARE_BOUNDARY.test(text)) return text.match(WORD_PATTERN)?.length ?? 0;
  let count = 0;
  let previous = SPACE_CODE;
  for (let index = 0, { length } = text; index < length; index++) {
    const code = codeUnitAt(text, index);
    if (previous === SPACE_CODE && code !== SPACE_CODE) count++;
    previous = code;
  }
  return count;
}

/** Divides a text after some of its words. The white space between the two parts is dropped. */
export function splitAfterWords(text: string, wordCount: number): [head: string, tail: string] {
  const tailStart = [...text.matchAll(WORD_PATTERN)][wordCount]?.index ?? text.length;
  return [text.slice(0, tailStart).trimEnd(), text.slice(tailStart)];
}

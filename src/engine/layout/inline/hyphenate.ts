// Hyphenates a word at the end of a line, by Liang's patterns for American English.

import { createRequire } from 'node:module';
import { SOFT_HYPHEN } from '../../../model/characters.js';
import type { TextFragment } from '../../../model/layout/text.js';
import { createFragment } from '../fragments.js';
import { type Chunk, createChunk } from './chunks.js';

const require = createRequire(import.meta.url);

/** Few documents are hyphenated, so the patterns are loaded on first use. */
function loadHyphenator(): typeof import('hyphen/en-us/index.js').default {
  return require('hyphen/en-us/index.js');
}

/** Letters and a compound's hyphens, with any punctuation round them. A number or an address is never hyphenated. */
const PLAIN_WORD = /^\p{P}*\p{L}{2,}(?:-\p{L}{2,})*\p{P}*$/u;

/** Lists the positions where a word may be broken, from the last to the first. A compound breaks only after its hyphens. */
function listHyphenationPoints(word: string): number[] {
  const syllables = word.includes('-')
    ? word.split(/(?<=\p{L}-)(?=\p{L})/u)
    : loadHyphenator().hyphenateSync(word, { html: false }).split(SOFT_HYPHEN);
  const points: number[] = [];
  let position = word.length;
  for (const syllable of syllables.slice(1).reverse()) {
    position -= syllable.length;
    points.push(position);
  }
  return points;
}

/** Splits a word into the longest start that fits and the rest, if it can. Links, marks, keys and values stay whole. */
export function hyphenateChunk(
  chunk: Chunk,
  availableWidth: number,
): [start: Chunk, rest: Chunk] | undefined {
  if (chunk.fragments.length !== 1) return undefined;
  const { text, runStyle } = chunk.fragments[0] as TextFragment;
  if (runStyle.inline || !PLAIN_WORD.test(text) || !runStyle.face.hasGlyphsFor('-')) return undefined;
  for (const point of listHyphenationPoints(text)) {
    const letters = createFragment(text.slice(0, point), runStyle);
    const hasTypedHyphen = letters.text.endsWith('-');
    const start = createChunk(hasTypedHyphen ? [letters] : [letters, createFragment('-', runStyle)]);
    if (start.width > availableWidth) continue;
    const rest = createChunk([createFragment(text.slice(point), runStyle)]);
    return [
      { ...start, forcedEnding: hasTypedHyphen ? 'tight' : 'hyphen' },
      { ...chunk, fragments: rest.fragments, width: rest.width },
    ];
  }
  return undefined;
}

// Puts a page's glyphs together as words, in the order in which they are painted, and notes what parts each from the last.
import type { Glyph } from '../page-text.js';

/** Some text on one baseline. Lengths are in points, and are measured as a reader of the text sees them. */
export interface Span {
  text: string;
  left: number;
  right: number;
  baseline: number;
  size: number;
  /** Grows with the order of painting. */
  order: number;
}

/** A `space` is a glyph, a `number` is in a TJ array, and a `move` is an operator of its own. */
export type Separator = 'space' | 'number' | 'move';

export interface Word extends Span {
  /** What parts it from the word before, if that was painted just to its left, and their distance in ems. */
  gap?: { separator: Separator; ems: number };
  /** The number of its glyphs after the first that are not where the one before ends, and that start a text object. */
  kernedGlyphs: number;
  movedGlyphs: number;
}

// These lengths are in ems.
const MIN_WORD_GAP = 0.1;
const MAX_WORD_GAP = 1;
const MIN_KERN = 0.008;
/** An accent goes back over its letter by less than this. */
const MAX_STEP_BACK = 1.2;
const MAX_BASELINE_SHIFT = 0.2;

function getPaintOrder({ object }: Glyph): number {
  return object.painted?.order ?? 0;
}

function findSeparator(previous: Glyph, next: Glyph, hasSpace: boolean): Separator {
  if (hasSpace || previous.object.painted?.blanksBefore !== next.object.painted?.blanksBefore) return 'space';
  return previous.object === next.object ? 'number' : 'move';
}

/** The glyphs all have to be turned the same way. */
export function findWords(glyphs: readonly Glyph[]): Word[] {
  const words: Word[] = [];
  let previous: Glyph | undefined;
  let hasSpace = false;
  for (const glyph of glyphs.toSorted((a, b) => getPaintOrder(a) - getPaintOrder(b) || a.start - b.start)) {
    const { character, start, end, baseline, object } = glyph;
    if (character === ' ') {
      hasSpace = true;
      continue;
    }
    const last = words.at(-1);
    const isOnLine = last && Math.abs(baseline - last.baseline) < MAX_BASELINE_SHIFT * last.size;
    const ems = isOnLine ? (start - last.right) / last.size : Infinity;
    if (last && !hasSpace && ems < MIN_WORD_GAP && ems > -MAX_STEP_BACK) {
      last.text += character;
      last.right = Math.max(last.right, end);
      if (object !== previous?.object) last.movedGlyphs++;
      else if (ems > MIN_KERN) last.kernedGlyphs++;
    } else {
      const gap =
        previous && ems > 0 && ems < MAX_WORD_GAP
          ? { separator: findSeparator(previous, glyph, hasSpace), ems }
          : undefined;
      words.push({
        text: character,
        left: start,
        right: end,
        baseline,
        size: object.size,
        order: words.length,
        gap,
        kernedGlyphs: 0,
        movedGlyphs: 0,
      });
    }
    previous = glyph;
    hasSpace = false;
  }
  return words;
}

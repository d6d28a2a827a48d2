// Makes a renderer start a new run, which it places exactly and across which it forms no ligature.
import { TWIP } from '../../../model/layout/page.js';
import type { RunStyle } from '../../../model/layout/text.js';

const LONGEST_EXACT = { points: 250, ems: 30 };

/** The greatest length of text, in points, over which LibreOffice's rounding leaves no gap that looks like a space. */
export function findLongestExactWidth({ size }: RunStyle): number {
  return Math.min(LONGEST_EXACT.points, LONGEST_EXACT.ems * size);
}

/**
 * Returns a function that gives the letter spacing for one fragment after another. A twip of spacing cannot be seen,
 * but it makes the fragment a run of its own. The sign alternates, so that the spacings do not add up.
 */
export function createAlternatingSpacing(): () => number {
  let count = 0;
  return () => (count++ % 2 ? -TWIP : TWIP);
}

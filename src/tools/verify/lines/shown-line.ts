// Finds the characters that a page shows for one line of the truth, and measures the line that they make.
import type { Box } from '../../../base/geometry.js';
import { roundToHundredths } from '../../../base/numbers.js';
import { BASELINE_SHARE } from '../../../model/layout/text.js';
import { POSITION_TOLERANCE } from '../findings.js';
import { isSpacing, type ShownCharacter } from '../page/shown-page.js';
import { joinCharacters } from '../page/text.js';
import { findBaseline } from '../truth/lines.js';
import type { CharacterPool } from './character-pool.js';
import type { ExpectedLine } from './expected-page.js';

/** How far outside its box, in points, a line looks for its characters. It is less than the padding between two cells' text. */
const SEARCH_MARGIN = 4;

interface ShownLine {
  text: string;
  box: Box;
}

function countAccents(text: string): number {
  return text.normalize('NFD').match(/\p{M}/gu)?.length ?? 0;
}

export function claimLineCharacters(
  { line: { text, box }, scriptText }: ExpectedLine,
  pool: CharacterPool,
): ShownCharacter[] {
  // In a low line, a subscript's origin is so near the bottom that it leaves the box if the line stands a little low.
  const bottom = box[3] + (scriptText.length > 0 ? POSITION_TOLERANCE : 0);
  const characters = pool.claim([box[0], box[1], box[2], bottom], SEARCH_MARGIN);
  if (countAccents(text) <= countAccents(joinCharacters(characters))) return characters;
  // The origin of an accent may lie above or below its letter's line.
  const tallerBox: Box = [box[0], box[1] - SEARCH_MARGIN, box[2], box[3] + SEARCH_MARGIN];
  const accents = pool.claim(tallerBox, SEARCH_MARGIN, (character) => !isSpacing(character));
  return [...characters, ...accents];
}

/** Gives some characters a box in the way that the truth does. A page does not show a line's height, so that is given. */
export function measureCharacters(characters: ShownCharacter[], baseline: number, height: number): ShownLine {
  const spacing = characters.filter(isSpacing);
  const measured = spacing.length > 0 ? spacing : characters;
  let left = Infinity;
  let right = -Infinity;
  for (const character of measured) {
    left = Math.min(left, character.left);
    right = Math.max(right, character.right);
  }
  const top = baseline - BASELINE_SHARE * height;
  return {
    text: joinCharacters(characters),
    box: [left, top, right, top + height].map(roundToHundredths) as Box,
  };
}

/** The line is put at the baseline of whichever character is furthest from the truth's, so that one stray character shows. */
export function measureShownLine(
  { line: { box }, scriptText }: ExpectedLine,
  characters: ShownCharacter[],
): ShownLine {
  const expectedBaseline = findBaseline(box);
  const measureError = ({ baseline }: ShownCharacter) => Math.abs(baseline - expectedBaseline);
  // As many characters as there are superscripts and subscripts are meant to be off the baseline.
  const furthestFirst = characters.filter(isSpacing).sort((a, b) => measureError(b) - measureError(a));
  const furthest = furthestFirst[scriptText.length];
  return measureCharacters(characters, furthest?.baseline ?? expectedBaseline, box[3] - box[1]);
}

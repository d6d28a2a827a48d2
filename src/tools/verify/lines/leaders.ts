// Sets the leaders of a line's tabs apart from its text. Each renderer chooses how many characters a leader has.
import type { Box } from '../../../base/geometry.js';
import type { TruthLine } from '../../../model/truth.js';
import { POSITION_TOLERANCE } from '../findings.js';
import { findMiddle, isSpacing, type ShownCharacter } from '../page/shown-page.js';

/** A leader may stop short of each end of its gap by a space and one character, which is less than this many ems. */
const LARGEST_SHORTFALL = 1.3;

/** In points. Each character of a leader starts within this distance of the end of the one before it. */
const JOIN_TOLERANCE = 0.1;

export interface LineWithoutLeaders {
  characters: ShownCharacter[];
  /** The box that those characters should fill. It is narrower than the line's if that starts or ends with a leader. */
  box: Box;
  fault?: string;
}

/** Narrows a line's upright box to its text, by leaving out the tabs at its ends. */
export function findTextBox({ text, tabs }: TruthLine, box: Box, isRightToLeft = false): Box {
  if (!tabs) return box;
  const opening = tabs.findLast(({ offset }) => offset === 0);
  const closing = tabs.find(({ offset }) => offset === text.length);
  const [onLeft, onRight] = isRightToLeft ? [closing, opening] : [opening, closing];
  return [onLeft?.right ?? box[0], box[1], onRight?.left ?? box[2], box[3]];
}

function countOpening(characters: string[], wanted: string): number {
  const index = characters.findIndex((character) => character !== wanted);
  return index < 0 ? characters.length : index;
}

export function removeLeaders(
  line: TruthLine,
  shown: ShownCharacter[],
  isRightToLeft = false,
): LineWithoutLeaders {
  const { text, tabs = [] } = line;
  const result: LineWithoutLeaders = { characters: shown, box: findTextBox(line, line.box, isRightToLeft) };
  for (const { offset, left, right, leader } of tabs) {
    if (!leader) continue;
    // An accent's origin may lie among the first characters of the leader.
    const accents = result.characters.filter((character) => !isSpacing(character));
    const characters = result.characters.filter(isSpacing).sort((a, b) => a.left - b.left);
    const row = findRow(characters, leader, left, right);
    removeOverrun(characters, row.end);
    // The text beside the gap may itself end or start with the leader's character.
    const before = countOpening([...text.slice(0, offset).replaceAll(' ', '')].reverse(), leader);
    const after = countOpening([...text.slice(offset).replaceAll(' ', '')], leader);
    const start = row.start + (isRightToLeft ? after : before);
    const end = row.end - (isRightToLeft ? before : after);
    const leaderCharacters = characters.splice(start, Math.max(0, end - start));
    result.characters = [...characters, ...accents];

    const allowance = LARGEST_SHORTFALL * (characters[0]?.size ?? 0) + POSITION_TOLERANCE;
    const covered = (leaderCharacters.at(-1)?.right ?? 0) - (leaderCharacters[0]?.left ?? 0);
    if (Math.abs(right - left - covered) > 2 * allowance) result.fault = 'the leader does not fill its gap';
  }
  return result;
}

/** Finds the unbroken row of one character that reaches into a gap, as a range of indexes. */
function findRow(characters: ShownCharacter[], character: string, left: number, right: number) {
  const isInGap = (shown: ShownCharacter) => findMiddle(shown) > left && shown.left < right;
  let start = characters.findIndex((shown) => shown.text === character && isInGap(shown));
  if (start < 0) return { start: 0, end: 0 };
  let end = start;
  while (characters[start - 1]?.text === character) start--;
  while (characters[end]?.text === character) end++;
  return { start, end };
}

/**
 * In LibreOffice 25.2 and later, rounding adds up along a long leader, which can then run on under the character after
 * its gap, which is at `nextIndex`. This removes those that go on with the row and start under that character.
 */
function removeOverrun(characters: ShownCharacter[], nextIndex: number): void {
  let last = characters[nextIndex - 1];
  const next = characters[nextIndex];
  while (last && next) {
    const following = characters[nextIndex + 1];
    if (following?.text !== last.text || Math.abs(following.left - last.right) > JOIN_TOLERANCE) return;
    if (following.left >= next.right - JOIN_TOLERANCE) return;
    [last] = characters.splice(nextIndex + 1, 1);
  }
}

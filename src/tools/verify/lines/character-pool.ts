// Shares the characters of a page out among the lines and frames of the truth. Each character is claimed only once.
import type { Box, Transform } from '../../../base/geometry.js';
import { RIGHT_TO_LEFT_CHARACTER } from '../../../model/scripts.js';
import { POSITION_TOLERANCE } from '../findings.js';
import { findMiddle, type ShownCharacter } from '../page/shown-page.js';
import { transformCharacter } from '../page/transform.js';

/** A character runs along a turned line if their directions differ by no more than this many degrees. */
const MAX_ANGLE_ERROR = 1;

/** `margin` widens the box to the left and to the right. */
export function hasOriginIn({ left, baseline }: ShownCharacter, box: Box, margin: number): boolean {
  return baseline > box[1] && baseline <= box[3] && left >= box[0] - margin && left <= box[2] + margin;
}

/** How far the middle of a character is to the left or the right of a box. */
function measureDistance(character: ShownCharacter, box: Box): number {
  const middle = findMiddle(character);
  return Math.max(0, box[0] - middle, middle - box[2]);
}

export class CharacterPool {
  readonly #characters: ShownCharacter[];
  readonly #lineBoxes: Box[];
  readonly #claimed = new Set<ShownCharacter>();

  /** `lineBoxes` are those of all the upright lines that will claim characters. */
  constructor(characters: ShownCharacter[], lineBoxes: Box[] = []) {
    this.#characters = characters;
    this.#lineBoxes = lineBoxes;
  }

  /** The lines of narrow cells are within each other's margins, and one must not take the characters of the next. */
  #belongsToOtherLine(character: ShownCharacter, box: Box): boolean {
    const distance = measureDistance(character, box);
    const isNearer = (other: Box) =>
      hasOriginIn(character, other, Infinity) && measureDistance(character, other) < distance;
    return distance > 0 && this.#lineBoxes.some(isNearer);
  }

  /** Claims the characters whose origins are in a box, or within `margin` points to either side of it. */
  claim(box: Box, margin: number, isWanted?: (character: ShownCharacter) => boolean): ShownCharacter[] {
    const characters = this.#characters.filter(
      (character) =>
        hasOriginIn(character, box, margin) &&
        !this.#claimed.has(character) &&
        !this.#belongsToOtherLine(character, box) &&
        (isWanted?.(character) ?? true),
    );
    for (const character of characters) this.#claimed.add(character);
    return characters;
  }

  /** Claims the characters that `transform` sets upright in `box`, and returns them as they are after the transform. */
  claimTurned({ transform, box }: { transform: Transform; box: Box }): ShownCharacter[] {
    const uprightCharacters: ShownCharacter[] = [];
    for (const character of this.listUnclaimed()) {
      const upright = transformCharacter(transform, character);
      if (Math.abs(upright.angle) > MAX_ANGLE_ERROR || !hasOriginIn(upright, box, POSITION_TOLERANCE))
        continue;
      this.#claimed.add(character);
      uprightCharacters.push(upright);
    }
    return uprightCharacters;
  }

  /** Whether the page has a right-to-left character at the height of a box, in any line. */
  hasRightToLeftTextBeside(box: Box): boolean {
    return this.#characters.some(
      (character) => RIGHT_TO_LEFT_CHARACTER.test(character.text) && hasOriginIn(character, box, Infinity),
    );
  }

  listUnclaimed(): ShownCharacter[] {
    return this.#characters.filter((character) => !this.#claimed.has(character));
  }
}

// What a rendered page shows. All lengths are in points, measured from the top left of the page.
import {
  type Box,
  composeTransforms,
  createRotation,
  createTranslation,
  findBoundingBox,
  listCorners,
  type Polygon,
  transformPolygon,
} from '../../../base/geometry.js';
import type { ClusterForm } from '../forms/typeset.js';

/** How far a character's box reaches above and below its baseline, in ems. */
const ASCENT = 0.9;
const DESCENT = 0.25;

/** The text of a glyph that cannot be identified. */
export const REPLACEMENT_CHARACTER = '\ufffd';

/** One character on a page. White space is not listed. */
export interface ShownCharacter {
  text: string;
  /** The horizontal position of the glyph's origin. */
  left: number;
  /** Where the glyph's advance ends. */
  right: number;
  /** The vertical position of the glyph's origin. */
  baseline: number;
  /** The direction of the baseline, in degrees clockwise. */
  angle: number;
  /** The axis-aligned box round the glyph's advance and the font's height. */
  box: Box;
  /** The font size. */
  size: number;
  /** Whether PDFium reports white space just before the character, which it takes from the file or infers from a gap. */
  followsSpace: boolean;
  /** Present for a cluster that was read by its ink. `forms` are those that have that ink. */
  ink?: { forms: ClusterForm[]; isClipped: boolean };
  /** Set for a glyph that cannot be read, because its font is not installed. */
  isUnread?: true;
}

export interface ShownPage {
  width: number;
  height: number;
  /** In the order in which PDFium reports them, which follows the order of painting. Right-to-left letters are as they are read. */
  characters: ShownCharacter[];
  pictures: Polygon[];
}

/** Reads one page of a file. Pages count from 1. */
export type PageReader = (pageNumber: number) => ShownPage;

/** Whether a character advances along its line. A combining mark, such as an accent, does not. */
export function isSpacing({ text, ink }: ShownCharacter): boolean {
  return ink !== undefined || !/\p{M}/u.test(text);
}

/** The horizontal position of a character's middle. An accent's own width says nothing of that, so its origin is taken. */
export function findMiddle(character: ShownCharacter): number {
  return isSpacing(character) ? (character.left + character.right) / 2 : character.left;
}

/** Nothing can be said of the text of some characters if one of them is in a font that is not installed. */
export function isAnyUnread(characters: readonly ShownCharacter[]): boolean {
  return characters.some(({ isUnread }) => isUnread);
}

/** Makes a character that has the box which an advance of so many ems gives it. */
export function createCharacter(
  place: Omit<ShownCharacter, 'text' | 'box' | 'right'>,
  text: string,
  advance: number,
): ShownCharacter {
  const { left, baseline, angle, size } = place;
  const uprightCorners = listCorners([0, -ASCENT * size, advance * size, DESCENT * size]);
  const toPage = composeTransforms(createRotation(angle), createTranslation(left, baseline));
  const box = findBoundingBox(transformPolygon(toPage, uprightCorners));
  return { ...place, text, box, right: box[2] };
}

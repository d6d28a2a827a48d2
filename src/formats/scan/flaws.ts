// The flaws of copiers, fax machines and bilevel scanners. Each function changes a gray raster in place. None of them
// hides a character, or adds a mark that could be read as one.
import type { Box } from '../../base/geometry.js';
import { Random } from '../../base/random/stream.js';
import { isWhite } from '../raster/pixel-words.js';
import type { Raster } from '../raster/raster.js';

const WHITE = 255;

/** Each square with sides of `spacing` points has at most one speck, with a chance that is drawn for the page. */
const SPECKS = { spacing: 20, chance: { min: 0.04, max: 0.3 }, radius: { min: 0.25, max: 0.6 } };

/** The points that specks and the dark edge keep from all that the truth lists. */
const CLEARANCE = 3;

/** Patches where the toner has not taken. They lack so little of it that only a hairline breaks there. */
const WEAK_PATCHES = { squarePointsEach: 16, side: 1.2, loss: 0.27 };

/** In points. */
const DARK_EDGE_WIDTH = { min: 4, max: 14 };

/** A copier's streaks are so many points wide, and take this share of the light. */
const DRUM_STREAK = { width: { min: 0.6, max: 2.5 }, loss: { min: 0.06, max: 0.14 } };

/** The chances that a line of a fax slips to the side, and that the next line is back in its place. */
const JITTER_CHANCE = { start: 0.07, end: 0.5 };

/** Where the flaws of one page go. */
export interface FlawContext {
  pixelsPerPoint: number;
  /** The boxes of the lines and frames of the truth, in the points of the raster. */
  contentBoxes: Box[];
  random: Random;
}

export function addSpecks(
  { width, height, pixels }: Raster,
  { pixelsPerPoint, contentBoxes, random }: FlawContext,
): void {
  const { spacing } = SPECKS;
  const chance = random.between(SPECKS.chance.min, SPECKS.chance.max);
  for (let top = 0; top + spacing < height / pixelsPerPoint; top += spacing) {
    for (let left = 0; left + spacing < width / pixelsPerPoint; left += spacing) {
      if (!random.chance(chance)) continue;
      // The speck stays in the middle of its square, so that no two come together.
      const x = left + spacing * random.between(0.2, 0.8);
      const y = top + spacing * random.between(0.2, 0.8);
      const radius = random.between(SPECKS.radius.min, SPECKS.radius.max) * pixelsPerPoint;
      const isNear = (box: Box) => Math.max(box[0] - x, x - box[2], box[1] - y, y - box[3]) < CLEARANCE;
      if (contentBoxes.some(isNear)) continue;
      const centreX = x * pixelsPerPoint;
      const centreY = y * pixelsPerPoint;
      for (let row = Math.ceil(centreY - radius); row <= centreY + radius; row++) {
        const halfChord = Math.sqrt(Math.max(0, radius * radius - (row - centreY) * (row - centreY)));
        const start = row * width + centreX;
        pixels.fill(0, Math.round(start - halfChord), Math.round(start + halfChord));
      }
    }
  }
}

export function addWeakPatches(
  { width, height, pixels }: Raster,
  { pixelsPerPoint, random }: FlawContext,
): void {
  const side = Math.round(WEAK_PATCHES.side * pixelsPerPoint);
  const count = (width * height) / (pixelsPerPoint * pixelsPerPoint * WEAK_PATCHES.squarePointsEach);
  // Each patch has its own square of a grid, so that no pixel loses toner twice.
  const columns = Math.floor(width / side);
  const squareCount = columns * Math.floor(height / side);
  const longestStep = Math.round((2 * squareCount) / count);
  for (let top = 0; top + side <= height; top += side) {
    if (isWhite(pixels.subarray(top * width, (top + side) * width))) continue;
    for (
      let square = random.whole(0, longestStep - 1);
      square < columns;
      square += random.whole(1, longestStep)
    )
      weakenSquare(pixels, top * width + square * side, side, width);
  }
}

function weakenSquare(pixels: Uint8Array, corner: number, side: number, width: number): void {
  for (let start = corner; start < corner + side * width; start += width) {
    for (let index = start; index < start + side; index++) {
      const level = pixels[index] as number;
      if (level !== WHITE) pixels[index] = WHITE - (WHITE - level) * (1 - WEAK_PATCHES.loss);
    }
  }
}

/** Darkens the left or the right edge of an upright sheet, where it did not lie flat on the glass. */
export function addDarkEdge(
  { width, height, pixels }: Raster,
  { pixelsPerPoint, contentBoxes, random }: FlawContext,
): void {
  const isLeft = random.chance(0.5);
  const margin = contentBoxes.reduce(
    (least, [left, , right]) => Math.min(least, isLeft ? left : width / pixelsPerPoint - right),
    Infinity,
  );
  const widest = Math.min(random.between(DARK_EDGE_WIDTH.min, DARK_EDGE_WIDTH.max), margin - CLEARANCE);
  const atTop = widest * random.between(0.3, 1);
  const atBottom = widest * random.between(0.3, 1);
  for (let row = 0; row < height; row++) {
    const edgeWidth = (atTop + ((atBottom - atTop) * row) / height) * pixelsPerPoint;
    for (let distance = 0; distance < edgeWidth; distance++) {
      const index = row * width + (isLeft ? distance : width - 1 - distance);
      pixels[index] = (pixels[index] as number) * Math.max(0, 1 - (edgeWidth - distance) / 2);
    }
  }
}

function darkenColumn({ width, pixels }: Raster, column: number, loss: number): void {
  for (let index = column; index < pixels.length; index += width)
    pixels[index] = (pixels[index] as number) * (1 - loss);
}

/** Adds the faint streaks that a worn drum leaves down each page of a scan. */
export function addDrumStreaks(raster: Raster, seed: number, pixelsPerPoint: number): void {
  const random = new Random(seed, 'streaks');
  const count = random.whole(1, 4);
  for (let streak = 0; streak < count; streak++) {
    const width = Math.ceil(random.between(DRUM_STREAK.width.min, DRUM_STREAK.width.max) * pixelsPerPoint);
    const left = chooseStreakColumn(raster, streak, count, random);
    const loss = random.between(DRUM_STREAK.loss.min, DRUM_STREAK.loss.max);
    for (let column = left; column < left + width; column++) darkenColumn(raster, column, loss);
  }
}

/** Adds the black lines, one pixel wide, that dust on a fax machine's sensor draws down each page. */
export function addSensorStreaks(raster: Raster, seed: number): void {
  const random = new Random(seed, 'streaks');
  const count = random.whole(1, 2);
  for (let streak = 0; streak < count; streak++)
    darkenColumn(raster, chooseStreakColumn(raster, streak, count, random), 1);
}

/** Each streak has its own part of the page's width, so that two never lie together. */
function chooseStreakColumn({ width }: Raster, streak: number, count: number, random: Random): number {
  return Math.floor(((streak + random.between(0.05, 0.85)) * width) / count);
}

/** Returns the pixels by which each line of a fax lies to the right of its place, because the paper is fed unevenly. */
export function listLineShifts(seed: number, pageNumber: number, lineCount: number): number[] {
  const random = new Random(seed, pageNumber, 'jitter');
  let shift = 0;
  return Array.from({ length: lineCount }, () => {
    if (shift !== 0) shift = random.chance(JITTER_CHANCE.end) ? 0 : shift;
    else if (random.chance(JITTER_CHANCE.start)) shift = random.pick([-1, 1]);
    return shift;
  });
}

/** Moves each line of a fax to the right by its number of pixels. */
export function shiftLines({ width, height, pixels }: Raster, rowsPerLine: number, shifts: number[]): void {
  for (let row = 0; row < height; row++) {
    const shift = shifts[Math.floor(row / rowsPerLine)] ?? 0;
    const line = pixels.subarray(row * width, (row + 1) * width);
    if (shift !== 0) line.copyWithin(Math.max(shift, 0), Math.max(-shift, 0));
  }
}

/** Gives the rows of each of a fax's lines their mean. */
export function mergeRowsIntoLines({ width, height, pixels }: Raster, rowsPerLine: number): void {
  for (let top = 0; top + rowsPerLine <= height; top += rowsPerLine) {
    const start = top * width;
    const end = start + rowsPerLine * width;
    if (isWhite(pixels.subarray(start, end))) continue;
    averageRows(pixels, start | 0, width | 0, rowsPerLine | 0);
    for (let row = start + width; row < end; row += width) pixels.copyWithin(row, start, start + width);
  }
}

/** Writes the mean of some rows into the first of them, which begins at `start`. */
function averageRows(pixels: Uint8Array, start: number, width: number, rowCount: number): void {
  const end = start + rowCount * width;
  // A multiplication by this and a shift is quicker than a division.
  const reciprocal = Math.ceil(65536 / rowCount) | 0;
  for (let first = start; first < start + width; first++) {
    let total = 0;
    for (let index = first; index < end; index += width) total += pixels[index] as number;
    pixels[first] = (total * reciprocal) >> 16;
  }
}

// What a phone's photograph has beyond a scan: the desk round the sheet, the warm colour of a lamp, and a soft shadow.
import type { Polygon } from '../../base/geometry.js';
import { clamp } from '../../base/numbers.js';
import type { Random } from '../../base/random/stream.js';
import type { Raster } from '../raster/raster.js';

/** The shares of red, green and blue that oak, walnut, beech, slate and a green mat reflect. */
const DESK_COLORS = [
  [0.72, 0.55, 0.38],
  [0.42, 0.3, 0.22],
  [0.82, 0.7, 0.54],
  [0.33, 0.35, 0.39],
  [0.3, 0.42, 0.36],
] as const;

/** The desk's brightness wanders from row to row by up to `step`, and within `range`, as shares of its mean. */
const GRAIN = { step: 0.025, range: 0.1 };

/** The shares of the lamp's blue that are missing. Green lacks a part of that. */
const WARMTH = { min: 0.07, max: 0.2, greenShare: 0.35 };

/** The level of the brightest paper, as a share of white. */
const EXPOSURE = { min: 0.88, max: 0.98 };

/** The shadow of the hand takes this share of the light, and fades over this share of the page's width. */
const HAND_SHADOW = { loss: { min: 0.05, max: 0.2 }, fade: { min: 0.2, max: 0.5 } };

/** Gains are fixed-point numbers in which this is 1. The product of two gains and a level still fits in 31 bits. */
const GAIN_ONE = 1024;
const PRODUCT_BITS = 20;

/** Returns the light on each diagonal of the picture. A shadow with a soft edge covers those at one end. */
function createHandShadow({ width, height }: Raster, random: Random): Int32Array {
  const length = width + height;
  const edge = length * random.between(0.45, 0.8);
  const fade = width * random.between(HAND_SHADOW.fade.min, HAND_SHADOW.fade.max);
  const loss = random.between(HAND_SHADOW.loss.min, HAND_SHADOW.loss.max);
  const light = Int32Array.from({ length }, (_, diagonal) => {
    const depth = clamp((diagonal - edge) / fade + 0.5, 0, 1);
    return GAIN_ONE * (1 - loss * depth * depth * (3 - 2 * depth));
  });
  return random.chance(0.5) ? light.reverse() : light;
}

/** Returns the columns at which a row enters and leaves a convex outline. Both are 0 if it misses the outline. */
function findSpan(outline: Polygon, y: number, width: number): [number, number] {
  const crossings = outline.flatMap(([x0, y0], index) => {
    const [x1, y1] = outline[(index + 1) % outline.length] as [number, number];
    return y0 <= y === y1 <= y ? [] : clamp(Math.round(x0 + ((y - y0) * (x1 - x0)) / (y1 - y0)), 0, width);
  });
  return crossings.length === 0 ? [0, 0] : [Math.min(...crossings), Math.max(...crossings)];
}

/** This and the next two functions light one pixel for each of the `gains`, from the pixel `first` on. */
function lightGray(
  source: Uint8Array,
  target: Uint8Array,
  first: number,
  gains: Int32Array,
  green: number,
): void {
  for (let index = 0; index < gains.length; index++)
    target[first + index] =
      ((source[first + index] as number) * (gains[index] as number) * green) >> PRODUCT_BITS;
}

function tintGray(
  source: Uint8Array,
  target: Uint8Array,
  first: number,
  gains: Int32Array,
  red: number,
  green: number,
  blue: number,
): void {
  for (let index = 0, offset = 3 * first; index < gains.length; index++, offset += 3) {
    const level = Math.imul(source[first + index] as number, gains[index] as number);
    target[offset] = Math.imul(level, red) >> PRODUCT_BITS;
    target[offset + 1] = Math.imul(level, green) >> PRODUCT_BITS;
    target[offset + 2] = Math.imul(level, blue) >> PRODUCT_BITS;
  }
}

function tintColor(
  source: Uint8Array,
  target: Uint8Array,
  first: number,
  gains: Int32Array,
  red: number,
  green: number,
  blue: number,
): void {
  for (let index = 0, offset = 3 * first; index < gains.length; index++, offset += 3) {
    const gain = gains[index] as number;
    target[offset] = Math.imul(source[offset] as number, Math.imul(gain, red)) >> PRODUCT_BITS;
    target[offset + 1] = Math.imul(source[offset + 1] as number, Math.imul(gain, green)) >> PRODUCT_BITS;
    target[offset + 2] = Math.imul(source[offset + 2] as number, Math.imul(gain, blue)) >> PRODUCT_BITS;
  }
}

/**
 * Lights a picture, which is white outside the sheet, and writes it to `target`. That may have three channels where the
 * picture has one. `sheetOutline` is in pixels.
 */
export function lightSheetOnDesk(
  picture: Raster,
  sheetOutline: Polygon,
  random: Random,
  target: Raster,
): void {
  const { width, height, channels, pixels } = picture;
  const exposure = random.between(EXPOSURE.min, EXPOSURE.max);
  const warmth = random.between(WARMTH.min, WARMTH.max);
  const lamp = [1, 1 - WARMTH.greenShare * warmth, 1 - warmth].map((share) => share * exposure);
  const desk = random.pick(DESK_COLORS).map((share, channel) => share * (lamp[channel] as number));
  const light = createHandShadow(picture, random);
  const isMirrored = random.chance(0.5);

  function lightSpan(row: number, start: number, end: number, color: number[], brightness: number): void {
    const [red = 0, green = 0, blue = 0] = color.map(
      (share) => Math.round(GAIN_ONE * share * brightness) | 0,
    );
    const firstDiagonal = isMirrored ? height - 1 - row : row;
    const gains = light.subarray(firstDiagonal + start, firstDiagonal + end);
    const first = (row * width + start) | 0;
    if (target.channels === 1) lightGray(pixels, target.pixels, first, gains, green);
    else if (channels === 1) tintGray(pixels, target.pixels, first, gains, red, green, blue);
    else tintColor(pixels, target.pixels, first, gains, red, green, blue);
  }

  let grain = 1;
  for (let row = 0; row < height; row++) {
    grain = clamp(grain + random.between(-GRAIN.step, GRAIN.step), 1 - GRAIN.range, 1 + GRAIN.range);
    const [start, end] = findSpan(sheetOutline, row + 0.5, width);
    lightSpan(row, 0, start, desk, grain);
    lightSpan(row, start, end, lamp, 1);
    lightSpan(row, end, width, desk, grain);
  }
}

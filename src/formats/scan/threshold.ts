// The local threshold of a copier, a fax machine or a bilevel scanner, and the packing of its result into bits.
import { clamp } from '../../base/numbers.js';
import type { Scan, ScanDevice } from '../../model/scan.js';
import { isWhite, viewWords } from '../raster/pixel-words.js';
import { getRow, POINTS_PER_INCH, type Raster } from '../raster/raster.js';

const WHITE = 255;
const MID_GRAY = 128;

/** The threshold stays within this many levels of mid-gray, so that noise on bare paper or on a black fill does not cross it. */
const MAX_THRESHOLD_SHIFT = 62;

/** A pixel is compared with its neighbours at this many points, or at this many standard deviations of the blur if that is more. */
const REACH = { points: 0.75, blurDeviations: 2.5 };

/** The slope of a threshold that gives only black and white. */
const HARD_SLOPE = 256;

/** The lines that a fax machine scans in an inch, at its standard resolution, roughly. */
const FAX_LINES_PER_INCH = 100;

export interface Threshold {
  /** The share of the way by which the threshold moves from mid-gray to the level of the neighbours. More thickens thin strokes. */
  adaptation: number;
  /** The levels of the result for each level by which a pixel is above the threshold. */
  slope: number;
}

/** The devices that have a threshold. */
const THRESHOLDS: Partial<Record<ScanDevice, Threshold>> = {
  bilevel: { adaptation: 0.5, slope: HARD_SLOPE },
  photocopy: { adaptation: 0.8, slope: 3.5 },
  fax: { adaptation: 0.7, slope: HARD_SLOPE },
};

export function findThreshold({ device = 'scanner' }: Scan): Threshold | undefined {
  return THRESHOLDS[device];
}

/** The rows of pixels that one line of the device fills. */
export function countRowsPerLine({ device, dpi }: Scan): number {
  return device === 'fax' ? Math.round(dpi / FAX_LINES_PER_INCH) : 1;
}

/** Returns the distance, in pixels, from a pixel to the neighbours that set its threshold. */
export function findThresholdReach({ blur }: Scan, dpi: number): number {
  const points = Math.max(REACH.points, REACH.blurDeviations * blur);
  return Math.round((points * dpi) / POINTS_PER_INCH);
}

/** Returns the level from which a pixel becomes white, whatever its neighbours are. */
export function findLightestLevel({ slope }: Threshold): number {
  return Math.ceil(MID_GRAY + MAX_THRESHOLD_SHIFT + MID_GRAY / slope);
}

/** Thresholds a gray raster into `target`. It treats black on white and white on black alike. */
export function applyThreshold(
  raster: Raster,
  threshold: Threshold,
  reach: number,
  target: Uint8Array,
): Raster {
  const { pixels } = raster;
  const width = raster.width | 0;
  const table = tablesByThreshold.get(threshold) ?? createThresholdTable(threshold);
  tablesByThreshold.set(threshold, table);
  const words = viewWords(pixels);
  const targetWords = viewWords(target.fill(WHITE, 0, pixels.length));
  for (let start = 0; start < pixels.length; start += width)
    thresholdRow(words, start, width, reach | 0, table, targetWords);
  return { ...raster, pixels: target };
}

/** A threshold's values, in the form that the loop over the pixels needs. */
interface ThresholdTable {
  lightest: number;
  /** The result at the index 256 × the mean of the four neighbours + the pixel's own level. */
  results: Uint8ClampedArray;
}

const tablesByThreshold = new WeakMap<Threshold, ThresholdTable>();

function createThresholdTable(threshold: Threshold): ThresholdTable {
  const { adaptation, slope } = threshold;
  const results = new Uint8ClampedArray(256 * 256);
  for (let mean = 0; mean <= WHITE; mean++) {
    const middle =
      MID_GRAY + clamp(adaptation * (mean - MID_GRAY), -MAX_THRESHOLD_SHIFT, MAX_THRESHOLD_SHIFT);
    for (let level = 0; level <= WHITE; level++)
      results[256 * mean + level] = MID_GRAY + (level - middle) * slope;
  }
  return { lightest: findLightestLevel(threshold), results };
}

function thresholdRow(
  words: DataView,
  start: number,
  width: number,
  reach: number,
  { lightest, results }: ThresholdTable,
  target: DataView,
): void {
  const lastWord = (words.byteLength - 4) | 0;
  const rowReach = reach * width;
  // Added to the low seven bits of a byte, this sets the eighth if they are at least those of `lightest`.
  const lift = Math.imul(256 - lightest, 0x01010101);
  // The last word of a row may overlap the one before it.
  for (let next = start, end = start + width; next < end; next += 4) {
    const offset = Math.min(next, end - 4);
    const word = words.getInt32(offset, true);
    if (((word & ((word & 0x7f7f7f7f) + lift)) | 0x7f7f7f7f) === -1) continue;
    // The pixels stand in for neighbours that would lie outside the raster.
    const left = offset >= reach ? words.getInt32(offset - reach, true) : word;
    const right = offset + reach <= lastWord ? words.getInt32(offset + reach, true) : word;
    const above = offset >= rowReach ? words.getInt32(offset - rowReach, true) : word;
    const below = offset + rowReach <= lastWord ? words.getInt32(offset + rowReach, true) : word;
    const evenSums = (left & 0xff00ff) + (right & 0xff00ff) + (above & 0xff00ff) + (below & 0xff00ff);
    const oddSums =
      ((left >> 8) & 0xff00ff) +
      ((right >> 8) & 0xff00ff) +
      ((above >> 8) & 0xff00ff) +
      ((below >> 8) & 0xff00ff);
    // Each half of these is an index of the table.
    const even = (((evenSums + 0x20002) << 6) & ~0xff00ff) | (word & 0xff00ff);
    const odd = (((oddSums + 0x20002) << 6) & ~0xff00ff) | ((word >> 8) & 0xff00ff);
    const low = (results[even & 0xffff] as number) | ((results[odd & 0xffff] as number) << 8);
    const high = (results[even >>> 16] as number) | ((results[odd >>> 16] as number) << 8);
    target.setInt32(offset, low | (high << 16), true);
  }
}

/**
 * Packs a gray raster into one bit for each pixel, with 1 for white, and starts each row at a new byte. A mid-gray,
 * such as a stamp's ink, becomes a chequered halftone through which black text still shows.
 */
export function packBits(raster: Raster, rowsPerLine: number): Uint8Array {
  const stride = Math.ceil(raster.width / 8);
  const bits = new Uint8Array(stride * raster.height).fill(0xff);
  // The copy pads a row with white, to a whole number of bytes of the result.
  const copy = new Uint8Array(8 * stride).fill(WHITE);
  const words = viewWords(copy);
  for (let row = 0; row < raster.height; row++) {
    const levels = getRow(raster, row);
    if (isWhite(levels)) continue;
    copy.set(levels);
    packRow(words, Math.floor(row / rowsPerLine) % 2 === 0, bits.subarray(row * stride, (row + 1) * stride));
  }
  return bits;
}

function packRow(levels: DataView, isEvenLine: boolean, bits: Uint8Array): void {
  // These bytes of a word are white from level 64 up, where either top bit is set. The others need both, which is 192.
  const lenient = isEvenLine ? 0xff00ff : ~0xff00ff;
  for (let index = 0; index < bits.length; index++) {
    // These words are big-endian, so that the leftmost pixel is the highest, as it is in the result.
    const first = levels.getInt32(8 * index);
    const second = levels.getInt32(8 * index + 4);
    if ((first & second) !== -1) bits[index] = (packWord(first, lenient) << 4) | packWord(second, lenient);
  }
}

function packWord(word: number, lenient: number): number {
  const isLight = (word & (word << 1)) | ((word | (word << 1)) & lenient);
  // The multiplication gathers the top bit of each byte in the four highest bits.
  return Math.imul((isLight >>> 7) & 0x01010101, 0x10204080) >>> 28;
}

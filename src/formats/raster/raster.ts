// Rasters: pictures as arrays of pixels.
import { isWhite, viewWords } from './pixel-words.js';

export const POINTS_PER_INCH = 72;

export interface Dimensions {
  width: number;
  height: number;
}

export interface RasterShape extends Dimensions {
  /** A pixel has one byte of gray, or a byte each of red, green and blue. */
  channels: 1 | 3;
}

export interface Raster extends RasterShape {
  /** Row by row, from the top. */
  pixels: Uint8Array;
}

/** Turns a size in points into whole pixels at a resolution. */
export function toPixelSize({ width, height }: Dimensions, dpi: number): Dimensions {
  return {
    width: Math.round((width * dpi) / POINTS_PER_INCH),
    height: Math.round((height * dpi) / POINTS_PER_INCH),
  };
}

export function getRow({ pixels, width, channels }: Raster, row: number): Uint8Array {
  return pixels.subarray(row * width * channels, (row + 1) * width * channels);
}

/** Returns the gray of the red, green and blue in a word's low bytes, with the weights of ITU-R BT.601, which JPEG uses too. */
function findGray(rgb: number): number {
  return (77 * (rgb & 255) + 150 * ((rgb >> 8) & 255) + 29 * ((rgb >> 16) & 255)) >> 8;
}

/** `start` and `end` count pixels. White pixels are left unwritten. */
function convertRowToGray(words: DataView, start: number, end: number, target: Uint8Array): void {
  let index = start;
  // Three words hold four pixels.
  for (; index + 4 <= end; index += 4) {
    const first = words.getInt32(3 * index, true);
    const second = words.getInt32(3 * index + 4, true);
    const third = words.getInt32(3 * index + 8, true);
    if ((first & second & third) === -1) continue;
    target[index] = findGray(first);
    target[index + 1] = findGray((first >>> 24) | (second << 8));
    target[index + 2] = findGray((second >>> 16) | (third << 16));
    target[index + 3] = findGray(third >> 8);
  }
  for (; index < end; index++)
    target[index] = findGray(words.getUint16(3 * index, true) | (words.getUint8(3 * index + 2) << 16));
}

/** A caller that converts many rasters can pass one `buffer` for all the results. */
export function toGray(raster: Raster, buffer?: Uint8Array): Raster {
  if (raster.channels === 1) return raster;
  const { width, height } = raster;
  const pixels = (buffer?.subarray(0, width * height) ?? new Uint8Array(width * height)).fill(255);
  const words = viewWords(raster.pixels);
  for (let row = 0; row < height; row++) {
    if (!isWhite(getRow(raster, row)))
      convertRowToGray(words, (row * width) | 0, ((row + 1) * width) | 0, pixels);
  }
  return { width, height, channels: 1, pixels };
}

/** `start` and `end` count bytes. */
function isRowColorless(words: DataView, start: number, end: number): boolean {
  let offset = start;
  let differences = 0;
  // Each byte of four pixels is compared with the next one, and the masks keep the comparisons within a pixel.
  for (; offset + 12 < end; offset += 12) {
    differences |=
      ((words.getInt32(offset, true) ^ words.getInt32(offset + 1, true)) & ~0xff0000) |
      ((words.getInt32(offset + 4, true) ^ words.getInt32(offset + 5, true)) & ~0xff00) |
      ((words.getInt32(offset + 8, true) ^ words.getInt32(offset + 9, true)) & 0xffff00);
  }
  for (; offset < end; offset += 3)
    differences |= words.getUint16(offset, true) ^ words.getUint16(offset + 1, true);
  return differences === 0;
}

export function isColorless(raster: Raster): boolean {
  if (raster.channels === 1) return true;
  const words = viewWords(raster.pixels);
  const stride = (3 * raster.width) | 0;
  for (let row = 0; row < raster.height; row++) {
    if (!isWhite(getRow(raster, row)) && !isRowColorless(words, row * stride, (row + 1) * stride))
      return false;
  }
  return true;
}

/** Reduces a raster to one channel where that loses nothing. Every later step then has a third of the work. */
export function toGrayIfColorless(raster: Raster): Raster {
  return isColorless(raster) ? toGray(raster) : raster;
}

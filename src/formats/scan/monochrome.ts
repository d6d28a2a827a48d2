// Turns a clean sheet into ink and paper of full contrast, for the devices that know only black and white. One
// threshold for the whole sheet would erase grey text and text on a coloured fill. So each pixel is measured against
// its own background, which is known exactly from a second rendering of the sheet without its text.
import type { Box } from '../../base/geometry.js';
import type { OpenPdf } from '../raster/pdfium.js';
import { findByteDistances, findLargerBytes, isWhite, viewWords } from '../raster/pixel-words.js';
import { type Dimensions, getRow, type Raster, toGray } from '../raster/raster.js';
import { renderTextApart } from '../raster/render.js';

const WHITE = 255;
const MID_GRAY = 128;

/** In points. A mark that is no thicker than this is a stroke, such as a rule or an underline, and not a fill. */
const STROKE_WIDTH = 1.2;

/** Ink with at least this contrast, in levels, is raised to full contrast. Fainter ink can hardly be seen on the sheet. */
const VISIBLE_CONTRAST = 16;

/** In a figure, an area is outlined if it is this many levels darker than its neighbour. */
const OUTLINE_CONTRAST = 8;

/** In a picture, only what has this share of the picture's whole range is ink. The grain of a photograph has less. */
const PICTURE_DETAIL_SHARE = 0.2;

/** For each contrast, the factor that raises it to full contrast, with 16 bits of fraction. */
const COVERAGE_SCALES = new Int32Array(WHITE + 1).map(
  (_, contrast) => (WHITE << 16) / Math.max(contrast, VISIBLE_CONTRAST),
);

/** The frame of a picture, a chart or a rule, in whole pixels. Its light areas are outlined, so that they still show. */
interface Figure {
  box: Box;
  isPicture: boolean;
}

/** The size is in pixels. */
export interface MonochromeSheet extends Dimensions {
  pageNumber: number;
  figures: Figure[];
  pixelsPerPoint: number;
}

/** For each pixel, whether its background is black or white, and by how many levels its ink differs from that background. */
interface Separation {
  background: Uint8Array;
  contrast: Uint8Array;
}

/** If two opposite neighbours are both lighter or both darker than a pixel, this returns the smaller difference, with its sign. */
function measureRidge(level: number, before: number, after: number): number {
  if (before > level && after > level) return Math.min(before, after) - level;
  return before < level && after < level ? Math.max(before, after) - level : 0;
}

/** Returns the least contrast, in levels, that counts as ink in a figure. */
function findInkContrast(
  { box: [left, top, right, bottom], isPicture }: Figure,
  levels: Uint8Array,
  width: number,
): number {
  if (!isPicture) return OUTLINE_CONTRAST;
  let darkest = WHITE;
  let lightest = 0;
  for (let row = top; row < bottom; row++) {
    for (let index = row * width + left; index < row * width + right; index++) {
      darkest = Math.min(darkest, levels[index] ?? darkest);
      lightest = Math.max(lightest, levels[index] ?? lightest);
    }
  }
  return Math.max(OUTLINE_CONTRAST, PICTURE_DETAIL_SHARE * (lightest - darkest));
}

/** Separates all that is not text into strokes, which are ink, and fills, which become black or white. */
function separateGraphics(
  graphics: Raster,
  { figures, pixelsPerPoint }: MonochromeSheet,
  separation: Separation,
): void {
  const { width, height, pixels } = graphics;
  const reach = Math.ceil(STROKE_WIDTH * pixelsPerPoint);
  const inkContrasts = figures.map((figure) => findInkContrast(figure, pixels, width));
  // Outside the figures, this is 0.
  const inkContrastByColumn = new Uint8Array(width);
  for (let row = 0; row < height; row++) {
    if (isWhite(getRow(graphics, row))) continue;
    inkContrastByColumn.fill(0);
    for (const [figure, { box }] of figures.entries()) {
      const [left, top, right, bottom] = box;
      if (top <= row && row < bottom)
        inkContrastByColumn.fill(inkContrasts[figure] as number, Math.max(left, 0), right);
    }
    separateRow(pixels, width | 0, row, reach | 0, inkContrastByColumn, separation);
  }
}

function separateRow(
  levels: Uint8Array,
  width: number,
  row: number,
  reach: number,
  inkContrastByColumn: Uint8Array,
  { background, contrast }: Separation,
): void {
  for (let column = 0, index = row * width; column < width; column++, index++) {
    const level = levels[index] as number;
    if (level === WHITE) continue;
    const left = levels[index - reach] ?? level;
    const right = levels[index + reach] ?? level;
    const above = levels[index - reach * width] ?? level;
    const below = levels[index + reach * width] ?? level;
    const across = measureRidge(level, left, right);
    const down = measureRidge(level, above, below);
    let difference = Math.abs(across) > Math.abs(down) ? across : down;
    const step = Math.max(left, right, above, below) - level;
    const inkContrast = inkContrastByColumn[column] as number;
    if (inkContrast > 0 && level >= MID_GRAY && step >= inkContrast) difference = step;
    if (Math.abs(difference) < inkContrast) difference = 0;
    if (level + difference < MID_GRAY) background[index] = 0;
    contrast[index] = Math.max(contrast[index] as number, Math.abs(difference));
  }
}

/** Text is compared in each channel, since it may have the brightness of its fill and differ only in its colour. */
function measureTextContrast(withText: Raster, withoutText: Raster, contrast: Uint8Array): void {
  const shown = viewWords(withText.pixels);
  const behind = viewWords(withoutText.pixels);
  const contrastWords = viewWords(contrast);
  const width = withText.width | 0;
  for (let row = 0; row < withText.height; row++) {
    if (Buffer.compare(getRow(withText, row), getRow(withoutText, row)) !== 0)
      compareRow(shown, behind, row * width, (row + 1) * width, contrastWords);
  }
}

/** `start` and `end` count pixels. */
function compareRow(shown: DataView, behind: DataView, start: number, end: number, contrast: DataView): void {
  // Four pixels are three words. The last four of a row may overlap those before them.
  for (let next = start; next < end; next += 4) {
    const first = Math.min(next, end - 4);
    const offset = 3 * first;
    const a = shown.getInt32(offset, true);
    const b = shown.getInt32(offset + 4, true);
    const c = shown.getInt32(offset + 8, true);
    const behindA = behind.getInt32(offset, true);
    const behindB = behind.getInt32(offset + 4, true);
    const behindC = behind.getInt32(offset + 8, true);
    if (((a ^ behindA) | (b ^ behindB) | (c ^ behindC)) === 0) continue;
    const isOnWhite = (behindA & behindB & behindC) === -1;
    const x = isOnWhite ? ~a : findByteDistances(a, behindA);
    const y = isOnWhite ? ~b : findByteDistances(b, behindB);
    const z = isOnWhite ? ~c : findByteDistances(c, behindC);
    // The twelve bytes are sorted into the four pixels' red, green and blue.
    const red = (x & 0xff) | ((x >>> 24) << 8) | (y & 0xff0000) | ((z >> 8) << 24);
    const green = ((x >> 8) & 0xff) | ((y & 0xff) << 8) | ((y >>> 24) << 16) | ((z >> 16) << 24);
    const blue = ((x >> 16) & 0xff) | (y & 0xff00) | ((z & 0xff) << 16) | (z & ~0xffffff);
    const isGray = red === green && green === blue;
    contrast.setInt32(first, isGray ? red : findLargerBytes(red, findLargerBytes(green, blue)), true);
  }
}

/** Paints the ink onto its background, in white where that is black and in black where it is white. */
export function paintAtFullContrast({ background, contrast }: Separation, width: number): void {
  const pixels = viewWords(background);
  const words = viewWords(contrast);
  const stride = width | 0;
  const steps = Int32Array.of(-1, 1, -2, 2, -stride, stride, -2 * stride, 2 * stride);
  for (let start = 0; start < contrast.length; start += stride) paintRow(pixels, words, start, stride, steps);
}

/** `steps` are the distances in bytes from a pixel to its neighbours. */
function paintRow(
  pixels: DataView,
  contrast: DataView,
  start: number,
  width: number,
  steps: Int32Array,
): void {
  const lastInPicture = (contrast.byteLength - 4) | 0;
  const lastWord = start + width - 4;
  for (let next = start; next < start + width; next += 4) {
    const offset = Math.min(next, lastWord);
    const own = contrast.getInt32(offset, true);
    if (own === 0) continue;
    // The strongest contrast nearby is that of the middle of the stroke, which is taken to be wholly covered with ink.
    let strongest = own;
    for (let side = 0; side < 8; side++) {
      const neighbour = offset + (steps[side] as number);
      if (neighbour >= 0 && neighbour <= lastInPicture)
        strongest = findLargerBytes(strongest, contrast.getInt32(neighbour, true));
    }
    let coverages = 0;
    // A row's last word may overlap the one before it, and the bytes that are already painted are passed over.
    for (let shift = 8 * (next - offset); shift < 32; shift += 8) {
      const scale = COVERAGE_SCALES[(strongest >> shift) & 255] as number;
      coverages |= ((Math.imul((own >> shift) & 255, scale) + 0x8000) >> 16) << shift;
    }
    // The background is 0 or 255, and 255 ^ coverage is 255 - coverage.
    pixels.setInt32(offset, pixels.getInt32(offset, true) ^ coverages, true);
  }
}

/**
 * Returns a gray picture in which all ink is black on white, or white on black where its fill is dark. It lies in the
 * first third of `buffer`, which has three bytes for each pixel.
 */
export function renderMonochrome(pdf: OpenPdf, sheet: MonochromeSheet, buffer: Uint8Array): Raster {
  const { width, height } = sheet;
  const size = width * height;
  const background = buffer.subarray(0, size).fill(WHITE);
  const contrast = buffer.subarray(size, 2 * size).fill(0);
  const graphics: Raster = { width, height, channels: 1, pixels: buffer.subarray(2 * size) };
  renderTextApart(pdf, sheet.pageNumber, sheet, (withText, withoutText, top) => {
    toGray(withoutText, graphics.pixels.subarray(top * width));
    measureTextContrast(withText, withoutText, contrast.subarray(top * width));
  });
  separateGraphics(graphics, sheet, { background, contrast });
  paintAtFullContrast({ background, contrast }, width);
  return { width, height, channels: 1, pixels: background };
}

// Applies a projective transform to the picture of a sheet. It works in small tiles, so that it can pass over those that
// show only white paper, and step through the others without a division for each pixel.
// Only integer and IEEE arithmetic touch the pixels, so they are the same on every machine.
import type { Box, Transform } from '../../base/geometry.js';
import { clamp } from '../../base/numbers.js';
import { viewWords } from '../raster/pixel-words.js';
import type { Raster } from '../raster/raster.js';

const WHITE = 255;

/** In pixels. Across a tile, even the strongest perspective bends a row by only a small fraction of a pixel. */
const TILE_SIZE = 16;

/** The number 1 in fixed-point numbers with 16 bits of fraction. */
const FIXED_ONE = 65536;

/** The weights of an interpolation are in 256ths, and adding this to a place rounds them to the nearest. */
const HALF_WEIGHT_STEP = 1 / 512;

export interface Warped {
  picture: Raster;
  /** Boxes of whole tiles, outside which all is white. They do not overlap. */
  inkedBoxes: Box[];
}

/** One row of a tile, and the straight line of the source that it shows. */
interface Line {
  /** Byte offsets in the target. */
  start: number;
  end: number;
  /** The byte offset of the source pixel from whose centre `x` and `y` count. */
  origin: number;
  /** These four are fixed-point numbers. */
  x: number;
  y: number;
  stepX: number;
  stepY: number;
}

/** Paints a line by bilinear interpolation. It leaves white pixels unwritten, since the target starts white. */
function sampleGrayLine(source: DataView, stride: number, target: Uint8Array, line: Line): void {
  const { start, end, origin, stepX, stepY } = line;
  for (let index = start, { x, y } = line; index < end; index++, x = (x + stepX) | 0, y = (y + stepY) | 0) {
    const offset = origin + Math.imul(y >> 16, stride) + (x >> 16);
    // The two upper pixels are in the low half, and the two lower ones in the high half.
    const square = source.getUint16(offset, true) | (source.getUint16(offset + stride, true) << 16);
    if (square === -1) continue;
    const right = (x >> 8) & 255;
    const lower = (y >> 8) & 255;
    const pair = Math.imul(square & 0xff00ff, 256 - right) + Math.imul((square >> 8) & 0xff00ff, right);
    target[index] = ((pair & 0xffff) * (256 - lower) + (pair >>> 16) * lower + 0x8000) >> 16;
  }
}

function sampleColorLine(source: DataView, stride: number, target: Uint8Array, line: Line): void {
  const { start, end, origin, stepX, stepY } = line;
  for (
    let index = start, { x, y } = line;
    index < end;
    index += 3, x = (x + stepX) | 0, y = (y + stepY) | 0
  ) {
    const offset = origin + Math.imul(y >> 16, stride) + 3 * (x >> 16);
    // Each of these has a pixel's red, green and blue in its low three bytes.
    const a = source.getInt32(offset, true);
    const b = source.getInt32(offset + 2, true) >> 8;
    const c = source.getInt32(offset + stride, true);
    const d = source.getInt32(offset + stride + 2, true) >> 8;
    if ((a & b & c & d & 0xffffff) === 0xffffff) continue;
    const right = (x >> 8) & 255;
    const lower = (y >> 8) & 255;
    const weightD = (right * lower + 128) >> 8;
    const weightB = right - weightD;
    const weightC = lower - weightD;
    const weightA = 256 - right - weightC;
    const redAndBlue =
      Math.imul(a & 0xff00ff, weightA) +
      Math.imul(b & 0xff00ff, weightB) +
      Math.imul(c & 0xff00ff, weightC) +
      Math.imul(d & 0xff00ff, weightD) +
      0x800080;
    const green =
      (a & 0xff00) * weightA + (b & 0xff00) * weightB + (c & 0xff00) * weightC + (d & 0xff00) * weightD;
    target[index] = redAndBlue >> 8;
    target[index + 1] = (green + 0x8000) >> 16;
    target[index + 2] = redAndBlue >> 24;
  }
}

/** One coordinate of the source, counted from the centre of its first pixel, at each corner of a row of tiles. */
class CornerGrid {
  readonly #numerator: number[];
  readonly #denominator: number[];
  #upper: Float64Array;
  #lower: Float64Array;

  /** The first two arguments are rows of the transform's matrix. */
  constructor(numerator: number[], denominator: number[], tileCount: number) {
    this.#numerator = numerator;
    this.#denominator = denominator;
    this.#upper = new Float64Array(tileCount + 1);
    this.#lower = new Float64Array(tileCount + 1);
    this.moveDownTo(0);
  }

  /** Goes on to the next row of tiles, which ends above the pixel row `bottom`. */
  moveDownTo(bottom: number): void {
    const [a = 0, b = 0, c = 0] = this.#numerator;
    const [g = 0, h = 0, i = 0] = this.#denominator;
    const corners = this.#upper;
    const y = bottom + 0.5;
    for (let corner = 0, x = 0.5; corner < corners.length; corner++, x += TILE_SIZE)
      corners[corner] = (a * x + b * y + c) / (g * x + h * y + i) - 0.5 + HALF_WEIGHT_STEP;
    this.#upper = this.#lower;
    this.#lower = corners;
  }

  /** Returns the first pixel that a tile reads. */
  findStart(tile: number): number {
    const upper = Math.min(this.#upper[tile] as number, this.#upper[tile + 1] as number);
    return Math.floor(Math.min(upper, this.#lower[tile] as number, this.#lower[tile + 1] as number)) | 0;
  }

  /** Returns the pixel after the last one that a tile reads. */
  findEnd(tile: number): number {
    const upper = Math.max(this.#upper[tile] as number, this.#upper[tile + 1] as number);
    return (
      (Math.floor(Math.max(upper, this.#lower[tile] as number, this.#lower[tile + 1] as number)) + 2) | 0
    );
  }

  /** Returns the coordinate at a tile's top left corner, in fixed point and counted from the pixel `origin`. */
  findTop(tile: number, origin: number): number {
    return (((this.#upper[tile] as number) - origin) * FIXED_ONE) | 0;
  }

  /** Returns the change from one row to the next on a tile's left side, in fixed point. */
  findRowStep(tile: number): number {
    return ((((this.#lower[tile] as number) - (this.#upper[tile] as number)) * FIXED_ONE) / TILE_SIZE) | 0;
  }
}

class TileWarper {
  readonly #width: number;
  readonly #height: number;
  readonly #channels: number;
  readonly #words: DataView;
  readonly #target: Uint8Array;
  readonly #background: number;
  readonly #xs: CornerGrid;
  readonly #ys: CornerGrid;
  readonly #line: Line = { start: 0, end: 0, origin: 0, x: 0, y: 0, stepX: 0, stepY: 0 };

  constructor(source: Raster, targetToSource: Transform, background: number, target: Uint8Array) {
    const tileCount = Math.ceil(source.width / TILE_SIZE);
    this.#width = source.width | 0;
    this.#height = source.height | 0;
    this.#channels = source.channels;
    this.#words = viewWords(source.pixels);
    this.#target = target;
    this.#background = background;
    this.#xs = new CornerGrid(targetToSource.slice(0, 3), targetToSource.slice(6), tileCount);
    this.#ys = new CornerGrid(targetToSource.slice(3, 6), targetToSource.slice(6), tileCount);
  }

  /** Paints the next row of tiles, which starts at the pixel row `top`. It returns a box for each run of tiles with ink. */
  paintTileRow(top: number): Box[] {
    const width = this.#width;
    const height = this.#height;
    this.#xs.moveDownTo(top + TILE_SIZE);
    this.#ys.moveDownTo(top + TILE_SIZE);
    const bottom = Math.min(top + TILE_SIZE, height);
    const boxes: Box[] = [];
    for (let tile = 0, left = 0; left < width; tile++, left += TILE_SIZE) {
      if (!this.#paintTile(tile, top, bottom)) continue;
      const right = Math.min(left + TILE_SIZE, width);
      const last = boxes.at(-1);
      if (last?.[2] === left) last[2] = right;
      else boxes.push([left, top, right, bottom]);
    }
    return boxes;
  }

  /** Returns false, and paints nothing, if the tile shows only white. */
  #paintTile(tile: number, top: number, bottom: number): boolean {
    const width = this.#width;
    const height = this.#height;
    const startX = this.#xs.findStart(tile);
    const startY = this.#ys.findStart(tile);
    const endX = this.#xs.findEnd(tile);
    const endY = this.#ys.findEnd(tile);
    const isInside = startX >= 0 && startY >= 0 && endX <= width && endY <= height;
    if ((isInside || this.#background === WHITE) && this.#isSourceWhite(startX, startY, endX, endY))
      return false;
    this.#paintRows(tile, top, bottom, startX, startY, isInside);
    return true;
  }

  /** `originX` and `originY` are the first source pixel that the tile reads. */
  #paintRows(
    tile: number,
    top: number,
    bottom: number,
    originX: number,
    originY: number,
    isInside: boolean,
  ): void {
    const stride = this.#width * this.#channels;
    const left = tile * TILE_SIZE * this.#channels;
    const length = Math.min(TILE_SIZE * this.#channels, stride - left);
    const line = this.#line;
    line.origin = originY * stride + originX * this.#channels;
    // Each row's line runs between two points, which move down the tile's left and right sides.
    let leftX = this.#xs.findTop(tile, originX);
    let leftY = this.#ys.findTop(tile, originY);
    let rightX = this.#xs.findTop(tile + 1, originX);
    let rightY = this.#ys.findTop(tile + 1, originY);
    const leftStepX = this.#xs.findRowStep(tile);
    const leftStepY = this.#ys.findRowStep(tile);
    const rightStepX = this.#xs.findRowStep(tile + 1);
    const rightStepY = this.#ys.findRowStep(tile + 1);
    for (let row = top; row < bottom; row++) {
      line.start = row * stride + left;
      line.end = line.start + length;
      line.x = leftX;
      line.y = leftY;
      line.stepX = ((rightX - leftX) / TILE_SIZE) | 0;
      line.stepY = ((rightY - leftY) / TILE_SIZE) | 0;
      if (isInside) this.#sampleLine();
      else this.#sampleLineAtEdge(originX, originY);
      leftX += leftStepX;
      leftY += leftStepY;
      rightX += rightStepX;
      rightY += rightStepY;
    }
  }

  /** A box that reaches beyond the source is moved or cut to fit, and is never narrower than a word. */
  #isSourceWhite(left: number, top: number, right: number, bottom: number): boolean {
    const width = this.#width;
    const height = this.#height;
    const channels = this.#channels;
    const words = this.#words;
    const stride = width * channels;
    const firstWord = clamp(left, 0, width - 4) * channels;
    const lastWord = clamp(right, 4, width) * channels - 4;
    const end = clamp(bottom, 1, height) * stride;
    for (let rowStart = clamp(top, 0, height - 1) * stride; rowStart < end; rowStart += stride) {
      const last = rowStart + lastWord;
      let common = words.getInt32(last, true);
      for (let offset = rowStart + firstWord; offset < last; offset += 4)
        common &= words.getInt32(offset, true);
      if (common !== -1) return false;
    }
    return true;
  }

  #sampleLine(): void {
    const width = this.#width;
    const channels = this.#channels;
    if (channels === 1) sampleGrayLine(this.#words, width, this.#target, this.#line);
    else sampleColorLine(this.#words, 3 * width, this.#target, this.#line);
  }

  /** Takes a line one pixel at a time, because it may leave the source. The arguments are the pixel at its origin. */
  #sampleLineAtEdge(originX: number, originY: number): void {
    const width = this.#width;
    const height = this.#height;
    const channels = this.#channels;
    const line = this.#line;
    const { end, stepX, stepY } = line;
    // These are the centres of the source's outermost pixels. The last has no next neighbour, so reading stops short of it.
    const minX = 0 - originX * FIXED_ONE;
    const minY = 0 - originY * FIXED_ONE;
    const maxX = minX + (width - 1) * FIXED_ONE - 1;
    const maxY = minY + (height - 1) * FIXED_ONE - 1;
    for (let { start, x, y } = line; start < end; start += channels, x += stepX, y += stepY) {
      const nearestX = clamp(x, minX, maxX);
      const nearestY = clamp(y, minY, maxY);
      if (Math.max(Math.abs(x - nearestX), Math.abs(y - nearestY)) > FIXED_ONE / 2) {
        for (let channel = 0; channel < channels; channel++) this.#target[start + channel] = this.#background;
        continue;
      }
      line.start = start;
      line.end = start + channels;
      line.x = nearestX | 0;
      line.y = nearestY | 0;
      this.#sampleLine();
    }
  }
}

/**
 * Warps a raster, with bilinear interpolation, into `target`. `targetToSource` takes the centre of each new pixel to the
 * point of the source that it shows. A pixel that shows nothing of the source gets the level `background`.
 */
export function warp(
  source: Raster,
  targetToSource: Transform,
  background: number,
  target: Uint8Array,
): Warped {
  const warper = new TileWarper(source, targetToSource, background, target.fill(WHITE));
  const inkedBoxes: Box[] = [];
  for (let top = 0; top < source.height; top += TILE_SIZE) inkedBoxes.push(...warper.paintTileRow(top));
  return { picture: { ...source, pixels: target }, inkedBoxes };
}

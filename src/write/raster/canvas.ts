// A small anti-aliasing polygon painter. Only IEEE arithmetic is used, so the pixels are the same everywhere.
import { clamp } from '../../model/numbers.js';
import { channels } from '../rules.js';

export type Point = [x: number, y: number];

/** Scan lines to a pixel. Coverage along each is exact. */
const SUBROWS = 4;

export class Canvas {
  readonly width: number;
  readonly height: number;
  /** Red, green and blue, row by row. */
  readonly pixels: Uint8ClampedArray;
  readonly #scale: number;
  readonly #coverage: Float64Array;

  /** The size is in points, as are all coordinates; `scale` is pixels to a point. */
  constructor(width: number, height: number, scale: number) {
    this.width = Math.max(1, Math.round(width * scale));
    this.height = Math.max(1, Math.round(height * scale));
    this.pixels = new Uint8ClampedArray(this.width * this.height * 3).fill(255);
    this.#scale = scale;
    this.#coverage = new Float64Array(this.width + 1);
  }

  rectangle(left: number, top: number, width: number, height: number, color: string): void {
    const [right, bottom] = [left + width, top + height];
    this.fill(
      [
        [
          [left, top],
          [right, top],
          [right, bottom],
          [left, bottom],
        ],
      ],
      color,
    );
  }

  /** Fills closed outlines by the non-zero winding rule. */
  fill(outlines: Point[][], color: string): void {
    const rows = this.#crossings(outlines);
    const paint = channels(color);
    const coverage = this.#coverage;
    for (const [y, subrows] of rows) {
      let [first, last] = [this.width, 0];
      for (const crossings of subrows) {
        crossings.sort((a, b) => a.x - b.x);
        let winding = 0;
        crossings.forEach(({ x, direction }, index) => {
          winding += direction;
          const end = winding === 0 ? x : (crossings[index + 1]?.x ?? x);
          for (let column = Math.floor(x); column < end; column++) {
            coverage[column] =
              (coverage[column] ?? 0) + (Math.min(end, column + 1) - Math.max(x, column)) / SUBROWS;
          }
          [first, last] = [Math.min(first, Math.floor(x)), Math.max(last, Math.ceil(x))];
        });
      }
      for (let column = first; column < last; column++) {
        const alpha = coverage[column] ?? 0;
        coverage[column] = 0;
        for (let channel = 0, at = (y * this.width + column) * 3; channel < 3; channel++, at++) {
          this.pixels[at] = (this.pixels[at] ?? 0) * (1 - alpha) + (paint[channel] ?? 0) * alpha;
        }
      }
    }
  }

  /** Where the edges cross each scan line, by row of pixels. */
  #crossings(outlines: Point[][]) {
    const rows = new Map<number, { x: number; direction: number }[][]>();
    for (const outline of outlines) {
      outline.forEach(([x0, y0], index) => {
        const [x1, y1] = outline[(index + 1) % outline.length] as Point;
        const toSubrow = (y: number) =>
          clamp(Math.round(y * this.#scale * SUBROWS), 0, this.height * SUBROWS);
        const end = toSubrow(Math.max(y0, y1));
        for (let subrow = toSubrow(Math.min(y0, y1)); subrow < end; subrow++) {
          const along = ((subrow + 0.5) / SUBROWS / this.#scale - y0) / (y1 - y0);
          const x = clamp((x0 + along * (x1 - x0)) * this.#scale, 0, this.width);
          const y = Math.floor(subrow / SUBROWS);
          if (!rows.has(y))
            rows.set(
              y,
              Array.from({ length: SUBROWS }, () => []),
            );
          rows.get(y)?.[subrow % SUBROWS]?.push({ x, direction: Math.sign(y1 - y0) });
        }
      });
    }
    return rows;
  }
}

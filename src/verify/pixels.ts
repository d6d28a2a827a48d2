// A scanned page's pixels against the clean sheet's. The truth's transform says which to set side by side.
import type { Raster } from '../image/raster.js';
import { clamp, rounded } from '../model/numbers.js';
import { entriesOf, type Transform } from '../model/polygon.js';
import type { Scan } from '../model/scan.js';
import type { Box } from '../model/truth.js';

/** Two gray pictures of the upright sheet, and how many of their pixels make a point. */
export interface Pair {
  sheet: Raster;
  seen: Raster;
  scale: number;
  /** The standard deviation of the scan's noise, in levels of the sheet. */
  grain: number;
}

/** A gray scan set upright again. It shares no code with the warp that it checks. */
export function straightened(scan: Raster, toScan: Transform): Raster {
  const { width, height, pixels: from } = scan;
  const [a, b, c, d, e, f, g, h, i] = entriesOf(toScan);
  const pixels = new Uint8Array(from.length);
  for (let y = 0.5, to = 0; y < height; y++) {
    for (let x = 0.5; x < width; x++) {
      const depth = g * x + h * y + i;
      const u = clamp((a * x + b * y + c) / depth - 0.5, 0, width - 1.001);
      const v = clamp((d * x + e * y + f) / depth - 0.5, 0, height - 1.001);
      const at = Math.floor(v) * width + Math.floor(u);
      const across = u - Math.floor(u);
      const upper = (from[at] as number) * (1 - across) + (from[at + 1] as number) * across;
      const lower = (from[at + width] as number) * (1 - across) + (from[at + width + 1] as number) * across;
      pixels[to++] = upper + (lower - upper) * (v - Math.floor(v)) + 0.5;
    }
  }
  return { ...scan, pixels };
}

/** Pearson's correlation of the two pictures within a box, with what is seen moved by some pixels. */
function likeness({ sheet, seen, scale, grain }: Pair, box: Box, right: number, down: number): number {
  const { width, height } = sheet;
  const [x0, y0, x1, y1] = box.map((edge) => Math.round(edge * scale)) as Box;
  let [count, a, b, aa, bb, ab] = [0, 0, 0, 0, 0, 0];
  for (let y = Math.max(y0, 0, -down); y < Math.min(y1, height, height - down); y++) {
    for (let x = Math.max(x0, 0, -right); x < Math.min(x1, width, width - right); x++) {
      const own = sheet.pixels[y * width + x] as number;
      const other = seen.pixels[(y + down) * width + x + right] as number;
      count++;
      a += own;
      b += other;
      aa += own * own;
      bb += other * other;
      ab += own * other;
    }
  }
  // Ink that is fainter than the noise does not say where it is.
  if (Math.sqrt(count * aa - a * a) < grain * count) return 0;
  return (count * ab - a * b) / Math.sqrt((count * aa - a * a) * (count * bb - b * b)) || 0;
}

/** Whether a line's ink fits better some way off than where the truth has it. */
export function isAstray(pair: Pair, box: Box, points: number): boolean {
  const step = Math.max(2, Math.round(points * pair.scale));
  const [x0, y0, x1, y1] = box.map((edge) => edge * pair.scale) as Box;
  // What noise alone can add to a correlation over so few pixels.
  const chance = 0.02 + 4 / Math.sqrt((x1 - x0) * (y1 - y0));
  const here = likeness(pair, box, 0, 0);
  const elsewhere = [step, -step].flatMap((move) => [
    likeness(pair, box, move, 0),
    likeness(pair, box, 0, move),
  ]);
  return Math.max(...elsewhere) > here + chance;
}

/** Pictures are compared by the mean of each cell, in points. Light is taken as even over a block of cells. */
const CELL = 4;
const BLOCK = 8;

function cellMeans({ width, height, pixels }: Raster, side: number): number[][] {
  return Array.from({ length: Math.floor(height / side) }, (_, row) =>
    Array.from({ length: Math.floor(width / side) }, (_, column) => {
      let total = 0;
      for (let y = row * side; y < (row + 1) * side; y++)
        for (let x = column * side; x < (column + 1) * side; x++) total += pixels[y * width + x] as number;
      return total / (side * side * 255);
    }),
  );
}

/** The places where one picture has ink that the other lacks, beyond what the scan's noise and compression explain. */
export function unlikePlaces(
  { sheet, seen, scale }: Pair,
  { noise, quality, shadow, dpi, blur }: Scan,
): Box[] {
  const side = Math.round(CELL * scale);
  const [wanted, found] = [cellMeans(sheet, side), cellMeans(seen, side)];
  const allowed = 0.06 + (0.3 + 3 / quality) / side + (6 * noise) / side + noise / 2;
  // The sheet's edge blends with the desk.
  const edge = 1 + Math.ceil((3 * blur + 4 * (72 / dpi)) / CELL);
  const [rows, columns] = [wanted.length - edge, (wanted[0]?.length ?? 0) - edge];
  const places: Box[] = [];
  for (let top = edge; top < rows; top += BLOCK) {
    for (let left = edge; left < columns; left += BLOCK) {
      const box: Box = [left, top, Math.min(left + BLOCK, columns), Math.min(top + BLOCK, rows)];
      const cells = (all: number[][]) => all.slice(top, box[3]).flatMap((row) => row.slice(left, box[2]));
      const [own, other] = [cells(wanted), cells(found)];
      const gains = own
        .map((value, index) => (other[index] as number) / Math.max(value, 0.01))
        .sort((a, b) => a - b);
      const gain = clamp(gains[gains.length >> 1] as number, 1 - shadow, 1);
      if (own.some((value, index) => Math.abs(value * gain - (other[index] as number)) > allowed))
        places.push(box.map((cell) => rounded((cell * side) / scale)) as Box);
    }
  }
  return places;
}

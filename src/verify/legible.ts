// A PDF whose text PDFium cannot be expected to read, against its truth. The document is pressed again without
// the features that mislead PDFium: that file's text must be the truth's, and its pages must look the same.
import { featureNamed } from '../features/registry.js';
import { openPdf } from '../image/pdfium.js';
import { drawPage, type Raster, sizeAt } from '../image/raster.js';
import { rounded } from '../model/numbers.js';
import { boundsOf, cornersOf, projected, rotation } from '../model/polygon.js';
import type { Recipe } from '../model/profile.js';
import type { Box, Meta, Truth } from '../model/truth.js';
import { press } from '../press.js';
import { fontsAt } from '../recipe/fonts.js';
import { type Comparison, compare, type Difference } from './compare.js';
import { readPdf } from './reader.js';

const PIXELS_A_POINT = 3;
/** In levels. At an edge more is allowed, since a hairline that is painted twice grows darker. */
const FAINT = 32;

export function isMisread({ elements }: Truth): boolean {
  return elements.some(({ features }) => features.some((name) => featureNamed(name)?.misread));
}

/** In pixels. PDFium moves each glyph to a whole pixel, and an overprint is a pixel wider. */
function reachOn(page: number, { elements }: Truth): number {
  const overprints = (name: string) => featureNamed(name)?.layer === 'paint';
  return elements.some(
    ({ features, lines }) => features.some(overprints) && lines.some((line) => line.page === page),
  )
    ? 2
    : 1;
}

/** The commonest level round a sample, which is that of the page or of a cell's fill. */
function paperAt({ pixels, width, channels }: Raster, at: number, step: number): number {
  const counts = new Uint16Array(256);
  for (let down = -12; down <= 12; down += 2) {
    for (let right = -16 * step; right <= 16 * step; right += step) {
      const level = pixels[at + (down * width + right) * channels] ?? 255;
      counts[level] = (counts[level] as number) + 1;
    }
  }
  return counts.indexOf(Math.max(...counts));
}

/** Whether a sample of one picture is ink, with nothing like it nearby in the other. */
function isAlone(
  { pixels, width, channels }: Raster,
  at: number,
  other: Raster,
  reach: number,
  legible: Raster,
): boolean {
  let [least, most] = [255, 0];
  for (let down = -reach; down <= reach; down++) {
    for (let right = -reach; right <= reach; right++) {
      const level = other.pixels[at + (down * width + right) * channels];
      least = Math.min(least, level ?? least);
      most = Math.max(most, level ?? most);
    }
  }
  const [level, allowed] = [pixels[at] as number, FAINT + reach * (most - least)];
  if (level >= least - allowed && level <= most + allowed) return false;
  // An overprint fills the narrowest gaps in a letter. Such a gap is paper: that of a small cell, or round large type.
  return (
    reach === 1 ||
    [1, 9].every((step) => {
      const paper = paperAt(legible, at, step);
      return Math.abs(level - paper) > Math.abs(least - paper);
    })
  );
}

/** A box round each band of the page where one picture has ink that the other lacks. `b` is of the legible file. */
function unlikeBands(a: Raster, b: Raster, reach: number): Box[] {
  const bands: Box[] = [];
  for (let at = 0; at < a.pixels.length; at++) {
    if (a.pixels[at] === b.pixels[at] || !(isAlone(a, at, b, reach, b) || isAlone(b, at, a, reach, b)))
      continue;
    const pixel = Math.floor(at / a.channels);
    const [x, y] = [(pixel % a.width) / PIXELS_A_POINT, Math.floor(pixel / a.width) / PIXELS_A_POINT];
    const last = bands.at(-1);
    if (last && y - last[3] < 2)
      bands[bands.length - 1] = [Math.min(last[0], x), last[1], Math.max(last[2], x), y];
    else bands.push([x, y, x, y]);
  }
  return bands.map((band) => band.map(rounded) as Box);
}

export async function compareByInk(
  truth: Truth,
  bytes: Uint8Array,
  legible: Uint8Array,
): Promise<Comparison> {
  const result = await readPdf(legible, (count, pageAt) => compare(truth, count, pageAt));
  const [file, twin] = [await openPdf(bytes), await openPdf(legible)];
  try {
    if (file.pageCount !== twin.pageCount) {
      const cause = `${file.pageCount} pages are shown, and the truth has ${truth.pages.length}`;
      return { ...result, differences: [...result.differences, { cause }] };
    }
    const differences = truth.pages.slice(0, file.pageCount).flatMap((sheet, index): Difference[] => {
      // PDFium places glyphs more coarsely down a picture than across it, so a turned page is drawn upright.
      const [run = 1, , , fall = 0] = sheet.transform ?? [];
      const quarters = (4 + Math.round((2 * Math.atan2(fall, run)) / Math.PI)) % 4;
      const [width, height] = quarters % 2 ? [sheet.height, sheet.width] : [sheet.width, sheet.height];
      const [page, size] = [index + 1, sizeAt({ width, height }, 72 * PIXELS_A_POINT)];
      const draw = (pdf: typeof file) => drawPage(pdf, page, size, (4 - quarters) % 4);
      const asShown = (box: Box) =>
        boundsOf(projected(rotation(90 * quarters, width, height), cornersOf(box)));
      return unlikeBands(draw(file), draw(twin), reachOn(page, truth)).map((box) => ({
        page,
        cause: 'the ink here is not what the truth has',
        shown: { text: '', box: asShown(box) },
      }));
    });
    return { ...result, differences: [...result.differences, ...differences] };
  } finally {
    file.close();
    twin.close();
  }
}

export async function checkByInk(recipe: Recipe, { index, platform }: Meta, truth: Truth, bytes: Uint8Array) {
  const [again] = press(recipe, index, fontsAt(recipe.paths), { wanted: [platform] });
  if (!again?.legible) throw new Error('its metadata names no PDF of the manifest');
  return compareByInk(truth, bytes, await again.legible());
}

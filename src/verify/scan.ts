// A scan against its truth. The clean sheets are pressed again: the truth's flat lines must be their text,
// and the truth's transform must take their ink to the scan's.
import { type OpenPdf, openPdf } from '../image/pdfium.js';
import { drawPage, sizeAt, toGray } from '../image/raster.js';
import {
  boundsOf,
  cornersOf,
  inTurn,
  inverse,
  project,
  projected,
  scaling,
  type Transform,
} from '../model/polygon.js';
import type { Recipe } from '../model/profile.js';
import type { Scan } from '../model/scan.js';
import type { Box, Meta, Truth } from '../model/truth.js';
import { linesByPage, type PageLine } from '../model/words.js';
import { press } from '../press.js';
import { bundledFonts, fontsAt } from '../recipe/fonts.js';
import { blur } from '../scan/effects.js';
import { ink, STAMP, stampFaceOf } from '../scan/stamps.js';
import { type Comparison, compare, type Difference, TOLERANCE } from './compare.js';
import { isAstray, straightened, unlikePlaces } from './pixels.js';
import { readPdf, type ShownCharacter } from './reader.js';
import { comparable } from './shown.js';
import { flattened } from './turned.js';

type Page = Truth['pages'][number] & { transform: Transform };

function inkDifferences(
  file: OpenPdf,
  sheets: OpenPdf,
  number: number,
  page: Page,
  lines: PageLine[],
  scan: Scan,
): Difference[] {
  const size = sizeAt(page, scan.dpi);
  const scale = scan.dpi / 72;
  const toPixels = scaling(size.width / page.width, size.height / page.height);
  const clean = drawPage(sheets, number, size);
  for (const { element, line } of lines)
    if (element.kind === STAMP)
      ink(clean, line, stampFaceOf(bundledFonts), inTurn(inverse(page.transform), toPixels));
  const [left, top, right, bottom] = boundsOf(
    projected(page.transform, cornersOf([0, 0, page.width, page.height])),
  );
  const cut = Math.min(left, top, page.width - right, page.height - bottom) < -0.1;
  const pair = {
    sheet: blur(toGray(clean), scan.blur * scale, new Uint8Array(clean.width * clean.height)),
    seen: straightened(
      toGray(drawPage(file, number, size)),
      inTurn(inverse(toPixels), page.transform, toPixels),
    ),
    scale,
    grain: (255 * scan.noise) / (1 - scan.shadow),
  };
  const onPage = (box: Box) => boundsOf(projected(page.transform, cornersOf(box)));
  return [
    ...(cut ? [{ cause: 'the truth puts part of the sheet outside the page' }] : []),
    ...lines
      .filter(({ line }) => line.flat && isAstray(pair, line.flat.box, TOLERANCE))
      .map(({ element, line: { text, box } }) => ({
        element: element.id,
        cause: 'the line’s ink is not in its polygon',
        truth: { text, box },
      })),
    ...unlikePlaces(pair, scan).map((box) => ({
      cause: 'the ink here is not what the truth has',
      shown: { text: '', box: onPage(box) },
    })),
  ];
}

/** An invisible layer has each line's characters in that line, and no others. */
function layerDifferences(
  characters: ShownCharacter[],
  { transform }: Page,
  lines: PageLine[],
): Difference[] {
  const toSheet = inverse(transform);
  let left = characters.map(({ text, left, baseline }) => ({ text, at: project(toSheet, [left, baseline]) }));
  const letters = (text: string) => [...comparable(text).replace(/\s/g, '')].sort().join('');
  const differences: Difference[] = [];
  for (const { element, line } of lines) {
    if (!line.flat) continue;
    const [x0, y0, x1, y1] = line.flat.box;
    const inside = ({ at: [x, y] }: (typeof left)[number]) =>
      x > x0 - TOLERANCE && x < x1 + TOLERANCE && y > y0 && y < y1;
    const text = left
      .filter(inside)
      .map((each) => each.text)
      .join('');
    left = left.filter((each) => !inside(each));
    if (letters(text) !== letters(line.text))
      differences.push({
        element: element.id,
        cause: 'the text layer differs',
        truth: { text: line.text, box: line.box },
        shown: { text, box: line.box },
      });
  }
  return left.length > 0
    ? [...differences, { cause: 'the text layer has text that is in no line of the truth' }]
    : differences;
}

export async function compareScan(
  truth: Truth,
  bytes: Uint8Array,
  clean: Uint8Array,
  scan: Scan,
): Promise<Comparison> {
  const contradictions: Difference[] = [];
  const upright = flattened(truth, contradictions);
  const flat = { ...upright, elements: upright.elements.filter(({ kind }) => kind !== STAMP) };
  const result = await readPdf(clean, (count, pageAt) => compare(flat, count, pageAt));
  const lines = linesByPage(truth);
  const [file, sheets] = [await openPdf(bytes), await openPdf(clean)];
  try {
    const differences = await readPdf(bytes, (count, pageAt) => {
      if (count !== truth.pages.length)
        return [{ cause: `the scan has ${count} pages, and the truth has ${truth.pages.length}` }];
      return truth.pages.slice(0, sheets.pageCount).flatMap(({ transform, ...size }, index) => {
        const [shown, own] = [pageAt(index + 1), lines[index] ?? []];
        if (!transform) return { page: index + 1, cause: 'the truth has no transform for the page' };
        const page = { ...size, transform };
        const resized = Math.abs(shown.width - size.width) + Math.abs(shown.height - size.height) > TOLERANCE;
        return [
          ...(resized ? [{ cause: 'the scan is not of the truth’s size' }] : []),
          ...inkDifferences(file, sheets, index + 1, page, own, scan),
          ...layerDifferences(shown.characters, page, scan.textLayer === 'invisible' ? own : []),
        ].map((difference) => ({ ...difference, page: index + 1 }));
      });
    });
    return { ...result, differences: [...contradictions, ...result.differences, ...differences] };
  } finally {
    file.close();
    sheets.close();
  }
}

export async function checkScan(
  recipe: Recipe,
  { index, platform, scan }: Meta,
  truth: Truth,
  bytes: Uint8Array,
): Promise<Comparison> {
  const [again] = press(recipe, index, fontsAt(recipe.paths), { wanted: [platform] });
  if (!again?.sheets || !scan) throw new Error('its metadata does not say how it was scanned');
  return compareScan(truth, bytes, await again.sheets(), scan);
}

// Draws docs/page.png: the top of a PDF's first page, with the boxes of its truth. Usage: node scripts/picture.js FILE.pdf
import { readFileSync, writeFileSync } from 'node:fs';
import { PDFiumLibrary } from '@hyzyla/pdfium';
import { Canvas } from '../build/formats/raster/canvas.js';
import { encodePng } from '../build/formats/raster/png.js';

const PIXELS_PER_POINT = 1.5;
// These two lengths are in points.
const SHOWN_HEIGHT = 430;
const LINE_WIDTH = 0.5;
const COLORS_BY_KIND = { heading: '2a7de1', table: '1a9850' };
const DEFAULT_COLOR = 'e8703a';

async function renderFirstPage(pdf) {
  const library = await PDFiumLibrary.init();
  const document = await library.loadDocument(pdf);
  const { data, width } = await document.getPage(0).render({ scale: PIXELS_PER_POINT, render: 'bitmap' });
  const canvas = new Canvas(width / PIXELS_PER_POINT, SHOWN_HEIGHT, PIXELS_PER_POINT);
  const withoutAlpha = data.filter((_, index) => index % 4 < 3);
  canvas.pixels.set(withoutAlpha.subarray(0, canvas.pixels.length));
  return canvas;
}

function outlineBox(canvas, [left, top, right, bottom], color) {
  for (const y of [top, bottom]) canvas.fillRectangle(left, y, right - left, LINE_WIDTH, color);
  for (const x of [left, right]) canvas.fillRectangle(x, top, LINE_WIDTH, bottom - top, color);
}

const [path] = process.argv.slice(2);
const truth = JSON.parse(readFileSync(path.replace(/pdf$/, 'truth.json'), 'utf8'));
const canvas = await renderFirstPage(readFileSync(path));
for (const element of truth.elements) {
  const color = COLORS_BY_KIND[element.kind] ?? DEFAULT_COLOR;
  for (const { page, box } of (element.cells ?? [element]).flatMap(({ lines }) => lines)) {
    if (page === 1) outlineBox(canvas, box, color);
  }
}
writeFileSync('docs/page.png', encodePng(canvas));
process.exit();

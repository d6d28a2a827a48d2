// Draws docs/genres.jpg, which has a column of pages for each model of the profile `genres`.
// Usage: node scripts/contact-sheet.js [SEED]
import { writeFileSync } from 'node:fs';
import { encodeJpeg } from '../build/formats/raster/jpeg.js';
import { openPdf } from '../build/formats/raster/pdfium.js';
import { renderPage } from '../build/formats/raster/render.js';
import { fixtures, openProfile } from '../build/index.js';

/** The pages to show of each of a model's documents, from 0 for its first page to 1 for its last. */
const PLACES_BY_DOCUMENT = [
  [0, 0.7],
  [0.15, 0.45],
];
/** The room for one page, in pixels. */
const CELL = { width: 240, height: 330 };
const GAP_PIXELS = 8;
const BACKGROUND_GRAY = 150;
const CHANNELS = 3;
const JPEG_QUALITY = 68;

function renderThumbnail(file, pages, place) {
  const index = Math.round(place * (pages.length - 1));
  const { width, height } = pages[index];
  const scale = Math.min((CELL.width - GAP_PIXELS) / width, (CELL.height - GAP_PIXELS) / height);
  return renderPage(file, index + 1, {
    width: Math.round(width * scale),
    height: Math.round(height * scale),
  });
}

async function renderColumn(model, seed) {
  const options = { seed, count: PLACES_BY_DOCUMENT.length, platforms: ['pdf-plain'] };
  const documents = await fixtures({ extends: 'genres', models: [model] }, options);
  const thumbnails = [];
  for (const [index, { bytes, truth }] of documents.entries()) {
    const file = await openPdf(bytes);
    thumbnails.push(...PLACES_BY_DOCUMENT[index].map((place) => renderThumbnail(file, truth.pages, place)));
    file.close();
  }
  return thumbnails;
}

function pasteInCell(sheet, { width, height, pixels }, column, row) {
  const left = column * CELL.width + Math.floor((CELL.width - width) / 2);
  const top = row * CELL.height + Math.floor((CELL.height - height) / 2);
  for (let y = 0; y < height; y++) {
    const line = pixels.subarray(y * width * CHANNELS, (y + 1) * width * CHANNELS);
    sheet.pixels.set(line, ((top + y) * sheet.width + left) * CHANNELS);
  }
}

const [seed = '1'] = process.argv.slice(2);
const { models } = await openProfile('genres');
const width = models.length * CELL.width;
const height = PLACES_BY_DOCUMENT.flat().length * CELL.height;
const pixels = new Uint8Array(width * height * CHANNELS).fill(BACKGROUND_GRAY);
const sheet = { width, height, channels: CHANNELS, pixels };
for (const [column, { name }] of models.entries()) {
  // Under one seed, the models that share a house style would all draw the same colours.
  const thumbnails = await renderColumn(name, `${seed}-${name}`);
  for (const [row, thumbnail] of thumbnails.entries()) pasteInCell(sheet, thumbnail, column, row);
}
writeFileSync('docs/genres.jpg', await encodeJpeg(sheet, JPEG_QUALITY));
process.exit();

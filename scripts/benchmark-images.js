// Measures how many A4 pages a second become page images at 150 dpi, on one core. The work runs from a PDF and its
// truth to encoded pictures with their word boxes. Usage: node scripts/benchmark-images.js [PAGES]
import { Random } from '../build/base/random/stream.js';
import { press } from '../build/corpus/press.js';
import { pageImages } from '../build/formats/raster/pages.js';
import { writeScan } from '../build/formats/scan/scan.js';
import { chooseScanSettings } from '../build/formats/scan/settings.js';
import { createScanTruth } from '../build/formats/scan/truth.js';
import { bundledFonts } from '../build/recipe/fonts/faces.js';
import { loadProfile } from '../build/recipe/load.js';

/** Each profile is measured on whole documents that have at least this many pages in all. */
const MIN_PAGES = Number(process.argv[2] ?? 30);
const A4_HEIGHT = 842;

async function pressA4Files(profile) {
  const recipe = loadProfile(profile, { platforms: ['pdf-plain'] });
  const files = [];
  let pageCount = 0;
  for (let index = 0; pageCount < MIN_PAGES; index++) {
    const [file] = press(recipe, index, bundledFonts);
    if (Math.round(file.truth.pages[0].height) !== A4_HEIGHT) continue;
    files.push({ index, truth: file.truth, pdf: await file.bytes() });
    pageCount += file.truth.pages.length;
  }
  return { files, pageCount };
}

async function makeImages({ pdf, truth }, options) {
  for await (const image of pageImages(pdf, truth, options)) {
    for (const { line } of image.lines) image.words(line);
  }
}

async function makeScannedImages(file, settings) {
  const scan = chooseScanSettings((purpose) => new Random(file.index, purpose), settings);
  const truth = createScanTruth(file.truth, scan, bundledFonts, file.meta.language);
  const pdf = await writeScan(file.pdf, truth, scan, bundledFonts);
  await makeImages({ pdf, truth }, { scanned: true });
}

const EVERY_EFFECT = { gray: false, perspective: 0.05, blur: 0.35, stamps: 10, textLayer: 'invisible' };

const CASES = {
  'clean PNG': (file) => makeImages(file, { format: 'png' }),
  'clean JPEG': (file) => makeImages(file, { format: 'jpeg' }),
  'scan, default mix': (file) => makeScannedImages(file, {}),
  'scan, every effect in colour': (file) => makeScannedImages(file, EVERY_EFFECT),
};

async function measureSeconds(files, run) {
  // The first run loads the libraries and warms up the compiler, and is not counted.
  await run(files[0]);
  const usageAtStart = process.cpuUsage();
  const startTime = performance.now();
  for (const file of files) await run(file);
  const { user, system } = process.cpuUsage(usageAtStart);
  return { processor: (user + system) / 1e6, clock: (performance.now() - startTime) / 1e3 };
}

console.log('profile, pictures: pages for each second of processor time (of the clock)');
for (const profile of ['articles', 'forms']) {
  const { files, pageCount } = await pressA4Files(profile);
  const formatRate = (seconds) => (pageCount / seconds).toFixed(1);
  for (const [name, run] of Object.entries(CASES)) {
    const { processor, clock } = await measureSeconds(files, run);
    console.log(`${profile}, ${name}: ${formatRate(processor)} (${formatRate(clock)})`);
  }
}
process.exit();

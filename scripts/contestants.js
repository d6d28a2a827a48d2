// The contestants that `npm run benchmark` times. Each has a `setUp`, which does all that is not to be timed. It returns
// the function to time, and that function returns the number of pages that it made.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { deflateSync, inflateSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import { tuneV8 } from '../build/corpus/v8-settings.js';
import { generate, loadProfile } from '../build/index.js';
import { listBundledFontPaths } from '../build/recipe/fonts/faces.js';
import { LibreOffice, requireLibreOffice } from '../build/tools/libreoffice/libreoffice.js';

const PROSE_DOCUMENTS = 100;
/** This many documents are written first and not timed, so that every contestant's code has been compiled. */
const WARM_UP_DOCUMENTS = 20;
const MIXED_CORPUS = { count: 60, platforms: ['docx-2013', 'odt', 'pdf-plain'] };
const LONG_CORPUS = { ...MIXED_CORPUS, count: 500 };

const PROSE_MODEL = {
  style: { font: 'serif', size: 11 },
  body: [{ repeat: 80, body: [{ paragraph: { words: { range: [40, 120] } } }] }],
};

const listCorpusFiles = (corpus) =>
  readdirSync(join(corpus, 'files/000')).map((name) => join(corpus, 'files/000', name));
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** Makes the inputs that the contestants share: the paragraphs of a prose corpus, and a mixed corpus. */
export async function prepareInputs(folder) {
  writeFileSync(join(folder, 'prose.yaml'), JSON.stringify(PROSE_MODEL));
  writeFileSync(
    join(folder, 'p.yaml'),
    JSON.stringify({ models: ['prose.yaml'], count: PROSE_DOCUMENTS, platforms: ['pdf-plain'] }),
  );
  await generate(loadProfile(join(folder, 'p.yaml')), join(folder, 'prose'));
  const texts = listCorpusFiles(join(folder, 'prose'))
    .filter((path) => path.endsWith('.truth.json'))
    .map(readJson)
    .map(({ pages, elements }) => ({ pages: pages.length, paragraphs: elements.map(({ text }) => text) }));
  writeFileSync(join(folder, 'texts.json'), JSON.stringify(texts));
  await generate(loadProfile('jcdl2017', MIXED_CORPUS), join(folder, 'mixed'));
}

function createEmptyOutFolder(folder) {
  const out = join(folder, 'out');
  rmSync(out, { recursive: true, force: true });
  mkdirSync(out);
  return out;
}

/** Sets up a contestant that writes the shared paragraphs. `write` puts those of one document on disk. */
async function setUpParagraphWriter(folder, write) {
  const texts = readJson(join(folder, 'texts.json'));
  const writeAll = async (documents) => {
    const out = createEmptyOutFolder(folder);
    for (const [index, { paragraphs }] of documents.entries()) await write(paragraphs, out, index);
    return documents.reduce((pages, text) => pages + text.pages, 0);
  };
  await writeAll(texts.slice(0, WARM_UP_DOCUMENTS));
  return () => writeAll(texts);
}

/** Times all that truthpress does with given paragraphs: composing, layout, the file, its truth and metadata, and their hashes. */
async function setUpTruthpress(folder, platform) {
  tuneV8();
  const { storeDocument } = await import('../build/corpus/write/store-document.js');
  const recipe = loadProfile(join(folder, 'p.yaml'), { platforms: [platform] });
  recipe.profile.encodings = { paragraph: { plain: 1 } };
  return setUpParagraphWriter(folder, (paragraphs, out, index) => {
    const model = { ...recipe.models[0], body: paragraphs.map((paragraph) => ({ paragraph })) };
    return storeDocument(
      { folder: out, recipe: { ...recipe, models: [model] }, fingerprint: '', keepModels: false },
      index,
    );
  });
}

/** Times a corpus as the command makes it, with its settings for V8 and with no warm-up. */
function setUpWholeRun(folder, overrides, jobs) {
  tuneV8();
  const recipe = loadProfile('jcdl2017', overrides);
  const out = createEmptyOutFolder(folder);
  return async () => (await generate(recipe, out, { jobs })).pages * recipe.profile.platforms.length;
}

function countPages(paths) {
  return paths.reduce((pages, path) => pages + readJson(path.replace(/\w+$/, 'meta.json')).counts.pages, 0);
}

/** The parts of a ZIP package, or the streams of a PDF, without their compression. */
function readUncompressedParts(path) {
  const bytes = readFileSync(path);
  if (!path.endsWith('.pdf')) return Object.values(unzipSync(bytes));
  const streams = bytes
    .toString('latin1')
    .matchAll(/FlateDecode[^>]*(?:>>[^>]*)?>>\nstream\n(.*?)\nendstream/gs);
  return [...streams].map(([, data]) => inflateSync(Buffer.from(data, 'latin1')));
}

export const CONTESTANTS = {
  pdf: { title: 'truthpress, PDF with truth', setUp: (folder) => setUpTruthpress(folder, 'pdf-plain') },
  pdfkit: {
    title: '(a) pdfkit’s text()',
    async setUp(folder) {
      const { default: PDFDocument } = await import('pdfkit');
      const font = readFileSync(listBundledFontPaths()[0]);
      return setUpParagraphWriter(folder, async (paragraphs, out, index) => {
        const pdf = new PDFDocument({ size: 'A4', font }).fontSize(11);
        for (const paragraph of paragraphs) pdf.text(paragraph, { paragraphGap: 8, lineGap: 1.35 });
        pdf.end();
        writeFileSync(join(out, `${index}.pdf`), await buffer(pdf));
      });
    },
  },
  docx: { title: 'truthpress, DOCX with truth', setUp: (folder) => setUpTruthpress(folder, 'docx-2013') },
  packer: {
    title: '(b) docx’s Packer',
    async setUp(folder) {
      const { Document, Packer, Paragraph } = await import('docx');
      return setUpParagraphWriter(folder, async (paragraphs, out, index) => {
        const document = new Document({
          sections: [{ children: paragraphs.map((text) => new Paragraph(text)) }],
        });
        writeFileSync(join(out, `${index}.docx`), await Packer.toBuffer(document));
      });
    },
  },
  mixed: {
    title: 'truthpress, a mixed corpus from its profile',
    setUp: (folder) => setUpWholeRun(folder, MIXED_CORPUS, 1),
  },
  libreoffice: {
    title: '(c) LibreOffice, converting its DOCX and ODT',
    async setUp(folder) {
      const files = listCorpusFiles(join(folder, 'mixed')).filter((path) => /\.(docx|odt)$/.test(path));
      const office = await LibreOffice.create(requireLibreOffice(), createEmptyOutFolder(folder));
      await office.convertToPdf(files.slice(0, 1), 120);
      return async () => {
        if ((await office.convertToPdf(files, 1200)).includes(undefined))
          throw new Error('LibreOffice failed on a file');
        return countPages(files);
      };
    },
  },
  'mixed-two': {
    title: 'The mixed corpus on two threads',
    setUp: (folder) => setUpWholeRun(folder, MIXED_CORPUS, 2),
  },
  floor: {
    title: '(d) deflating and hashing its bytes',
    setUp(folder) {
      const corpusPaths = listCorpusFiles(join(folder, 'mixed'));
      const documentPaths = corpusPaths.filter((path) => !path.endsWith('.json'));
      const parts = documentPaths.flatMap(readUncompressedParts);
      const storedFiles = corpusPaths.map((path) => readFileSync(path));
      const pages = countPages(documentPaths);
      return () => {
        for (const part of parts) deflateSync(part);
        for (const bytes of storedFiles) createHash('sha256').update(bytes).digest();
        return pages;
      };
    },
  },
  one: {
    title: '500 documents of it, --jobs 1',
    setUp: (folder) => setUpWholeRun(folder, LONG_CORPUS, 1),
  },
  two: {
    title: '500 documents of it, --jobs 2',
    setUp: (folder) => setUpWholeRun(folder, LONG_CORPUS, 2),
  },
};

// One document with every element, through every export. A kind or a role that is new has to be given its labels here.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { exportCorpus, generate, loadModel } from '../../../src/index.js';
import { EXPORT_FORMATS } from '../../../src/tools/export/export-formats.js';
import { listBlocksByPage } from '../../../src/tools/export/page-blocks.js';
import { listExportShortfalls } from '../../support/perfect-outputs.js';
import { pressed } from '../../support/press.js';
import { filesIn, folderWith } from '../../support/scratch.js';

const MODEL = 'tests/support/every-element.yaml';

/** The class of DocLayNet and the category of OmniDocBench, for each kind and role. */
const LABELS = {
  'chart figure': ['Picture', 'figure'],
  'code code': ['Text', 'code_txt'],
  'equation equation': ['Formula', 'equation_isolated'],
  'heading heading': ['Section-header', 'title'],
  'image figure': ['Picture', 'figure'],
  'image header': ['Picture', 'figure'],
  'item item': ['List-item', 'text_block'],
  'item quote': ['List-item', 'text_block'],
  'note footnote': ['Footnote', 'page_footnote'],
  'paragraph body': ['Text', 'text_block'],
  'paragraph caption': ['Caption', 'figure_caption'],
  'paragraph contents': ['Table', 'text_block'],
  'paragraph fields': ['Text', 'text_block'],
  'paragraph letterhead': ['Text', 'text_block'],
  'paragraph quote': ['Text', 'text_block'],
  'paragraph section-title': ['Section-header', 'text_block'],
  'paragraph title': ['Title', 'title'],
  'running-head footer': ['Page-footer', 'footer'],
  'running-head header': ['Page-header', 'header'],
  'sidebar sidebar': ['Text', 'text_block'],
  'table table': ['Table', 'table'],
};

/** These kinds never have a region of their own. */
const KINDS_WITHOUT_LABEL = ['rule', 'watermark', 'margin-stamp', 'stamp', 'hidden-text', 'repeated-rows'];

const recipe = loadModel(MODEL, { platforms: ['pdf-tagged'] });
const [{ truth }] = pressed(recipe);
const blocksByPage = listBlocksByPage(truth);
const nameBlock = ({ element }) => `${element.kind} ${element.role}`;

/** The text files of each export, by their paths. */
const exported = {};
const readAll = (format, pattern = /./) =>
  Object.entries(exported[format])
    .flatMap(([path, text]) => (pattern.test(path) ? text : []))
    .join('\n');

// SVRD's tasks need a form with entities, and have tests of their own.
const FORMATS = Object.keys(EXPORT_FORMATS).filter((name) => !name.startsWith('svrd'));

beforeAll(async () => {
  const corpus = folderWith();
  await generate(recipe, corpus);
  for (const name of FORMATS) {
    const { hasPageImages } = await EXPORT_FORMATS[name]();
    const out = folderWith();
    await exportCorpus(corpus, {
      format: name,
      out,
      ...(hasPageImages && { dpi: 72 }),
    });
    const paths = filesIn(out).filter((path) => /\.(?:txt|md|xml|jsonl?)$/.test(path));
    exported[name] = Object.fromEntries(paths.map((path) => [path, readFileSync(join(out, path), 'utf8')]));
  }
}, 120_000);

test('the model has every kind that the manual names, and each kind and role has its labels', () => {
  const row = /^\| `kind` \| (.*?)\. /m.exec(readFileSync('docs/truth-format.md', 'utf8'))?.[1] ?? '';
  const documented = [...row.matchAll(/`(.+?)`/g)].map(([, kind]) => kind);
  const labelled = new Set(Object.keys(LABELS).map((name) => name.split(' ')[0]));
  expect([...labelled, ...KINDS_WITHOUT_LABEL].sort()).toEqual(documented.sort());
  expect([...new Set(blocksByPage.flat().map(nameBlock))].sort()).toEqual(Object.keys(LABELS));
});

// COCO has only boxes.
test.each(FORMATS.filter((name) => name !== 'coco'))('%s loses no word', (format) => {
  // BenchmarkDP's layout has no place for what stands outside the reading order.
  const isOwed = ({ expect, ordered }) =>
    expect === 'required' && (format !== 'benchmarkdp' || ordered !== false);
  const words = truth.elements
    .filter(isOwed)
    .flatMap(({ text }) => text.match(/(?<![\w\\])[A-Za-z]{4,}/g) ?? []);
  const output = readAll(format);
  expect(words.length).toBeGreaterThan(80);
  expect(words.filter((word) => !output.includes(word))).toEqual([]);
});

test('coco gives each block its class, and a box inside its own page', () => {
  const { images, annotations, categories } = JSON.parse(readAll('coco'));
  expect([images[0], images.at(-1)].map(({ width, height }) => width > height)).toEqual([false, true]);
  for (const [index, { id, width, height }] of images.entries()) {
    const objects = annotations.filter(({ image_id }) => image_id === id);
    const classes = objects.map(({ category_id }) => categories[category_id - 1].name);
    const withoutRepeats = (names) =>
      names.filter((name, at) => name !== names[at - 1] || !['Table', 'Page-header'].includes(name));
    expect(withoutRepeats(classes)).toEqual(
      withoutRepeats(blocksByPage[index].map((block) => LABELS[nameBlock(block)][0])),
    );
    for (const { bbox } of objects)
      expect(bbox[0] + bbox[2] < width && bbox[1] + bbox[3] < height).toBe(true);
  }
});

test('a table of contents is one object, and a running head is cut at its tab', () => {
  const { category, text, bbox } = JSON.parse(readAll('huggingface').split('\n')[0]).objects;
  const listIndexes = (name) => [...category.keys()].filter((index) => category[index] === name);
  expect(listIndexes('Table').map((index) => text[index])).toEqual([
    expect.stringMatching(/^§ 1 Scope of the survey 1 Traffic by season \d § 2 Spare parts \d$/),
  ]);
  expect(listIndexes('Page-header').map((index) => [text[index], bbox[index][2] < 70])).toEqual([
    ['Harbour Works Second edition', true],
    ['Annual review', true],
  ]);
});

test('omnidocbench gives each block its category, and has formulas as LaTeX', () => {
  const pages = JSON.parse(readAll('omnidocbench', /json$/));
  expect(pages.map(({ layout_dets }) => layout_dets.map(({ category_type }) => category_type))).toEqual(
    blocksByPage.map((blocks) => blocks.map((block) => LABELS[nameBlock(block)][1])),
  );
  const { text } = pages[0].layout_dets.find((block) => block.text?.startsWith('The flow'));
  expect(text).toContain('($\\frac{h}{d} \\le 1$)');
  expect(readAll('omnidocbench', /md$/)).toContain(text);
});

test('alto has the logo of a header in the margin', () => {
  expect(readAll('alto', /1\.xml$/)).toMatch(/<TopMargin(?:(?!<\/TopMargin).)*<Illustration/s);
});

test('olmocr asks for no phrase that runs over a leader, a formula or struck words', () => {
  const phrases = readAll('olmocr', /present/)
    .trim()
    .split('\n')
    .map((row) => JSON.parse(row).text);
  expect(phrases).toEqual(
    expect.arrayContaining(['§ 1 Scope of the survey', 'Berthing fee', 'Divers inspected']),
  );
  expect(readAll('olmocr', /jsonl$/)).not.toContain('p<4');
});

test.each(['docx-2013', 'odt', 'pdf-tagged', 'pdf-scan'])('the exports of %s get full marks', (platform) => {
  expect(listExportShortfalls(pressed(loadModel(MODEL, { platforms: [platform] }))[0].truth)).toEqual([]);
});

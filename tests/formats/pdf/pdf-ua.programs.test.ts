// Needs veraPDF, poppler and qpdf.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { describeFeatures } from '../../../src/formats/catalogue.js';
import { findFeature } from '../../../src/formats/features.js';
import { generate, loadModel, loadProfile, verify } from '../../../src/index.js';
import { pressOne, recipeOf } from '../../support/press.js';
import { filesIn, folderWith, readJson, run } from '../../support/scratch.js';

const platforms = ['pdf-tagged'];
/** The rule that a file says that it is PDF/UA. */
const CLAIM_RULE = '5-1';

async function generatePdfs(recipe) {
  const corpus = folderWith();
  await generate(recipe, corpus);
  return filesIn(corpus).flatMap((path) => (path.endsWith('.pdf') ? join(corpus, path) : []));
}

/** The rules of PDF/UA-1 that each file breaks. */
function findBrokenRules(paths) {
  const { jobs } = JSON.parse(
    run('verapdf', ['--format', 'json', '--flavour', 'ua1', ...paths]).stdout,
  ).report;
  expect(jobs).toHaveLength(paths.length);
  return paths.map((path) => {
    const job = jobs.find(({ itemDetails }) => itemDetails.name === path);
    const [{ details }] = [job.validationResult].flat();
    return details.ruleSummaries.map(({ clause, testNumber }) => `${clause}-${testNumber}`);
  });
}

async function writeTagged(model) {
  const path = join(folderWith(), 'file.pdf');
  writeFileSync(path, await pressOne(model, 'pdf-tagged').bytes());
  return path;
}

const link = (text, more = {}) => ({ text, link: 'https://example.org/a', ...more });
const LINKED = ['See ', link('the first '), link('page', { bold: true }), ' for more.'];
const VALUE = { key: 'Site:', value: link('example.org') };

/** What a user's model may have, and the built-in ones do not. */
const UNUSUAL_MODELS = [
  { body: [{ image: { width: 90, height: 60 } }] },
  { body: [3, 5, 2, 1, 6].map((level) => ({ heading: LINKED, level })) },
  {
    header: LINKED,
    body: [
      { paragraph: ['Text', { note: LINKED }] },
      { paragraph: link({ words: 900 }) },
      { list: [LINKED, ['Item', { note: 'A note.' }]] },
      { table: { rows: [[LINKED, 'b'], ...Array(70).fill(['c', LINKED])] }, style: { repeatHeader: true } },
    ],
  },
  {
    body: [
      ...['text-box', 'free-text', 'nested-xobject', 'overprint-line'].map((encoding) => ({
        paragraph: LINKED,
        encoding,
      })),
      ...['form-field', 'flattened-field-kept'].map((encoding) => ({
        paragraph: [...LINKED, VALUE],
        encoding,
      })),
    ],
  },
];

test('articles, letters, forms, reports and unusual models are PDF/UA-1, and show their truth', async () => {
  const recipes = [
    loadProfile('articles', { platforms, count: 4 }),
    loadProfile('forms', { platforms, count: 12 }),
    ...['letter', 'report'].map((name) => loadModel(`models/${name}.yaml`, { platforms, count: 4 })),
    ...UNUSUAL_MODELS.map((model) => recipeOf(model, { platforms })),
  ];
  const paths = [];
  for (const recipe of recipes) {
    const own = await generatePdfs(recipe);
    expect((await verify(join(own[0], '../../..'), { render: true })).problems).toEqual([]);
    paths.push(...own);
  }
  expect(findBrokenRules(paths)).toEqual(Array(28).fill([]));
});

test('a feature’s file is PDF/UA-1, unless the catalogue says otherwise and the file makes no claim', async () => {
  const paths = await generatePdfs(loadProfile('features', { platforms }));
  const featureOf = (path) => readJson(path.replace(/pdf$/, 'meta.json')).feature;
  const own = paths.filter(featureOf);
  expect(own.length).toBeGreaterThan(80);
  for (const [index, rules] of findBrokenRules(own).entries()) {
    const name = featureOf(own[index]);
    const isExempt = Boolean(findFeature(name).caveats?.includes('not-pdf-ua'));
    expect(rules.includes(CLAIM_RULE), `${name} makes no claim`).toBe(isExempt);
    // veraPDF does not draw the missing appearances, so it never meets their font, which is not embedded.
    const shouldFail = isExempt && name !== 'field-without-appearance';
    const others = rules.filter((rule) => rule !== CLAIM_RULE);
    expect(others.length > 0, `${name} breaks ${others}`).toBe(shouldFail);
  }
});

test('features that PDF/UA-1 allows stay within it in every pair', async () => {
  const allowed = describeFeatures().filter(({ formats, caveats }) => formats.includes('pdf') && !caveats);
  const profile = {
    extends: 'pairwise',
    platforms,
    features: Object.fromEntries(allowed.map(({ name }) => [name, 1])),
  };
  const paths = await generatePdfs(
    loadProfile(join(folderWith({ 'p.yaml': JSON.stringify(profile) }), 'p.yaml')),
  );
  expect(paths.length).toBeGreaterThan(10);
  expect(findBrokenRules(paths).flat()).toEqual([]);
});

test('an encrypted file with a font of a few glyphs conforms', async () => {
  const body = [{ heading: 'CONFIDENTIAL', style: { font: 'sans' } }, { paragraph: 'Draft copy' }];
  expect(findBrokenRules([await writeTagged({ body, encoding: ['encrypted-aes'] })])).toEqual([[]]);
});

/** The structure tree as poppler reads it, on one line. */
function readStructure(path) {
  return run('pdfinfo', ['-struct-text', path])
    .stdout.replace(/ \((block|inline)\)|(?<=Object) \d+ \d+/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

test('a link’s text and annotation are in a Link element, at its place in the paragraph', async () => {
  const path = await writeTagged({ body: [{ paragraph: LINKED }] });
  expect(readStructure(path)).toBe('Document P Span "See " Link "the first page" Object Span " for more."');
  expect(run('pdfinfo', ['-url', path]).stdout.match(/https:\S+/g)).toEqual(['https://example.org/a']);
});

test('a heading’s tag has its depth in the outline', async () => {
  const path = await writeTagged({ body: [2, 4, 3, 1, 2].map((level) => ({ heading: 'Text', level })) });
  expect(readStructure(path).match(/H\d/g)).toEqual(['H1', 'H2', 'H2', 'H1', 'H2']);
});

test('each note has the id of its element in the truth, and the tree of ids leads to it', async () => {
  const model = { body: [{ repeat: 7, body: [{ paragraph: ['Text', { note: 'A note.' }] }] }] };
  const notes = pressOne(model, 'pdf-tagged').truth.elements.filter(({ kind }) => kind === 'note');
  const [, objects] = JSON.parse(run('qpdf', ['--json=2', await writeTagged(model)]).stdout).qpdf;
  const follow = (reference) => objects[`obj:${reference}`].value;
  const root = follow(follow(objects.trailer.value['/Root'])['/StructTreeRoot']);
  const names = follow(root['/IDTree'])['/Names'];
  const ids = notes.map(({ id }) => `u:${id}`).sort();
  expect(ids).toHaveLength(7);
  expect(names.filter((_, index) => index % 2 === 0)).toEqual(ids);
  expect(names.filter((_, index) => index % 2 === 1).map(follow)).toMatchObject(
    ids.map((id) => ({ '/S': '/Note', '/ID': id })),
  );
});

test('a document without a heading takes its first line as its title', async () => {
  const path = await writeTagged({ body: [{ paragraph: 'R&D <notes>\nSecond line' }] });
  expect(readFileSync(path, 'utf8')).toContain('"x-default">R&amp;D &lt;notes&gt;</rdf:li>');
});

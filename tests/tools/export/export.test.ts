import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exportCorpus, generate, loadProfile, scoreArticles } from '../../../src/index.js';
import { createArticleGold } from '../../../src/protocols/escibench/gold.js';
import { writeOutputFolder } from '../../../src/tools/export/folder.js';
import { stageFile } from '../../../src/tools/export/staged-file.js';
import { pressOne, recipeOf } from '../../support/press.js';
import { filesIn, folderWith, hashesIn, truthpress } from '../../support/scratch.js';

async function corpusOf(recipe) {
  const out = folderWith();
  await generate(recipe, out);
  return out;
}

test('exported articles, scored against themselves or their corpus, have F1 = 1 on all 15 labels', async () => {
  const corpus = await corpusOf(loadProfile('articles', { count: 3, platforms: ['odt', 'pdf-plain'] }));
  const out = join(folderWith(), 'gold');
  const { status, stdout, stderr } = truthpress('.', [
    'export',
    corpus,
    '--format',
    'escibench',
    '--out',
    out,
    '--json',
  ]);
  expect(status, stderr).toBe(0);
  const summary = JSON.parse(stdout);
  expect(summary).toMatchObject({ files: 3, passedOver: 3, written: 6, kept: { title: 3 } });
  expect(summary.leftOut.image).toBeGreaterThan(0);
  const name = '000002-pdf-plain.pdf';
  expect(hashesIn(out)[name]).toBe(hashesIn(corpus)[`files/000/${name}`]);
  const results = await scoreArticles(out, out);
  expect(Object.values(results.labels).map(({ f1 }) => f1)).toEqual(Array(15).fill(1));
  expect(results).toMatchObject({ fullText: { avgCorrect: 1, avgOrder: 1 }, tableStructure: { teds: 1 } });
  expect(await scoreArticles(corpus, out)).toEqual(results);
});

test('the gold has each thing without its number, and each author’s own address', () => {
  const { truth } = pressOne(`
header: [Sea Letters, " | Page ", { counter: page }]
footer: { counter: page }
styles: { heading-1: { marker: "1." }, title: { marker: none }, reference: { marker: "[1]" } }
body:
  - { heading: On Tides, role: title }
  - paragraph:
      - { text: Ann Lee, role: author, group: a b 1 }
      - { note: [{ text: [CO, { text: 2, script: sub }, " Lab"], role: affiliation, group: a }] }
      - [" and ", { text: Bo Roe, role: author, group: b }]
  - paragraph: [{ text: Sea Lab, role: affiliation, group: b }, ", ", { text: a@example.org, role: email, group: 1 }]
  - { role: abstract, paragraph: [{ text: "Abstract:", role: label }, " They rise."] }
  - { role: abstract, paragraph: They fall. }
  - heading: Method
  - item: ebb
  - { item: low, level: 2 }
  - { equation: "h = t^{2}", numbered: true }
  - item: flow
  - sidebar: A box.
  - { role: caption, paragraph: [{ text: ["Table ", { counter: Table }, "."], role: label }, " Heights"] }
  - table: { rows: [[Port, Height], [Oslo, 3]] }
  - { repeat: 60, body: [{ paragraph: More. }] }
  - heading: References
  - { role: reference, item: B. Roe. Waves. }
`);
  const leftOut = new Set();
  expect(createArticleGold(truth, (what) => leftOut.add(what))).toMatchObject({
    title: ['On Tides'],
    author: [
      { author_name: 'Ann Lee', affiliation: ['CO2 Lab', 'Sea Lab'], email: 'a@example.org' },
      { author_name: 'Bo Roe', affiliation: ['Sea Lab'], email: '' },
    ],
    abstract: ['They rise. They fall.'],
    section: [{ number: '1', title: 'Method' }],
    list: ['ebb low', 'flow'],
    equation: ['h = t^2'],
    caption: ['Heights'],
    table: ['Port Height Oslo 3'],
    header: ['Sea Letters'],
    footer: ['CO2 Lab'],
    bibliography: [{ text: 'B. Roe. Waves.' }],
  });
  expect(truth.pages.length).toBeGreaterThan(1);
  expect([...leftOut]).toEqual(['sidebar', 'heading of the references', 'page number']);
});

test.each([
  ['body: [heading: A]', 'odt', 'escibench takes only PDF files'],
  ['body: [paragraph: A]', 'pdf-plain', 'anything else that eSciBench labels'],
])('a corpus with nothing to export is refused: %s on %s', async (model, platform, cause) => {
  const corpus = await corpusOf(recipeOf(model, { platforms: [platform] }));
  const out = join(folderWith(), 'gold');
  await expect(exportCorpus(corpus, { format: 'escibench', out })).rejects.toThrow(cause);
  expect(existsSync(out)).toBe(false);
});

test('a file that has changed is not exported with its old truth', async () => {
  const corpus = await corpusOf(recipeOf('body: [heading: A]', { platforms: ['pdf-plain'] }));
  appendFileSync(join(corpus, 'files/000/000000-pdf-plain.pdf'), 'x');
  await expect(exportCorpus(corpus, { format: 'escibench', out: folderWith() })).rejects.toThrow(
    'has changed',
  );
});

function outputs(files, failure) {
  return async function* ({ staging }) {
    for (const [path, data] of Object.entries(files)) yield stageFile(staging, { path, data });
    if (failure) throw failure;
  };
}

test('an export replaces the last one’s files and leaves the user’s', async () => {
  const folder = folderWith({ 'notes.txt': 'mine' });
  await writeOutputFolder(folder, outputs({ a: '1', 'deep/b': '1' }));
  expect(await writeOutputFolder(folder, outputs({ a: '2', c: '2' }))).toEqual({ written: 2, replaced: 2 });
  expect(filesIn(folder)).toEqual(['.truthpress-export', 'a', 'c', 'notes.txt']);
  expect(readFileSync(join(folder, 'a'), 'utf8')).toBe('2');
});

test.each([
  ['the user’s file', {}, { mine: '2' }, 'truthpress did not write it'],
  ['a file where a folder goes', {}, { 'mine/b': '2' }, 'truthpress did not write it'],
  ['an edited file', { a: 'edited' }, { b: '2' }, 'it has been edited'],
  [
    'a list that leads outside',
    { '.truthpress-export': '{"format":1,"path":"../a","sha256":""}' },
    {},
    'not a list',
  ],
  ['a failure midway', {}, { a: '2' }, 'midway'],
])('%s leaves the folder as it was', async (_, edits, files, cause) => {
  const folder = folderWith({ mine: 'mine' });
  await writeOutputFolder(folder, outputs({ a: '1' }));
  for (const [path, text] of Object.entries(edits)) writeFileSync(join(folder, path), text);
  const before = hashesIn(folder);
  await expect(writeOutputFolder(folder, outputs(files, new Error('midway')))).rejects.toThrow(cause);
  expect(hashesIn(folder)).toEqual(before);
});

// The German contract of the manual, and a short model with the same forms, on every platform.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadModel } from '../src/recipe/load.js';
import { pressed } from './support/press.js';
import { folderWith } from './support/scratch.js';

const PATH = 'examples/contract/contract.yaml';
const platforms = [
  'docx-2007',
  'docx-2010',
  'docx-2013',
  'odt',
  'pdf-plain',
  'pdf-tagged',
  'pdf-archival',
  'pdf-scan',
];

const textsOf = (truth, matches) =>
  truth.elements.filter(matches).map(({ text }) => text.replace(/\s/g, ' '));

test('the contract is short', () => {
  const yaml = readFileSync(PATH, 'utf8');
  const lines = yaml.trimEnd().split('\n');
  expect(lines.length).toBeLessThan(60);
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(110);
});

test('the truth of the contract has its pages, contents, references and page totals', () => {
  const files = pressed(loadModel(PATH, { platforms }));
  expect(files).toHaveLength(platforms.length);
  for (const { truth } of files) {
    expect(truth.pages.map(({ width, height }) => width > height)).toEqual([false, false, true]);
    expect(truth.elements.find(({ kind }) => kind === 'image').picture.alt).toBe('Logo');
    expect(textsOf(truth, ({ role }) => role === 'contents')).toEqual([
      '§ 1 Gegenstand 2',
      '§ 2 Vergütung 2',
      '§ 3 Laufzeit und Kündigung 2',
      'Anlage 1 Geräte und Preise 3',
    ]);
    expect(textsOf(truth, ({ kind }) => kind === 'item')).toEqual(
      expect.arrayContaining([
        '(1) Die Auftragnehmerin wartet die Geräte, die in Anlage 1 genannt sind.',
        '(1) Für die Leistungen nach § 1 gelten die Preise auf Seite 3.',
      ]),
    );
    expect(textsOf(truth, ({ role }) => role === 'footer')).toEqual(
      [1, 2, 3].map((page) => `Seite ${page} von 3`),
    );
    expect(truth.elements.find(({ kind }) => kind === 'table').lines[0].page).toBe(3);
  }
});

const SHORT_MODEL = `language: de
header: ["Seite ", {counter: page}, " von ", {counter: pages}]
styles: {heading-1: {marker: "§ 1"}}
body:
  - image: {file: logo.png, width: 120}
  - contents: {levels: 2}
  - break: page
  - {heading: Gegenstand, id: subject}
  - paragraph: ["Siehe ", {ref: subject}, {text: neu, underline: true}, {text: alt, strike: true}]    # "Siehe § 1"
  - code: "if due:\\n    pay()"
  - section: {page: {orientation: landscape}, columns: 2}    # holds for all that follows
`;

test('a short model that ends with a section says "Siehe § 1" on every platform', async () => {
  const folder = folderWith({
    'a.yaml': SHORT_MODEL,
    'logo.png': readFileSync('examples/contract/logo.png'),
  });
  const files = pressed(loadModel(`${folder}/a.yaml`, { platforms }));
  expect(files).toHaveLength(platforms.length);
  for (const { truth, bytes } of files) {
    expect(textsOf(truth, ({ role }) => role === 'body')).toEqual(['Siehe § 1neualt']);
    expect(textsOf(truth, ({ role }) => role === 'header')).toEqual(['Seite 1 von 2', 'Seite 2 von 2']);
    expect((await bytes()).length).toBeGreaterThan(1000);
  }
});

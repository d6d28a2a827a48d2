// Models that look like mistakes and are not, and files that look like kept models and are not.
import { expect, test } from 'vitest';
import { fixtures } from '../../src/index.js';
import { errorsOf, pressOne, textsOf } from '../support/press.js';

test.each([
  [
    'settings that differ in their last letter',
    'let: {v: planA}\nbody: [{paragraph: a, when: {v: planA}}, {paragraph: b, when: {v: planB}}]',
    'a',
  ],
  ['a line feed after a letter and a colon', 'body: [paragraph: "Part C:\\nthe third"]', 'Part C: the third'],
  ['an indent of zero on what has none', 'body: [{list: [a], style: {firstIndent: 0}}]', '• a'],
])('a model with %s is accepted', (_, model, text) => {
  expect(textsOf(model)).toEqual([text]);
});

test('a real tab in a model that is given as an object is no stray escape', async () => {
  const [{ truth }] = await fixtures({ body: [{ paragraph: 'Drive C:\tfull' }] }, { platforms: ['odt'] });
  expect(truth.elements[0].text).toBe('Drive C: full');
});

test.each([[{ columnSpan: 2 }], [{ style: { fill: 'red' } }, {}]])(
  'a cell with no text is empty',
  (...row) => {
    const [table] = pressOne({ body: [{ table: { rows: [row, ['b', 'c']] } }] }).truth.elements;
    expect(table.cells.map(({ text }) => text)).toEqual([...row.map(() => ''), 'b', 'c']);
  },
);

const LIKE_KEPT = `format: 1
name: mine
language: en-GB
page: { size: A4 }
style: { font: sans }
styles: { heading2: { size: 30 } }
body:
  - paragraph: Invoice #42 is due
`;

test('a hand-written model is checked, even if its keys stand as in a kept one', () => {
  expect(errorsOf(LIKE_KEPT)).toEqual([
    expect.stringMatching(/heading-2/),
    expect.stringMatching(/needs quotes/),
  ]);
});

test('a kept model that was edited may not lose text', () => {
  expect(errorsOf(`# Checksum as written: 0\n${LIKE_KEPT}`)).toEqual([expect.stringMatching(/needs quotes/)]);
});

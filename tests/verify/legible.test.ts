import { expect, test } from 'vitest';
import { compareByInk } from '../../src/verify/legible.js';
import { pressOne } from '../support/press.js';

const WHITE_ON_BLUE = { color: '#ffffff', fill: '#102050', bold: true };

const paragraph = (text, encoding = 'font-unmapped') =>
  pressOne({ body: [{ paragraph: text, encoding }], style: { font: 'mono' } });
const cell = (text, encoding) =>
  pressOne({ body: [{ table: { rows: [[text]] }, style: WHITE_ON_BLUE, encoding: [encoding] }] });

async function causes(wanted, shown) {
  const { differences } = await compareByInk(wanted.truth, await shown.bytes(), await wanted.legible());
  return [...new Set(differences.map(({ cause }) => cause))];
}

test('text that nothing can read is judged by its ink', async () => {
  const file = paragraph('The café is open.');
  expect(await causes(file, file)).toEqual([]);
});

test.each([
  'The cafe is open.',
  'The café is opan.',
  'The café is opcn.',
  'The café is open',
  'The café is open,',
  'The café isopen.',
])('a page that shows "%s" instead is found out', async (text) => {
  expect(await causes(paragraph('The café is open.'), paragraph(text))).toEqual([
    'the ink here is not what the truth has',
  ]);
});

test('an overprint passes, dark on light or light on dark, and a wrong word under it does not', async () => {
  for (const make of [paragraph, cell]) {
    const file = make('Many WAVY Names', 'overprint-line');
    expect(await causes(file, file)).toEqual([]);
    expect(await causes(file, make('Many WAVY Games', 'overprint-line'))).toHaveLength(1);
  }
});

test('a truth with other words than the page is found out', async () => {
  const file = paragraph('The café is open.');
  expect(await causes({ ...file, truth: paragraph('The café is shut.').truth }, file)).toEqual([
    'the text differs',
  ]);
});

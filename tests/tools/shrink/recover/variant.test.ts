import { expect, test } from 'vitest';
import { pressCandidate } from '../../../../src/tools/shrink/candidate.js';
import { recoverVariant } from '../../../../src/tools/shrink/recover/variant.js';
import { pressOne } from '../../../support/press.js';

const describeElements = ({ elements }) =>
  elements.map(({ kind, role, features, text, lines, cells }) => ({
    kind,
    role,
    features,
    text,
    lines: lines.map((line) => line.text),
    cells: cells?.map(({ row, column, rowSpan, columnSpan }) => [row, column, rowSpan, columnSpan]),
  }));

const MODEL_WITH_MANY_KINDS = {
  header: ['Page ', { counter: 'page' }],
  style: { font: 'sans', size: 13 },
  body: [
    { heading: 'Tides', style: { marker: '1.' } },
    { paragraph: [{ words: 60 }, { note: 'A note.' }], style: { align: 'justify' } },
    { paragraph: ['H', { text: '2', script: 'sub' }, 'O is water.'], encoding: 'text-box' },
    { item: 'Third', start: 3, style: { marker: '(1)' } },
    { table: { rows: [[{ cell: 'Wide', columnSpan: 2 }], ['a', 'b']] } },
    { equation: 'x^2' },
    { image: { width: 100, height: 50 } },
  ],
};

test.each([
  ['docx-2013', MODEL_WITH_MANY_KINDS],
  ['odt', MODEL_WITH_MANY_KINDS],
  ['pdf-tagged', MODEL_WITH_MANY_KINDS],
  [
    'pdf-plain',
    { page: { size: 'A5', rotate: 90, watermark: 'DRAFT' }, body: [{ paragraph: { words: 50 } }] },
  ],
  [
    'pdf-plain',
    {
      body: [
        { columns: 2 },
        { repeat: 12, body: [{ paragraph: { words: 50 }, style: { align: 'justify' } }] },
      ],
    },
  ],
])(
  'a Variant recovered from a truth on %s has the same elements, features and lines',
  async (platform, model) => {
    const { truth, meta } = pressOne(model, platform);
    const recovered = await pressCandidate(recoverVariant(truth, meta), 'manifest.json');
    expect(describeElements(recovered.truth)).toEqual(describeElements(truth));
  },
);

test('the size and the columns of a right-to-left document are recovered', () => {
  const body = [{ columns: 2 }, { repeat: 4, body: [{ paragraph: { words: 40 } }] }];
  const { truth, meta } = pressOne({ language: 'he', style: { size: 13 }, page: { size: 'A5' }, body });
  const { style, columns, elements } = recoverVariant(truth, meta);
  expect([style.size, columns.count, columns.from]).toEqual([13, 2, 0]);
  expect(elements.map((element) => element.style.align)).not.toContain('justify');
});

test.each([0.12, 0.4, undefined])('a word gap of %s is recovered from justified text', (wordGap) => {
  const body = [{ paragraph: 'The gaps of this paragraph are measured in its last line. '.repeat(4) }];
  const { truth, meta } = pressOne({ style: { wordGap, align: 'justify' }, body }, 'pdf-plain');
  expect(recoverVariant(truth, meta).elements[0].style.wordGap).toBe(wordGap);
});

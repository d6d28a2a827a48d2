// The looks of runs, line heights, borders, code blocks, quotations and rules, as the layout and the truth have them.
import { describe, expect, test } from 'vitest';
import { joinLines } from '../../../src/model/lines.js';
import { documentToYaml } from '../../../src/recipe/serialise.js';
import { layOutBody, onSmallPage, paragraph } from '../../support/layout.js';
import { errorsOf, pressOne } from '../../support/press.js';

const describeBody = (...body) => pressOne(onSmallPage(body)).truth.elements;
const describeCode = (code) => describeBody({ code, style: { size: 10, lineHeight: 1.2 } })[0];

describe('code', () => {
  test.each([
    'if due:\n    pay()',
    '\ta\t b  \n \n\n  c',
    `${' '.repeat(70)}far in`,
    `${'word '.repeat(30)}end`,
    `${'x'.repeat(120)}${' '.repeat(60)}y\n${'\t'.repeat(20)}z`,
  ])('the truth keeps the white space of %j', (code) => {
    const { text, lines } = describeCode(code);
    expect([text, joinLines(lines)]).toEqual([code, code]);
    expect(lines.filter(({ box }) => box[2] > 320)).toEqual([]);
  });

  test('blank lines at the start and white space at the end are dropped', () => {
    expect(describeCode('\n \n  a \n').text).toBe('  a');
  });

  test('a line’s box starts at its first visible character, and a tab goes to the next stop', () => {
    const boxes = describeCode('a\n\n  b\nabcd\tc').lines.map(({ box }) => box);
    expect(boxes).toEqual([
      [25, 20, 31, 32],
      [37, 44, 43, 56],
      [25, 56, 79, 68],
    ]);
  });

  test('a span counts the white space before it', () => {
    const { text, spans } = describeCode(['  a\n\n\t', { text: 'b', bold: true }]);
    expect(spans.map(({ start, end }) => text.slice(start, end))).toEqual(['b']);
  });

  test('a block goes on over the end of a page', () => {
    expect(describeCode('a\n'.repeat(30)).lines.at(-1).page).toBe(2);
  });

  test('a counter in code is refused', () => {
    expect(errorsOf({ body: [{ code: ['a', { counter: 'Table' }] }] })).toHaveLength(1);
  });
});

describe('line heights', () => {
  const measure = (text, style) => layOutBody([{ paragraph: text, style }])[0].lines[0].height;

  test('a larger run raises the lines in proportion', () => {
    expect(measure(['a ', { text: 'b', size: 20 }])).toBe(24);
  });

  test('single lines are as high as the font size, unless their ink needs more', () => {
    const single = { font: 'serif', lineHeight: 1 };
    expect([measure('Typography', single), measure('École', single)]).toEqual([10, 11]);
  });

  test('a highlight stays inside its line, however tall its font is', () => {
    // The fonts declare 0.93 and 1.15 em above the baseline, which is at 0.8 of the line.
    const heights = ['serif', 'geometric'].map((font) =>
      measure([{ text: 'a', highlight: 'yellow' }], { font }),
    );
    expect(heights).toEqual([12, 15]);
  });
});

describe('borders', () => {
  test('a box takes room round its text, and its neighbour gets a border that differs', () => {
    const [first, second] = layOutBody([paragraph(1, { border: 'box' }), paragraph(1, { border: 'box' })]);
    expect([first.lines[0].left, first.lines[0].top, second.lines[0].top]).toEqual([26, 23.5, 42.5]);
    expect(first.paragraphStyle.border).not.toEqual(second.paragraphStyle.border);
  });

  test('a box that no page can hold is refused, and a left border is not', () => {
    expect(() => layOutBody([paragraph(30, { border: 'box' })])).toThrow('higher than a page');
    expect(layOutBody([paragraph(30, { border: 'left' })])[0].lines).toHaveLength(30);
  });

  test('a box moves whole to the next page', () => {
    const [, boxed] = layOutBody([paragraph(20), paragraph(10, { border: 'box' })]);
    expect(new Set(boxed.lines.map(({ page }) => page))).toEqual(new Set([2]));
  });
});

test('a quotation is indented for each level, and other paragraphs have no level', () => {
  const [outer, inner] = describeBody({ quote: 'a' }, { quote: 'b', level: 2 });
  expect([outer.role, inner.level, inner.lines[0].box[0] - outer.lines[0].box[0]]).toEqual(['quote', 2, 18]);
  expect(errorsOf({ body: [{ paragraph: 'a', level: 2 }] })[0]).toContain('only if it is a quotation');
});

test('what stands in an item starts under the item’s text', () => {
  const [item, inner] = describeBody({ item: 'a' }, { paragraph: 'b', inItem: 1 });
  expect(inner.lines[0].box[0]).toBe(item.lines[0].words[2]);
});

test('each look has spans of its own, which do not cut those of the others', () => {
  const text = { text: ['one ', { text: 'Two', smallCaps: true, size: 12 }, ' three'], underline: true };
  const [{ spans }] = describeBody({ paragraph: [text, ' ', { check: false }] });
  expect(spans.map(({ expect: _, features, ...span }) => span)).toEqual([
    { start: 14, end: 15, checked: false },
    { start: 0, end: 13, underline: true },
    { start: 4, end: 7, smallCaps: true },
    { start: 4, end: 7, size: 12 },
  ]);
});

test('a kept model gives the same file again', async () => {
  const first = pressOne({
    styles: { link: { underline: true } },
    body: [
      { code: '  a\t \n\n b', language: 'c++' },
      {
        quote: [
          { text: 'a', code: true, link: 'https://example.org' },
          { text: { check: true }, size: 14 },
        ],
        level: 2,
      },
      { rule: {} },
    ],
  });
  const second = pressOne(documentToYaml(first.document, 'model'));
  expect(await second.bytes()).toEqual(await first.bytes());
});

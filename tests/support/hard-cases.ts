// The smallest models found that a renderer sets wrongly without a guard.
import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { MIXED_CASES } from './mixed-cases.js';
import { DISPLAYED_FORMULAS, INLINE_FORMULAS } from './random/math.js';
import { SECTION_CASES } from './section-cases.js';

const LONG = new URL('hard/', import.meta.url);

const rows = (count) => Array.from({ length: count }, () => ['r', 'x']);
const wideRows = (count, cellCount) => Array(count).fill(Array(cellCount).fill('a'));
const unevenRows = (count, cellCount) =>
  wideRows(count, cellCount).map((row, index) => (index % 4 === 3 ? row.with(0, 'a\na\na') : row));
const table = (all, header = false) => ({ table: { header, rows: all }, style: { repeatHeader: header } });
const picture = (height) => ({ image: { width: 20, height } });
const inner = { cell: '', table: { rows: rows(2) } };
const small = (...body) => ({ page: { size: 'A5' }, body });
const title = { paragraph: 't' };

const sup = (text) => ({ text, script: 'super' });
const noted = (words) => ({ paragraph: [{ words }, { note: { words: 12 } }] });

export const HARD_CASES = {
  ...SECTION_CASES,
  ...MIXED_CASES,
  'ligatures-in-each-cut': {
    style: { font: 'humanist', size: 14 },
    body: [{}, { bold: true }, { italic: true }, { align: 'right' }].map((style) => ({
      paragraph: 'witty attitude fifty butterfly office little mattress',
      style,
    })),
  },
  'larger-font-at-a-justified-break': {
    page: { width: 500, height: 400, margin: 20 },
    style: { align: 'justify' },
    body: [
      ...[45, 52, 59].map((count) => ({
        paragraph: ['ab '.repeat(count), { text: 'Wordy Wordy Wordy Wordy', size: 16 }],
        style: { size: 6 },
      })),
      { paragraph: 'xxx xx yyyyy yy', style: { size: 30, font: 'mono', indentRight: 244 } },
    ],
  },
  'typefaces-and-symbols': {
    body: [
      'oldstyle',
      'transitional',
      'slab',
      'display',
      'geometric',
      'grotesque',
      'condensed',
      'handwriting',
    ].map((font) => ({
      paragraph: [
        { words: 30 },
        ' affluent fifty 1/2 съёмка Việt 10\u00a0kg ☐ ☑ ✓ ⇒ ╭━ ⚠ 🚀🎉 ✅ ℝ 𝒜 ① ',
        { words: 9 },
      ],
      style: { font, align: 'justify' },
    })),
  },
  'equations-in-a-tall-font': {
    style: { font: 'geometric', size: 16 },
    body: [false, true].flatMap((numbered) => [{ equation: 'x', numbered }, title]),
  },
  'bullets-of-headings': {
    body: [true, false].map((bold) => ({
      heading: 'Title',
      style: { marker: '•', font: 'geometric', size: 40, bold, italic: bold },
    })),
  },
  'bullets-from-other-fonts': {
    body: ['condensed', 'slab', 'geometric', 'serif'].flatMap((font) =>
      ['◦', '▪'].map((marker) => ({
        item: { words: 30 },
        style: { font, marker, bold: font === 'slab' },
      })),
    ),
  },
  'narrow-text-at-a-stop': {
    style: { font: 'condensed', size: 7 },
    body: [
      { heading: 'A', id: 'a', style: { marker: '§ 1' } },
      { paragraph: ['left', { tab: 'center' }, '1', { tab: 'right' }, 'right'] },
      { paragraph: ['See ', { text: { ref: 'a' }, bold: true }, ' and more.'] },
    ],
  },
  'short-words-justified': {
    style: { align: 'justify' },
    body: [{ paragraph: 'a I to a it 1 '.repeat(40) }, { paragraph: 'considerable a '.repeat(40) }],
  },
  'italics-flush-right': {
    style: { size: 30, italic: true, align: 'right' },
    body: [{ paragraph: 'one\ntwo' }],
  },
  'no-break-hyphen-in-each-font': {
    style: { size: 20 },
    body: ['serif', 'sans', 'mono', 'humanist'].map((font) => ({
      paragraph: 'a non\u2011stop train',
      style: { font },
    })),
  },
  'accents-with-no-composed-form': { body: [{ paragraph: 'за\u0301мок ọ\u0301mọ\u0300 ą\u0303' }] },
  'links-that-end-in-another-style': {
    style: { font: 'humanist', size: 16 },
    body: [{ text: 'bold', bold: true }, sup('12'), 'ą\u0303', { counter: 'Table' }].map((last) => ({
      paragraph: {
        text: ['plain words ', { text: 'and ', italic: true }, 'then ', last],
        link: 'https://example.org',
      },
    })),
  },
  'links-that-start-in-the-style-before-them': {
    body: [{ bold: true }, { size: 20 }, { font: 'mono' }].map((style) => ({
      paragraph: [
        { text: 'see ', ...style },
        { text: [{ text: 'its little list', ...style }, ' here'], link: 'https://example.org' },
      ],
    })),
  },
  'formulas-in-text': {
    body: ['left', 'justify', 'right'].map((align, index) => ({
      paragraph: INLINE_FORMULAS.filter((_, each) => each % 3 === index).flatMap((math) => [
        'as we see in ',
        { math },
        ', ',
      ]),
      style: { align, size: 8 + 3 * index, spaceAfter: 0 },
    })),
  },
  'displayed-constructs': {
    body: [...DISPLAYED_FORMULAS.map((equation) => ({ equation, numbered: true })), title],
  },
  'native-charts': {
    body: [
      ...['bar', 'line', 'pie', 'scatter'].map((type) => ({
        chart: { type, title: 'Příliš съёмка' },
        encoding: 'native-chart',
      })),
      title,
    ],
  },
  'many-scripts': { body: [{ paragraph: ['Ann', sup('1,2'), ', Bo', sup('2,3'), ' and Cy', sup('1,3,4')] }] },
  'marks-of-notes': {
    body: [{ heading: ['A', { note: 'a' }, ' b', { note: 'b' }, ' c', { note: 'c' }], style: { size: 28 } }],
  },
  'labels-in-a-wide-font': {
    style: { font: 'mono' },
    body: ['1.', '–'].map((marker) => ({ heading: 'Terms', style: { marker, align: 'right' } })),
  },
  'notes-in-later-columns': small(
    { columns: 2 },
    { repeat: 8, body: [{ paragraph: { words: 45 } }, noted(20)] },
  ),
  'text-and-a-table-above-notes': small(
    { repeat: 4, body: [noted(30), { paragraph: { words: 150 } }] },
    { ...noted(10), style: { spaceBefore: 280 } },
    table(rows(40)),
  ),
  'covered-row-and-empty-lines': small(
    table([['a', 'b'], [{ cell: 'c', rowSpan: 2, columnSpan: 2 }], [], ['d\n\ne', 'f']]),
    { paragraph: 'Dear Ann,\n\n\nMany thanks.', style: { fill: 'navy', color: 'white' } },
  ),
  'narrow-padding': small(table([Array(8).fill('12345')])),
  'number-below-an-equation': small(
    { columns: 2 },
    { equation: 'y = a + b + c + d + e', numbered: true },
    title,
  ),
  'long-subscript': {
    page: { size: 'A3' },
    style: { font: 'mono', size: 13.5, align: 'right' },
    body: [{ paragraph: [{ text: 'x'.repeat(130), script: 'sub' }, ' end'] }],
  },
  'ligature-at-the-end': {
    style: { font: 'humanist' },
    body: ['a wiﬁ', 'a wifi', 'a staff', 'a staﬀ'].map((paragraph) => ({ paragraph })),
  },
  'accent-far-along-a-line': {
    page: { size: 'A3', margin: 42.6 },
    style: {
      font: 'sans',
      size: 6.5,
      bold: true,
      italic: true,
      align: 'justify',
      indent: 39,
      indentRight: 9,
    },
    body: [
      {
        paragraph:
          'за\u0301мок @name " olspozb speit qfwodkls Қазақ mnrmj ștrand § gnpue &amp; dbl e.g. qhoh a wfboz padmkxuirfv 10:30 little fjord Καλημέρα qkemwqknf eyvbvqxhl grt - rx % wvvfb , , Ŋŋ за\u0301мок : flml jotijjwdmne iuj – rqvmprrmdla jaui end',
      },
    ],
  },
  'many-runs-on-a-line': {
    page: { size: 'A3', margin: 40 },
    style: { font: 'sans', size: 8 },
    body: [
      {
        paragraph: Array(80)
          .fill(['ab c', { text: 'd', bold: true }, ' '])
          .flat(),
      },
      { paragraph: 'ab c\u2011d '.repeat(80), style: { align: 'justify', size: 5 } },
    ],
  },
  ...Object.fromEntries(
    readdirSync(LONG).map((name) => [name.split('.')[0], parse(readFileSync(new URL(name, LONG), 'utf8'))]),
  ),
  'one-character-after-a-label': {
    body: [{ heading: 'a', style: { size: 27, italic: true, marker: 'I.' } }],
  },
  'low-picture': { style: { size: 16 }, body: [picture(12), title] },
  'cells-of-their-own-padding': small(
    table([
      [
        { cell: 'a', style: { padding: 0 } },
        { cell: 'b', style: { padding: 14, align: 'right' } },
      ],
      [{ cell: 'c', style: { padding: 12 } }, 'd'],
    ]),
  ),
  'content-low-in-cells': small(
    {
      table: {
        header: false,
        rows: ['middle', 'bottom'].map((verticalAlign) => [
          'a\nb\nc\nd\ne\nf',
          ...[{ cell: 'x' }, { body: [picture(12)] }, { body: [{ list: ['y'] }] }, inner].map((cell) => ({
            ...cell,
            style: { verticalAlign },
          })),
        ]),
      },
      style: { paddingY: 8 },
    },
    title,
  ),
  'rows-with-no-padding': small(
    { ...table(rows(90)), style: { size: 6, lineHeight: 1, paddingY: 0 } },
    title,
  ),
  'low-table-under-a-high-gap': small(
    table(rows(45)),
    { ...table(rows(1)), style: { spaceBefore: 40 } },
    title,
  ),
  'wide-table-after-a-split-table': {
    body: [
      table(rows(45)),
      {
        ...table(wideRows(61, 11), true),
        style: { size: 6, lineHeight: 1, paddingY: 0, repeatHeader: true },
      },
    ],
  },
  'sidebar-and-note-after-long-tables': {
    page: { size: 'Letter', margin: 30 },
    body: [table(unevenRows(72, 3)), table(unevenRows(83, 10)), { sidebar: { words: 21 } }, noted(16)],
  },
  'long-table-kept-with-a-heading': {
    page: { size: 'A4', margin: 35 },
    body: [
      table(wideRows(11, 11)),
      { ...table(wideRows(36, 7)), style: { keepWithNext: true } },
      { heading: 'a\na' },
    ],
  },
  'long-word-after-a-bracket-and-a-formula': small(
    ...['(', 'a b ('].map((opening) => ({ paragraph: [opening, { math: 'x' }, ` ${'Wxil'.repeat(30)}`] })),
  ),
  'raised-number-under-a-hanging-formula': small(
    { paragraph: ['a', { note: [{ math: '\\frac{a+b}{2}' }, ' b'] }] },
    { paragraph: [{ text: 'a', size: 16 }, { math: '\\frac{a+b}{2}' }], style: { size: 6, spaceAfter: 0 } },
    { paragraph: [sup('4'), ' b'], style: { size: 6, lineHeight: 1, spaceBefore: 0 } },
    { paragraph: ['c', { note: 'd' }] },
  ),
  'ligatures-across-styles': {
    style: { font: 'humanist', size: 14 },
    body: [{ font: 'mono' }, { size: 8 }, { script: 'super' }, { smallCaps: true }].flatMap((style) => [
      { paragraph: [{ text: 'off', ...style }, 'ice ', { text: 'at', ...style }, 'tic'] },
      { paragraph: ['off', { text: 'ice', ...style }, ' at', { text: 'tic', ...style }] },
    ]),
  },
  'inner-table-first': small(table([[inner, 'x'], ...rows(1)])),
  'inner-table-in-header': small(table([[{ cell: 'h', rowSpan: 2 }, 'x'], [inner], ...rows(30)], true)),
  'header-of-eleven-rows': small(
    table([[{ cell: 'h', rowSpan: 11 }, 'x'], ...Array(10).fill(['y']), ...rows(20)], true),
  ),
  'table-opens-columns-on-a-new-page': small(
    picture(450),
    picture(320),
    { columns: 2 },
    {
      ...table([...rows(2), ...Array(2).fill(['a\nb\nc', 'x']), ...rows(2)], true),
      style: { repeatHeader: true, keepWithNext: true },
    },
    table(rows(3)),
    title,
    picture(450),
    picture(450),
  ),
};

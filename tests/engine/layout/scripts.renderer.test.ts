// Needs LibreOffice, and the font packages for Chinese, Japanese and Korean.
import { expect, test } from 'vitest';
import { loadProfile } from '../../../src/index.js';
import { randomScriptModels } from '../../support/models.js';
import { recipeOf } from '../../support/press.js';
import { isSettable, renderAndVerify, renderModels, SEEDS } from '../../support/rendering.js';

const platforms = ['docx-2013', 'odt', 'pdf-tagged'];
const counter = { counter: 'A' };
const toParagraphs = (texts) => texts.map((paragraph) => ({ paragraph, encoding: 'plain' }));

const HEBREW = 'כל בני אדם נולדו בני חורין ושווים בערכם ובזכויותיהם. '.repeat(5);

const ARABIC = 'علنياً أفسح على 007 گچپژ السياسي وإذاعتها أي حق إليه همجية ٢٠٢٤ الحق ';

/** Footnotes in a left-to-right document, in a paragraph and in a phrase that run the other way. */
const NOTES_IN_ARABIC = toParagraphs([
  'The first paragraph is laid out twice, and so is always right.',
  ['غير', { note: 'A note.' }, ' ', ARABIC.repeat(30)],
  ['غير', { note: 'غير' }, ' ', ARABIC, 'Most of this paragraph is in English. '.repeat(5)],
]);

const SHORT_ARABIC = 'الزواج تضاف وعلى التعليم القانون السلمية الضرورية جراء كان تمييز ';

const JUSTIFIED_ARABIC_WITH_A_NOTE = {
  language: 'ar',
  style: { align: 'justify' },
  body: [
    { paragraph: 'a' },
    { columns: 2 },
    ...toParagraphs([[`${SHORT_ARABIC.repeat(3)}غير`, { note: 'A note.' }, ` ${SHORT_ARABIC.repeat(15)}`]]),
  ],
};

const ARABIC_NUMBERS_IN_ENGLISH = {
  paragraph: 'Some lines start with ٢٠٢٤٢٠٢٤ or ١٢٣٤٥٦٧٨٩ here. '.repeat(20),
};

const TABLE_OPENED_BY_ARABIC = {
  table: { header: false, rows: [[{ body: [{ paragraph: 'غير' }, { paragraph: 'a' }] }, 'b']] },
  encoding: 'plain',
};

const RIGHT_TO_LEFT = [
  { heading: 'כל אדם', id: 'first', style: { marker: '1.' } },
  { heading: '123 אדם', level: 2, style: { marker: '1.1' } },
  { list: ['אחת', 'שתיים'], style: { marker: '(a)' } },
  { item: 'אחת', style: { marker: '◦', size: 16 } },
  { quote: HEBREW },
  ...['right', 'center', 'justify'].map((align) => ({ paragraph: HEBREW, style: { align } })),
  ...toParagraphs([
    ['א site ', counter, '. ב'],
    ['א ', counter, '/', counter, ' ב'],
    ['א site', counter, 'more ב'],
    ['א ', counter, counter, ' ב'],
    ['א site ', { ref: 'first' }, ' ב ', { ref: 'first' }],
    ['א site', { note: 'ב' }, ' ב ', { text: 'italic', italic: true, font: 'mono' }, ' ג'],
    [HEBREW, 'a long phrase, which runs the other way. '.repeat(4), HEBREW],
    ['א ', { math: 'x \\in \\mathbb{R}^n' }, ' ב'],
    ['و', { text: 'يعيش', bold: true }, ' يع', { text: 'يش', color: 'red' }, ' في لأَنَّ ١٢٫٥٪ رقم5'],
    ['المشترك', { text: 'وغير القانون', smallCaps: true }],
  ]),
  { code: 'f(\t"אחת\tשתיים")' },
  { table: { rows: [['אחת', 'שתיים']] }, style: { width: 0.5 }, encoding: 'plain' },
];

/** Text in which letters of one script touch Latin letters, digits and fields. */
function listSeams(first, second) {
  return toParagraphs([
    `${first}ABC${second}12${first}`,
    // The lines of this one end between words that follow the same seam.
    `ABC${(first + second).repeat(60)}`,
    [first, counter, second],
    [first, ' ', counter, '50% x'],
    [first, { text: 'ABC', link: 'https://example.org' }, second],
    [first, { text: '2', script: 'super' }, second, { note: second }, first],
  ]);
}

/** Rows that have a rule over only some of their cells, and whose last lines have ink at their very bottom. */
function createPartlyRuledTable(verticalAlign) {
  const cell = (border, rowSpan = 1) => ({ cell: 'บู\nบู', rowSpan, style: { border, verticalAlign } });
  const rows = [
    [cell('top'), cell('bottom')],
    [cell('none'), cell('none')],
    [cell('none', 2), cell('bottom')],
    [cell('none')],
    [cell('bottom', 2), cell('none')],
    [cell('none')],
    [cell('top', 2), cell('none')],
    [cell('none')],
  ];
  return {
    table: { header: false, rows },
    style: { rules: 'none', size: 7, lineHeight: 1.2 },
    encoding: 'plain',
  };
}

test.each([
  ['Thai in partly ruled rows', { language: 'th', body: ['middle', 'bottom'].map(createPartlyRuledTable) }],
  ['right-to-left text', { language: 'he', footer: ['site ', { counter: 'page' }], body: RIGHT_TO_LEFT }],
  [
    'Arabic in an English document',
    {
      style: { align: 'center' },
      body: [...NOTES_IN_ARABIC, ARABIC_NUMBERS_IN_ENGLISH, TABLE_OPENED_BY_ARABIC],
    },
  ],
  ['justified Arabic with a footnote', JUSTIFIED_ARABIC_WITH_A_NOTE],
  [
    'scripts that touch',
    {
      language: 'ja',
      body: [
        { heading: 'の人', style: { marker: '第1条' } },
        ...[
          ['図', 'の人'],
          ['표', '쪽'],
          ['ตาราง', 'หน้า'],
          ['फ़ाइल', 'में'],
        ].flatMap((pair) => listSeams(...pair)),
        { table: { rows: [['ที่ถูกกล่าวหา', '']], widths: [1, 14] }, encoding: 'plain' },
      ],
    },
  ],
])('%s is shown as the truth has it', async (_, model) => {
  const { problems, lines } = await renderAndVerify(recipeOf(model, { platforms }));
  expect(problems).toEqual([]);
  expect(lines).toBeGreaterThan(60);
});

test.each(SEEDS)(
  'every line of the profile languages with the seed %i is shown as the truth has it',
  async (seed) => {
    const { problems, lines } = await renderAndVerify(loadProfile('languages', { count: 7, seed }));
    expect(problems).toEqual([]);
    expect(lines).toBeGreaterThan(500);
  },
);

test.each(SEEDS)(
  'every line of random models in other scripts from seed %i is shown as the truth has it',
  async (seed) => {
    const settable = randomScriptModels(seed, 8).filter(isSettable);
    expect(settable.length).toBeGreaterThan(3);
    expect((await renderModels(settable, { count: 6, platforms })).problems).toEqual([]);
  },
);

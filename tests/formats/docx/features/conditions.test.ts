// Some DOCX features are written only where the renderers keep to the truth's lines.
import { expect, test } from 'vitest';
import { onSmallPage, paragraph, paragraphWithNote } from '../../../support/layout.js';
import { partOf, pressOne } from '../../../support/press.js';

function listFeatures(block, encoding) {
  const { truth } = pressOne({ body: [{ ...block, encoding }] }, 'docx-2013');
  return truth.elements[0].features;
}

const LONG = 'some words '.repeat(30).trim();
const justified = (paragraph) => ({ paragraph, style: { align: 'justify' } });
const field = (value) => ({ paragraph: [{ key: 'Post:', value }] });
const table = (rules) => ({ table: { rows: [['', 'a']], header: false }, style: { rules } });

test.each([
  ['hidden-run', 'justified lines', { paragraph: LONG }, justified(LONG)],
  ['hidden-by-style', 'justified lines', justified('some words'), justified(LONG)],
  [
    'legacy-drop-down',
    'a value that is too long for Word',
    field(LONG.slice(0, 50)),
    field(LONG.slice(0, 51)),
  ],
  [
    'legacy-check-box',
    'a line that wraps',
    { paragraph: [{ check: true }, ' yes'] },
    { paragraph: [{ check: true }, ` ${LONG}`] },
  ],
  ['smart-art', 'an indented paragraph', { paragraph: LONG }, { paragraph: LONG, style: { indent: 20 } }],
  ['html-chunk', 'a symbol from another font', { paragraph: 'a box' }, { paragraph: 'a ☐ box' }],
  [
    'embedded-spreadsheet',
    'a font that has to be embedded',
    table('grid'),
    { ...table('grid'), style: { font: 'condensed' } },
  ],
  ['grid-before', 'a cell that is ruled', table('none'), table('grid')],
])('%s is not written for %s', (name, _, suitable, unsuitable) => {
  expect(listFeatures(suitable, name)).toContain(name);
  expect(listFeatures(unsuitable, name)).not.toContain(name);
});

test.each([
  ['a plain paragraph', paragraph(1), [true, true, false]],
  ['a paragraph with a note', paragraphWithNote(), [true, false, false]],
])('the table round the first page ends in the right place before %s', (_, opener, expected) => {
  const body = [paragraph(20), paragraph(5), opener].map((block) => ({ ...block, encoding: 'plain' }));
  const { truth } = pressOne({ ...onSmallPage(body), encoding: ['body-in-table'] }, 'docx-2013');
  const isInTable = truth.elements.slice(0, 3).map(({ features }) => features.includes('body-in-table'));
  expect(isInTable).toEqual(expected);
});

test.each(
  ['plain', 'embedded-spreadsheet', 'table-in-box'].flatMap((name) => [
    [name, 'none'],
    [name, 'grid'],
  ]),
)('a framing table has no negative spacing after its last table (%s, rules: %s)', async (encoding, rules) => {
  const body = [{ table: { rows: [['a'], ['b']] }, style: { rules }, encoding }];
  const { truth, bytes } = pressOne({ body, encoding: ['framing-table'] }, 'docx-2013');
  expect(truth.elements[0].features).toEqual(['framing-table', encoding].filter((name) => name !== 'plain'));
  expect(await partOf(bytes(), 'word/document.xml')).not.toMatch(/w:after="-/);
});

test('an item that ends in another size states its mark’s size once, after the mark’s deletion', async () => {
  const item = { item: [LONG, { text: ' large', size: 14 }], encoding: 'deleted-paragraph-mark' };
  const xml = await partOf(pressOne({ body: [item] }, 'docx-2013').bytes(), 'word/document.xml');
  const [firstProperties] = /<w:pPr>.*?<\/w:pPr>/.exec(xml);
  expect(firstProperties.match(/<w:rPr>.*/)[0]).toMatch(
    /^<w:rPr><w:del [^>]*><w:sz w:val="22"\/><w:szCs [^>]*><\/w:rPr><\/w:pPr>$/,
  );
});

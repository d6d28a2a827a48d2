// The renderer workarounds that are not layout guards, because they lie in how a DOCX or an ODT is written.
import { describe, expect, test } from 'vitest';
import { onSmallPage, paragraph, picture, readMarkup, TWO_COLUMNS, table } from '../../../support/layout.js';

const readDocx = (body, part) => readMarkup(onSmallPage(body), 'docx-2013', part);
const readOdt = (body) => readMarkup(onSmallPage(body), 'odt');

test('the rows of a long table have a gap that reaches past them, but only every tenth if it is kept whole', async () => {
  const countGaps = async (rows, style) =>
    (await readDocx([{ table: { rows, columns: 1 }, style }])).match(
      /<w:tc>(?:(?!<\/w:tc>).)*w:after="[1-9]/g,
    )?.length ?? 0;
  expect([
    await countGaps(20),
    await countGaps(45),
    await countGaps(21, { size: 6, lineHeight: 1, paddingY: 0 }),
  ]).toEqual([0, 44, 2]);
});

test('a bullet in an ODT has a text style in a heading and beside another script, and not otherwise', async () => {
  const readStyles = (block) => readMarkup(onSmallPage([block]), 'odt', 'styles.xml');
  const style = { marker: '•', bold: true };
  expect(await readStyles({ heading: 'a', style })).toMatch(
    /"List1Bullet1"[^>]*><[^>]*fo:font-weight="bold"/,
  );
  expect(await readStyles({ item: 'אחת', style })).toContain('text:style-name="List1Bullet1"');
  expect(await readStyles({ item: 'a', style })).not.toContain('Bullet1');
});

test('a gap is written as space after, whichever element asks for it', async () => {
  const xml = await readDocx([paragraph(1), paragraph(1, { spaceBefore: 20 })]);
  expect(xml).toMatch(/^.*?<w:body><w:p><w:pPr><w:spacing w:after="400"\/>/s);
  expect(xml).not.toMatch(/w:before/);
});

test('a heading’s label holds the space after it', async () => {
  const body = ['1.', '•'].map((marker) => ({ heading: 'a', style: { marker } }));
  const xml = await readDocx(body, 'word/numbering.xml');
  expect(xml).toMatch(/"decimal"\/><w:suff w:val="nothing"\/><w:lvlText w:val="%1\. "/);
  expect(xml).toMatch(/"none"\/><w:suff w:val="nothing"\/><w:lvlText w:val="• "/);
});

test('each run of a link states the properties that any of them does', async () => {
  const link = { text: ['plain ', { text: 'bold', bold: true }], link: 'https://example.org' };
  expect(await readDocx([{ paragraph: link }])).toMatch(
    /<w:hyperlink [^>]*><w:r><w:rPr><w:b w:val="0"\/>.*plain /,
  );
});

test('the first run of a link never has the properties of the run before it', async () => {
  const bold = { text: 'bold ', bold: true };
  const xml = await readDocx([{ paragraph: [bold, { text: [bold, 'plain'], link: 'https://example.org' }] }]);
  expect(xml.match(/(?<=<w:r><w:rPr>).*?(?=<\/w:rPr>)/g)).toEqual([
    '<w:b/><w:bCs/>',
    '<w:b/><w:bCs/><w:kern w:val="0"/>',
    '<w:b w:val="0"/><w:bCs w:val="0"/>',
  ]);
});

test('Serbian text is marked as having no language', async () => {
  const model = { ...onSmallPage([paragraph(1)]), language: 'sr' };
  expect(await readMarkup(model, 'docx-2013', 'word/styles.xml')).toMatch(/<w:lang w:val="zxx"/);
});

test('a picture that is lower than a line stands in a style of 1 pt', async () => {
  expect(await readDocx([picture(15)], 'word/styles.xml')).toMatch(/"NormalVariant2">.*?<w:sz w:val="2"\/>/);
});

describe('a table', () => {
  const withInner = { table: { header: false, rows: [[{ cell: '', table: { rows: [['x']] } }]] } };

  test('has fixed columns, and rows of exact height that do not split', async () => {
    const xml = await readDocx([table(1)]);
    expect(xml).toMatch(
      /<w:tblLayout w:type="fixed"\/>.*<w:cantSplit\/><w:trHeight w:val="320" w:hRule="exact"\/>/,
    );
    expect(await readOdt([table(1)])).toMatch(/style:row-height="16pt" fo:keep-together="always"/);
  });

  test('is indented by its padding before Word 2013', async () => {
    expect(await readMarkup(onSmallPage([table(1)]), 'docx-2010')).toMatch(/<w:tblInd w:w="100"/);
    expect(await readDocx([table(1)])).toMatch(/<w:tblInd w:w="0"/);
  });

  test('is followed by a low paragraph that carries its gap', async () => {
    const xml = await readDocx([paragraph(1), table(1, { spaceAfter: 10 }), paragraph(1)]);
    expect(xml).toMatch(/<\/w:tbl><w:p><w:pPr><w:spacing w:after="208" w:line="2" /);
  });

  test('that opens a section has a paragraph before it', async () => {
    expect(await readDocx([paragraph(1), TWO_COLUMNS, table(1)])).toMatch(
      /<\/w:sectPr><\/w:pPr><\/w:p><w:p>.*<w:tbl>/,
    );
  });

  test('that opens a cell has a paragraph before it', async () => {
    expect(await readDocx([withInner])).toMatch(
      /<\/w:tcPr><w:p><w:pPr><w:spacing w:after="0" w:line="2" .*<w:tbl>/,
    );
    expect(await readOdt([withInner])).toMatch(/<table:table-cell [^>]*><text:p [^>]*\/><table:table /);
  });
});

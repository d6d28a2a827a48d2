// What all the writers have to get right: escaping, the markup of text boxes, and their use of libraries.
import { inflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { readPdf } from '../../src/tools/verify/page/read-page.js';
import { partOf, pressOne } from '../support/press.js';

const MARKUP_LIKE_TEXT = '<b>&amp;</b> ]]> "q" (a\\) =1+1 _x0041_';
const readShownText = async (file) =>
  readPdf(await file.bytes(), (_, pageAt) =>
    pageAt(1)
      .characters.map(({ text }) => text)
      .join(''),
  );

describe('a user’s text is never taken for markup', () => {
  const body = [
    { heading: MARKUP_LIKE_TEXT },
    { table: { rows: [[MARKUP_LIKE_TEXT, '007']] }, encoding: 'embedded-spreadsheet' },
  ];
  const style = { size: 8 };

  test.each([
    ['docx-2013', 'word/document.xml'],
    ['docx-2013', 'docProps/core.xml'],
    ['odt', 'content.xml'],
    ['odt', 'meta.xml'],
  ])('in %s, %s', async (platform, path) => {
    const xml = await partOf(pressOne({ style, body }, platform).bytes(), path);
    expect(xml).toContain('&lt;b&gt;&amp;amp;&lt;/b&gt; ]]&gt;');
  });

  test.each(['pdf-plain', 'pdf-tagged', 'pdf-archival'])('in %s', async (platform) => {
    expect(await readShownText(pressOne({ style, body }, platform))).toBe(
      `${MARKUP_LIKE_TEXT}${MARKUP_LIKE_TEXT}007`.replaceAll(' ', ''),
    );
  });

  test('in the metadata of PDF/A', async () => {
    const bytes = await pressOne({ style, body }, 'pdf-archival').bytes();
    expect(Buffer.from(bytes).toString('latin1')).toContain('&lt;b&gt;&amp;amp;');
  });

  test('in a spreadsheet’s cells', async () => {
    const file = pressOne({ style, body }, 'docx-2013').bytes();
    const workbook = partOf(file, 'word/embeddings/Microsoft_Excel_Worksheet1.xlsx', 'uint8array');
    const sheet = await partOf(workbook, 'xl/worksheets/sheet1.xml');
    expect(sheet.match(/ t="s"/g)).toHaveLength(2);
    expect(sheet).not.toContain('<f>');
    expect(await partOf(workbook, 'xl/sharedStrings.xml')).toMatch(/=1\+1 _x005F_x0041_<.*>007</);
  });
});

test.each([
  ['text-box', 'docx-2007', /<w:pict>.*<v:textbox.*Words/, /mc:AlternateContent>/],
  ['text-box', 'docx-2010', /<mc:Choice.*<wps:txbx>.*Words.*<mc:Fallback>.*<v:textbox.*Words/, /<w:sdt>/],
  ['text-box', 'odt', /<draw:text-box><text:p[^>]*>Words/, /text:line-break/],
  ['content-control', 'docx-2013', /<w:sdtContent>.*Words.*<\/w:sdtContent>/, /txbx/],
])('a %s in %s has the markup of that dialect, and no other', async (encoding, platform, present, absent) => {
  const file = pressOne({ body: [{ paragraph: 'Words', encoding }] }, platform);
  const xml = await partOf(file.bytes(), platform === 'odt' ? 'content.xml' : 'word/document.xml');
  expect(xml).toMatch(present);
  expect(xml).not.toMatch(absent);
});

test('a tagged PDF paints a text box after the body, and a plain one in its place', async () => {
  const body = [{ paragraph: 'box', encoding: 'text-box' }, { paragraph: 'body' }];
  expect(await readShownText(pressOne({ body }, 'pdf-plain'))).toBe('boxbody');
  expect(await readShownText(pressOne({ body }, 'pdf-tagged'))).toBe('bodybox');
});

test('flowing formats hold wrapped paragraphs, with no forced break', async () => {
  const model = { body: [{ paragraph: { words: 2000 } }] };
  const docx = pressOne(model, 'docx-2013');
  expect(docx.truth.pages.length).toBeGreaterThan(1);
  expect((await partOf(docx.bytes(), 'word/document.xml')).match(/<w:p>|<w:br|pageBreak/g)).toEqual([
    '<w:p>',
  ]);
  expect(
    (await partOf(pressOne(model, 'odt').bytes(), 'content.xml')).match(/<text:p |-break|break-/g),
  ).toHaveLength(1);
});

// These fail when a new version of a library changes something that we rely on.
describe('what the libraries contribute', () => {
  test('a DOCX has the docx library’s settings, and not the current date', async () => {
    const file = pressOne({ body: [{ paragraph: 'Words' }] }, 'docx-2013').bytes();
    expect(await partOf(file, 'word/settings.xml')).toMatch(/compatibilityMode/);
    expect((await partOf(file, 'docProps/core.xml')).match(/\d{4}-\d\d-\d\d/g)).toEqual([
      '2025-01-01',
      '2025-01-01',
    ]);
  });

  test('pdfkit’s page streams hold only our operators, and the file’s identifier follows its content', async () => {
    const readPdfSource = async (paragraph) =>
      Buffer.from(await pressOne({ body: [{ paragraph }] }).bytes()).toString('latin1');
    const one = await readPdfSource('one '.repeat(50));
    const other = await readPdfSource('other');
    const streams = [...one.matchAll(/FlateDecode\n>>\nstream\n(.*?)\nendstream/gs)].map(([, data]) =>
      inflateSync(Buffer.from(data, 'latin1')).toString(),
    );
    expect(streams.filter((stream) => stream.includes(' TJ'))).toEqual([
      expect.stringMatching(/^BT\n.*ET\n$/s),
    ]);
    expect(one.match(/\/ID.*/)[0]).not.toBe(other.match(/\/ID.*/)[0]);
  });
});

test('a table with a word wider than its cell does not become a spreadsheet', () => {
  const featuresOf = (word) =>
    pressOne({ body: [{ table: { rows: [[word, 'b']] }, encoding: 'embedded-spreadsheet' }] }, 'docx-2013')
      .truth.elements[0].features;
  expect(featuresOf('Wide')).toEqual(['embedded-spreadsheet']);
  expect(featuresOf('Wide'.repeat(40))).toEqual([]);
});

import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { LIMITS } from '../../../src/base/limits.js';
import { correlateRank } from '../../../src/base/random/normal.js';
import { createStreams } from '../../../src/base/random/stream.js';
import { measureCollection } from '../../../src/tools/learn/collection.js';
import { measureFile } from '../../../src/tools/learn/documents/measure-file.js';
import { learn } from '../../../src/tools/learn/learn.js';
import { countPair, estimateCorrelation } from '../../../src/tools/learn/statistics/correlation.js';
import { filesIn, folderWith, readJson, truthpress } from '../../support/scratch.js';
import { chiSquare, critical } from '../../support/statistics.js';

function runCommand(folder, ...args) {
  const { status, stdout, stderr } = truthpress(folder, args);
  expect(status, stderr).toBe(0);
  return stdout;
}

const W = 'http://schemas.openxmlformats.org/wordprocessingml/2006/main';
const MC = 'http://schemas.openxmlformats.org/markup-compatibility/2006';
const run = (text, properties = '') => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
const p = (inside) => `<w:p>${inside}</w:p>`;
const zip = (parts) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]))));

function docx(body) {
  return zip({
    'word/main.xml': `<w:document xmlns:w="${W}" xmlns:mc="${MC}"><w:body>${body}</w:body></w:document>`,
    '_rels/.rels': `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="a" Type="x/officeDocument" Target="/word/main.xml"/></Relationships>`,
  });
}

function pdf(stream) {
  const font = '/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>';
  const data = deflateSync(stream, { level: 1 });
  const head = `%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Count 1/Kids[3 0 R]>>endobj
3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 792 612]/Contents 4 0 R${font}>>endobj
4 0 obj<</Filter/FlateDecode/Length ${data.length}>>stream\n`;
  return Buffer.concat([Buffer.from(head), data, Buffer.from('\nendstream endobj\ntrailer<</Root 1 0 R>>')]);
}

const measureBytes = (bytes) => measureFile(join(folderWith({ a: bytes }), 'a'));

describe('a generated corpus', () => {
  test('is measured as its metadata counts it, on each platform', async () => {
    const folder = folderWith({
      'p.yaml': `count: 3
platforms: [docx-2007, docx-2010, odt, pdf-plain, pdf-tagged]
encodings:
  paragraph: { plain: 2, text-box: 1, content-control: 1 }
  table: { plain: 1, embedded-spreadsheet: 1 }
distributions:
  words: { range: [500, 900] }
  tables: 2
  images: { range: [0, 2] }
  # The metadata counts labels as words and running heads as features, and learn does not.
  running-heads: none
  list-share: 0
  footnote-share: 0`,
    });
    runCommand(folder, 'generate', 'p.yaml', '--out', 'c', '--jobs', '1');
    const files = filesIn(folder).filter((path) => /\.(docx|odt|pdf)$/.test(path));
    expect(files).toHaveLength(15);
    for (const path of files) {
      const { counts, features, platform } = readJson(folder, path.replace(/\.\w+$/, '.meta.json'));
      const { sizes, encodings, traits } = await measureFile(join(folder, path));
      const { pages, words, paragraphs, headings, tables, images } = counts;
      expect(traits.platform).toBe(platform);
      if (platform === 'pdf-plain') expect(sizes, path).toMatchObject({ pages, words });
      else expect(sizes, path).toMatchObject({ words, paragraphs, headings, tables, images });
      if (encodings) expect(Object.fromEntries(encodings), path).toEqual(features);
    }
  });

  test('gives back its own profile within sampling error, and generate accepts the result', () => {
    const folder = folderWith({
      'p.yaml': `count: 100
platforms: [docx-2013]
encodings: { paragraph: { plain: 70, text-box: 20, content-control: 10 } }
distributions:
  words: { lognormal: { median: 250, sigma: 0.3 } }
  paragraphs: { range: [5, 15] }
  paragraphs-correlation: 0.6
  tables: { choice: { 0: 5, 1: 3, 2: 2 } }
  tables-correlation: 0.9
  images: 0
  table-columns: 3
  font: { choice: { serif: 3, mono: 1 } }
  size: 10.5
  margin: 60
  page-size: Legal
  orientation: landscape`,
    });
    runCommand(folder, 'generate', 'p.yaml', '--out', 'c', '--jobs', '1');
    const { sizes } = JSON.parse(runCommand(folder, 'learn', 'c', '--out', 'new/l.yaml', '--json'));
    const {
      distributions: got,
      encodings,
      platforms,
    } = parse(readFileSync(join(folder, 'new/l.yaml'), 'utf8'));
    // Each margin is three standard errors.
    expect(Math.abs(Math.log(sizes.words.median / 250))).toBeLessThan(0.113);
    expect(Math.abs(got['paragraphs-correlation'] - 0.6)).toBeLessThan(0.2);
    expect(Math.abs(got['tables-correlation'] - 0.9)).toBeLessThan(0.09);
    expect(Math.abs(encodings.paragraph['text-box'] - 20)).toBeLessThan(3.8);
    expect(Math.abs(encodings.paragraph['content-control'] - 10)).toBeLessThan(2.9);
    const tables = got.tables.bins.map(({ weight }) => weight);
    expect(chiSquare(tables, [5, 3, 2])).toBeLessThan(critical(3));
    expect(chiSquare([got.font.choice.serif, got.font.choice.mono], [3, 1])).toBeLessThan(critical(2));
    expect(platforms).toEqual(['docx-2013']);
    expect(got).toMatchObject({
      'table-columns': { bins: [{ from: 3, to: 3 }] },
      size: { choice: { 10.5: 100 } },
      margin: { choice: { 60: 100 } },
      'page-size': { choice: { Legal: 100 } },
      orientation: { choice: { landscape: 100 } },
    });
    runCommand(folder, 'generate', 'new/l.yaml', '--count', '2', '--jobs', '1');
  });
});

test.each([0, 0.5, 0.9])('a correlation of %d is found though most counts are zero', (correlation) => {
  const random = createStreams(1, 0)('test');
  const table = new Map();
  for (let index = 0; index < 3000; index++) {
    const rank = random.next();
    const own = correlateRank(rank, random.next(), correlation);
    countPair(table, Math.round(Math.exp(4 + 5 * rank)), own < 0.7 ? 0 : own < 0.9 ? 1 : 2);
  }
  expect(Math.abs(estimateCorrelation(table) - correlation)).toBeLessThan(0.06);
});

test('a fallback, a spacer, deleted text and a field’s instruction are not counted', async () => {
  const box = `<w:txbxContent>${p(run('in a box'))}</w:txbxContent>`;
  const mark = (type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
  const body = [
    `<w:r><mc:AlternateContent><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent></w:r>`,
    run('\u00a0\u200b'),
    `${run('kept')}<w:del><w:r><w:delText> gone</w:delText></w:r></w:del><w:moveFrom>${run(' moved')}</w:moveFrom>`,
    `<w:pPr><w:rPr><w:del/></w:rPr></w:pPr>${run('joined ')}`,
    `${run('wo')}<w:ins>${run('rd')}</w:ins>`,
    `${mark('begin')}<w:r><w:instrText>IF</w:instrText></w:r>${run('a b ')}${mark('separate')}${run('c')}${mark('end')}`,
    `<w:hyperlink>${run('link')}</w:hyperlink>${run(' hidden', '<w:vanish/>')}`,
  ];
  const { sizes, encodings } = await measureBytes(docx(body.map(p).join('')));
  expect(sizes).toEqual({ words: 8, paragraphs: 5, headings: 0, tables: 0, images: 0 });
  expect([...encodings.keys()].join(' ')).toBe(
    'text-box tracked-deletion tracked-insertion complex-field hyperlink',
  );
});

test('what an untagged PDF cannot tell is a default, and not zero', () => {
  const folder = folderWith({ 'in/a.PDF': pdf('BT /F 1 Tf 9 0 0 9 72 72 Tm (two words) Tj ET') });
  const { sizes, traits, profile } = JSON.parse(
    runCommand(folder, 'learn', 'in', '--out', 'l.yaml', '--json'),
  );
  expect(sizes).toMatchObject({ words: { max: 2 }, images: null, paragraphs: null });
  expect(traits).toMatchObject({ font: { sans: 1 }, size: { 9: 1 }, orientation: { landscape: 1 } });
  expect(profile.defaults).toContain('heading-words');
  expect(parse(readFileSync(join(folder, 'l.yaml'), 'utf8')).distributions['heading-words']).toBeUndefined();
});

test('bad files are counted and passed over, and the profile holds nothing private', () => {
  const good = docx(p(run('Zebra merger', '<w:rFonts w:ascii="Zebra Corporate"/>')));
  const bomb = docx(p(run(randomBytes(300_000).toString('hex'))));
  bomb.writeUInt32LE(LIMITS.learnedExpandedBytes + 1, bomb.indexOf('PK\x01\x02') + 24);
  const liar = docx(p(run('a '.repeat(10_000))));
  liar.writeUInt32LE(500, liar.indexOf('PK\x01\x02') + 24);
  const folder = folderWith({
    'zebra/zebra é.docx': good,
    'zebra/~$zebra é.docx': 'a lock',
    'zebra/cut.docx': good.subarray(0, 100),
    'zebra/empty.pdf': '',
    'zebra/liar.docx': liar,
    'zebra/bomb.docx': bomb,
    'zebra/deep.docx': docx('<w:sdt>'.repeat(300)),
    'zebra/chunk.docx': docx(`${p(run('a'))}<w:altChunk/>`),
    'zebra/huge.pdf': '',
    'zebra/scan.pdf': pdf('0 0 9 9 re f'),
    'zebra/locked.docx': Buffer.concat([
      Buffer.from('d0cf11e0', 'hex'),
      Buffer.from('EncryptedPackage', 'utf16le'),
    ]),
    'zebra/locked.odt': zip({
      'META-INF/manifest.xml':
        '<encryption-data xmlns="urn:oasis:names:tc:opendocument:xmlns:manifest:1.0"/>',
    }),
  });
  truncateSync(join(folder, 'zebra/huge.pdf'), LIMITS.learnedBytes + 1);
  symlinkSync('.', join(folder, 'zebra/ring'));
  const json = runCommand(folder, 'learn', 'zebra', '--out', 'l.yaml', '--json');
  expect(JSON.parse(json)).toMatchObject({
    documents: 1,
    passedOver: { unreadable: 4, encrypted: 2, oversized: 3, textless: 1 },
    traits: { font: { other: 1 } },
  });
  expect(json + readFileSync(join(folder, 'l.yaml'), 'utf8')).not.toMatch(/zebra|merger|corporate/i);
});

test('a small PDF that takes too much memory is passed over, and the next is read', () => {
  const text = 'BT /F 9 Tf (a) Tj ET\n';
  const folder = folderWith({ 'a.pdf': pdf(text), 'b.pdf': pdf(text.repeat(5_000_000)), 'c.pdf': pdf(text) });
  expect(JSON.parse(runCommand(folder, 'learn', '.', '--json'))).toMatchObject({
    documents: 2,
    passedOver: { oversized: 1 },
  });
});

test('sizes that no page could hold still give a profile that generates', () => {
  const row = `<w:tr>${`<w:tc>${p(run('a b c d'))}</w:tc>`.repeat(70)}</w:tr>`;
  const page = '<w:sectPr><w:pgSz w:w="11906" w:h="8391"/><w:pgMar w:left="5000" w:right="5000"/></w:sectPr>';
  const properties = '<w:sz w:val="200"/><w:rFonts w:ascii="Courier"/>';
  const folder = folderWith({
    'in/a.docx': docx(`${p(run('big', properties))}<w:tbl>${row.repeat(3)}</w:tbl>${page}`),
  });
  runCommand(folder, 'learn', 'in', '--out', 'l.yaml');
  expect(readFileSync(join(folder, 'l.yaml'), 'utf8')).toContain('1 brought within 6 to 16');
  runCommand(folder, 'generate', 'l.yaml', '--count', '4', '--jobs', '1');
});

test('a file that is there is never overwritten, nor a link written through', async () => {
  const folder = folderWith({ 'a.csv': 'words\n5\n', 'mine.yaml': 'mine' });
  symlinkSync('elsewhere', join(folder, 'link.yaml'));
  for (const out of ['mine.yaml', 'link.yaml'])
    await expect(learn(join(folder, 'a.csv'), { out: join(folder, out) })).rejects.toThrow(
      'is already there',
    );
  expect(readFileSync(join(folder, 'mine.yaml'), 'utf8')).toBe('mine');
  expect(existsSync(join(folder, 'elsewhere'))).toBe(false);
});

describe('a CSV', () => {
  const read = (text) => measureCollection(join(folderWith({ 'a.csv': text }), 'a.csv'));

  test.each([
    'file,words,tables\na,1200,0\nb,80,\n',
    '\ufeffOur files;;\r\n;;\r\nFile;Word count;Number of tables\r\n"a;b";1.200;0,0\r\nb;80;n/a\r\nTotal;1.280;0\r\n',
    'tables,WORDS\n0,"1,200"\n\n,80',
    Buffer.from('\ufeffwords\ttables\r\n1 200\t0\r\n80\t\r\n', 'utf16le'),
  ])('is read however it was saved (%#), and an empty cell is not zero', async (text) => {
    const { counts } = await read(text);
    expect([...counts.words.keys()]).toEqual([1200, 80]);
    expect([...counts.tables]).toEqual([[0, 1]]);
  });

  test('a row of sums is no document, with any label or none', async () => {
    const words = async (text) => [...(await read(text)).counts.words.keys()];
    for (const label of ['', 'Summe'])
      expect(await words(`file,words,tables\na,100,1\nb,250,0\nc,320,2\n${label},670,3`)).toEqual([
        100, 250, 320,
      ]);
    expect(await words('file,words,mark\na,100,\nb,200,Average\nc,300,')).toEqual([100, 200, 300]);
  });

  test.each([
    ['file,pages\na,1', 'no column named "words"'],
    ['file,words\na,12.5', 'a.csv:2:2: "12.5" under words is not a count'],
    ['file,words\na,2.000', 'could be thousands or a decimal'],
    ['file,words\na,1,200', 'more cells than the header'],
    ['words,word count\n1,2', 'two columns hold the words'],
    ['words\n', 'has no rows of counts'],
  ])('%j is refused', (text, cause) => expect(read(text)).rejects.toThrow(cause));

  test('--compare marks the sizes that differ, and only those', () => {
    const folder = folderWith();
    for (const [name, more] of Object.entries({ a: 0, b: 30 })) {
      const rows = Array.from({ length: 40 }, (_, index) => `${index + 1 + more},${index % 3}`);
      writeFileSync(join(folder, `${name}.csv`), ['words,tables', ...rows].join('\n'));
    }
    const shown = runCommand(folder, 'learn', 'a.csv', '--compare', 'b.csv');
    expect(shown).toMatch(/^words +40 +4 +20 +36 +40 +\| +40 +34 +50 +66 +70 +0\.75 +differs$/m);
    expect(shown).toMatch(/^tables .* 0\.00$/m);
  });
});

test('--compare counts the files of one generated document as one sample', async () => {
  const folder = folderWith({
    'a.csv': `words\n${'100\n'.repeat(50)}`,
    'm.yaml': 'body: [paragraph: {words: 9}]',
  });
  runCommand(
    folder,
    'render',
    'm.yaml',
    '--out',
    'corpus',
    '--platform',
    'docx-2007',
    'docx-2010',
    'docx-2013',
    'odt',
  );
  const { compared } = await learn(join(folder, 'a.csv'), { compare: join(folder, 'corpus'), jobs: 1 });
  expect(compared.documents).toBe(4);
  expect(compared.distances.words).toEqual({ distance: 1, chance: 1 });
});

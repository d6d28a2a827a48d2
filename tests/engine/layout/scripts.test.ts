// The layout of the scripts whose fonts are bundled. scripts.renderer.test.ts has the others, and LibreOffice's view of all.
import { expect, test, vi } from 'vitest';
import { ScriptFace } from '../../../src/model/script-face.js';
import { orderVisually } from '../../../src/model/shaping/bidi.js';
import { listThaiWordEnds } from '../../../src/model/shaping/thai-words.js';
import { normaliseCharacters } from '../../../src/model/text.js';
import { listLineWords } from '../../../src/model/truth-lines.js';
import { layOutModel, readMarkup } from '../../support/layout.js';
import { errorsOf, pressOne } from '../../support/press.js';

/** The text area reaches from 20 to 320. */
const page = { width: 370, height: 600, left: 20, right: 50, top: 40, bottom: 40 };
const inLanguage = (language, ...body) => ({ language, page, body });
const elementsOf = (...args) => pressOne(inLanguage(...args)).truth.elements;

function listWordsFromLeft(line) {
  return listLineWords(line)
    .sort((a, b) => a.box[0] - b.box[0])
    .map(({ text }) => text);
}

const widthOf = ({ lines: [{ box }] }) => box[2] - box[0];

test('parts are ordered by their levels', () => {
  const levels = { a: 0, B: 1, 1: 2, 2: 2, C: 1, d: 0 };
  expect(orderVisually([...'aB12Cd'], (part) => levels[part]).join('')).toBe('aC12Bd');
});

test.each([
  ['rtl', ['אחת שתיים', { note: 'n' }]],
  ['rtl', ['a long text in English אחת', { note: 'n' }, ' שתיים']],
  ['ltr', ['a long text in English אחת', { note: 'n' }, ' and more']],
])('in an English document, a footnote is %s if it is cited from %j', (direction, paragraph) => {
  expect(elementsOf('en', { paragraph })[1]).toMatchObject({ kind: 'note', direction });
});

test.each([
  ['justify', ['الحق ']],
  ['left', [{ text: 'الحق ', link: 'https://example.org' }]],
  ['left', ['الحق', { note: 'n' }, ' ']],
  ['left', ['wordy '.repeat(8), 'الحق ', 'wordy '.repeat(14)]],
])('a justified Arabic paragraph is set as %s if it opens with %j', (align, opening) => {
  const paragraph = [...opening, 'والصداقة المجتمع '.repeat(12)];
  const [block] = layOutModel(inLanguage('ar', { paragraph, style: { align: 'justify' } })).blocks;
  expect(block.paragraphStyle.align).toBe(align);
});

test('in code, a tab after a word of Hindi is wide enough to show', () => {
  const code = Array.from({ length: 20 }, (_, count) => `${'क'.repeat(count + 1)}\tx`).join('\n');
  const { lines, paragraphStyle } = layOutModel(inLanguage('en', { code })).blocks[0];
  const tabs = lines.flatMap(({ runs }) => runs).filter(({ isTypedTab }) => isTypedTab);
  expect(Math.min(...tabs.map(({ width }) => width))).toBeGreaterThan(0.1 * paragraphStyle.runStyle.size);
});

test('in code, no letter spacing pulls apart a word of Hebrew before a tab', () => {
  const code = Array.from({ length: 30 }, (_, count) => `${'ו'.repeat(count + 2)}\tx`).join('\n');
  const { lines } = layOutModel(inLanguage('en', { code })).blocks[0];
  expect(lines.length).toBeGreaterThan(30);
  expect(lines.flatMap(({ runs }) => runs).filter(({ letterSpacing }) => letterSpacing)).toEqual([]);
});

test('the truth is in logical order, and its words stand in visual order', () => {
  const text = 'אחת two three שתיים 2024 שלוש';
  const [element] = elementsOf('he', { paragraph: text });
  expect(element).toMatchObject({ text, language: 'he', direction: 'rtl' });
  expect(listWordsFromLeft(element.lines[0])).toEqual(['שלוש', '2024', 'שתיים', 'two', 'three', 'אחת']);
  expect(element.lines[0].box[2]).toBe(320);
});

test('in an English document, a paragraph takes the direction of most of its letters', () => {
  const [english, hebrew] = elementsOf(
    'en',
    { paragraph: 'The word is שלום עולם' },
    { paragraph: 'שלום עולם ok' },
  );
  expect(english).toMatchObject({ language: 'en', direction: 'ltr' });
  expect(listWordsFromLeft(english.lines[0]).slice(3)).toEqual(['עולם', 'שלום']);
  expect([hebrew.direction, hebrew.lines[0].box[2]]).toEqual(['rtl', 320]);
  expect(elementsOf('en', { paragraph: 'שלום' })[0].language).toBe('und-Hebr');
  expect(elementsOf('en', { paragraph: 'Hello' })[0]).not.toHaveProperty('direction');
});

test('a right-to-left document mirrors its lists, tables and columns, but not its code', () => {
  const [item, table, code, first, second] = elementsOf(
    'he',
    { item: 'אחת', style: { marker: '1.' } },
    { table: { rows: [['אחת', 'שתיים']] } },
    { code: 'a = 1' },
    { columns: 2 },
    { paragraph: 'אחת' },
    { break: 'column' },
    { paragraph: 'שתיים' },
  );
  expect(listWordsFromLeft(item.lines[0])).toEqual(['אחת', '1.']);
  expect(table.lines[0].text).toBe('אחת שתיים');
  expect(table.cells[0].lines[0].box[0]).toBeGreaterThan(table.cells[1].lines[0].box[2]);
  expect(table.frames[0].box).toMatchObject({ 0: 20, 2: 320 });
  expect([code.direction, code.lines[0].box[0]]).toEqual(['ltr', 25]);
  expect(first.lines[0].box[2]).toBe(320);
  expect(second.lines[0].box[2]).toBeLessThan(170);
});

test('a right-to-left table in a cell is centred in the room that the cell has for text', async () => {
  const rows = [[{ cell: '', table: { rows: [['אחת']] } }]];
  const odt = await readMarkup(inLanguage('he', { table: { rows } }), 'odt');
  expect(odt).toContain('style:width="289pt" fo:margin-left="0.5pt"');
});

test('Arabic letters join, even where the style changes inside a word', () => {
  const [whole, coloured, apart] = elementsOf(
    'ar',
    { paragraph: 'يعيش' },
    { paragraph: ['يع', { text: 'يش', color: 'red' }] },
    { paragraph: 'يع\u200cيش' },
  );
  expect(widthOf(coloured)).toBeCloseTo(widthOf(whole), 1);
  expect(widthOf(apart)).toBeGreaterThan(widthOf(whole) + 0.3);
});

test('a mark cannot have another style than its letter', () => {
  const model = inLanguage('hi', { paragraph: ['क', { text: 'ि', bold: true }] });
  expect(errorsOf(model)).toEqual([expect.stringContaining('the style changes between "क" and its mark')]);
});

test('a counter stands as an object among right-to-left text, and a typed number does not', () => {
  const [typed, counted] = elementsOf(
    'he',
    { paragraph: 'א site 1' },
    { paragraph: ['א site ', { counter: 'A' }] },
  );
  expect(listWordsFromLeft(typed.lines[0])).toEqual(['site', '1', 'א']);
  expect(listWordsFromLeft(counted.lines[0])).toEqual(['1', 'site', 'א']);
});

test('a phrase that runs the other way stays on one line', () => {
  const [{ lines }] = elementsOf('he', { paragraph: `${'שלום '.repeat(9)}one two three four five שלום` });
  expect(lines.map(({ text }) => text).at(-1)).toBe('one two three four five שלום');
});

test('a blank value has the room on the left of its right-to-left key', () => {
  const { keys, fields } = pressOne(inLanguage('he', { paragraph: { key: 'שם', value: '' } })).truth;
  expect(fields[0].frame.box[0]).toBe(20);
  expect(fields[0].frame.box[2]).toBeLessThanOrEqual(keys[0].lines[0].box[0]);
});

test('the box of a line of code ends at its last visible character, whichever way its words run', () => {
  const [{ lines }] = elementsOf('en', { code: 'אחת\t  שתיים' });
  expect(lines[0].box[2]).toBe(Math.max(...lines[0].words));
});

test('Thai lines end between the words of the dictionary, with no space added', () => {
  const text = 'มนุษย์ทั้งหลายเกิดมามีอิสระและเสมอภาคกันในเกียรติศักดิ์และสิทธิ'.repeat(4);
  const [element] = elementsOf('th', { paragraph: text });
  expect(element.text).toBe(text);
  expect(element.lines.length).toBeGreaterThan(2);
  let length = 0;
  for (const line of element.lines.slice(0, -1)) {
    length += line.text.length;
    expect(line.end).toBe('tight');
    expect(listThaiWordEnds(text)).toContain(length);
  }
});

test('a line is high enough for the dots under Arabic letters', () => {
  const [{ paragraphStyle }] = layOutModel(
    inLanguage('ar', { paragraph: 'في', style: { size: 10, lineHeight: 1 } }),
  ).blocks;
  expect(paragraphStyle.lineHeight).toBeGreaterThanOrEqual(19);
});

test('DOCX and ODT state the direction in their own ways', async () => {
  const model = inLanguage('he', { paragraph: 'אחת two' }, { table: { rows: [['אחת']] } });
  const docx = await readMarkup(model, 'docx-2013');
  expect(docx).toContain(
    '<w:rtl/></w:rPr><w:t xml:space="preserve">אחת </w:t></w:r><w:r><w:t xml:space="preserve">two',
  );
  for (const markup of ['<w:bidi/></w:pPr>', '<w:bidiVisual/>', '<w:bidi/></w:sectPr>'])
    expect(docx).toContain(markup);
  expect(await readMarkup(model, 'odt')).toContain('style:writing-mode="rl-tb" fo:text-align="right"');
});

test('in a right-to-left table, both cells state the border between them', async () => {
  const rows = [['אחת', { cell: 'שתיים', style: { border: 'left' } }, 'שלוש']];
  const model = inLanguage('he', { table: { rows }, style: { rules: 'none' } });
  const docx = await readMarkup(model, 'docx-2013');
  expect(docx.match(/(?<=<w:tcBorders><w:)\w+/g)).toEqual(['right', 'left']);
  const odt = await readMarkup(model, 'odt');
  expect(odt.match(/(?<=fo:border-)\w+(?=="0)/g)).toEqual(['right', 'left']);
});

test('a DOCX has an empty field wherever two scripts touch', async () => {
  const markup = await readMarkup(inLanguage('th', { paragraph: 'ไฟล์PDFนี้ PDF' }), 'docx-2013');
  expect(markup.match(/<w:fldSimple [^>]*\/>/g)).toHaveLength(2);
});

test('no empty field divides a Thai word at the end of a line', async () => {
  const markup = await readMarkup(
    inLanguage('th', { paragraph: `ABC${'จุดหมายปลายทาง'.repeat(20)}` }),
    'docx-2013',
  );
  expect(markup.match(/<w:r>/g).length).toBeGreaterThan(2);
  expect(markup.match(/SET gap/g)).toHaveLength(1);
});

test('counters that touch have a span each', () => {
  const [{ text, spans }] = elementsOf('he', { paragraph: ['א ', { counter: 'A' }, { counter: 'A' }] });
  expect(spans.map(({ start, end }) => text.slice(start, end))).toEqual(['1', '2']);
});

test('a long unspaced text with a character from another font is not shaped again for each letter', () => {
  const shape = vi.spyOn(ScriptFace.prototype, 'shape');
  const text = `${'ภาษาไทย'.repeat(100)}→ดี`;
  layOutModel(inLanguage('th', { paragraph: text }));
  const shapedLength = shape.mock.calls.reduce((total, [each]) => total + each.length, 0);
  shape.mockRestore();
  expect(shapedLength).toBeGreaterThan(text.length);
  expect(shapedLength).toBeLessThan(20 * text.length);
});

test('a Han character loses its variation selector', () => {
  expect(normaliseCharacters('葛\u{e0100}城')).toBe('葛城');
});

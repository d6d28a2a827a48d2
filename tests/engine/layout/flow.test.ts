// Plain pagination: chains, columns, repeated headers, and the room that footnotes take.
// On the small page, renderers leave from 6 to 13 pt between the text and its footnotes.
import { describe, expect, test } from 'vitest';
import {
  findStart,
  layOutBody,
  layOutModel,
  onSmallPage,
  paragraph,
  paragraphWithNote,
  picture,
  readMarkup,
  TWO_COLUMNS,
  table,
} from '../../support/layout.js';
import { pressOne } from '../../support/press.js';

const KEPT = { keepWithNext: true };
const layOutInColumns = (...body) => layOutBody([TWO_COLUMNS, ...body]);
const listNotes = (body, platform) =>
  pressOne(onSmallPage([TWO_COLUMNS, ...body]), platform).truth.elements.filter(
    ({ kind }) => kind === 'note',
  );

describe('heights', () => {
  test('the text area is three quarters of a point higher than what may fill it', () => {
    const [{ page }] = layOutModel({ page: { size: 'A4' }, body: [paragraph(1)] }).sections;
    const { height, margins, textHeight } = page;
    expect(height - margins.top - margins.bottom - textHeight).toBeCloseTo(0.75);
  });

  test('an equation’s line holds the body text’s font, however small the equation is', () => {
    // The font declares a line of 1.5 em.
    const body = [{ equation: 'x', style: { size: 8 } }];
    expect(layOutModel(onSmallPage(body, { font: 'geometric', size: 20 })).blocks[0].frame.height).toBe(31);
  });

  test('an equation’s line is as high as LibreOffice sets it, at 12 pt', () => {
    const [small, large] = [6, 12].map((size) =>
      layOutModel(onSmallPage([{ equation: '\\frac{a}{b}' }], { size })),
    );
    expect(small.blocks[0].frame.height).toBe(large.blocks[0].frame.height);
  });
});

describe('chains and splits', () => {
  test('a chain that no page can hold is cut', () => {
    const blocks = layOutBody([paragraph(10, KEPT), paragraph(10, KEPT), paragraph(10, KEPT), paragraph(1)]);
    expect(blocks.map(({ keepWithNext }) => keepWithNext)).toEqual([false, true, true, false]);
  });

  test('a paragraph stays whole if a block that cites a note is kept with it', () => {
    const [, heading] = layOutBody([
      picture(200),
      { ...paragraphWithNote(), style: { keepWithNext: true } },
      paragraph(10),
    ]);
    expect(findStart(heading)).toEqual([2, 20, 20]);
  });

  test('a paragraph runs from column to column', () => {
    expect(layOutInColumns(picture(240), paragraph(10))[1].lines.map(({ left }) => left)).toEqual([
      ...Array(5).fill(20),
      ...Array(5).fill(180),
    ]);
  });

  test.each([
    ['of more than ten rows', [[{ cell: 'h', rowSpan: 11 }, 'x'], ...Array(10).fill(['y'])]],
    [
      'with a table below its first row',
      [[{ cell: 'h', rowSpan: 2 }, 'x'], [{ cell: 'y', table: { rows: [['z']] } }]],
    ],
  ])('a table does not repeat a header %s', (_, header) => {
    const rows = [...header, ...table(20).table.rows];
    expect(layOutBody([{ table: { rows }, style: { repeatHeader: true } }])[0].repeats).toEqual([]);
  });
});

describe('footnotes on a page of one column', () => {
  test('the text ends above the tallest separator, and the gap reaches to the lowest', () => {
    // 12 pt of text, 10 of the note and 13 of the separator leave 265.
    expect(layOutBody([paragraphWithNote(), picture(265)])[1].frame.page).toBe(1);
    const [first, second] = layOutBody([paragraphWithNote(), picture(266)]);
    expect([first.gap, second.frame.page]).toEqual([272, 2]);
  });
});

describe('footnotes on a page of columns', () => {
  test('every column ends above all of the page’s notes', () => {
    const [, before, moved] = layOutBody([
      TWO_COLUMNS,
      picture(100),
      picture(100),
      picture(70),
      paragraphWithNote(2),
    ]);
    // The first column has no note of its own, so its gap reaches to the foot of the page.
    expect([before.gap, findStart(moved)[1] > 160]).toEqual([100, true]);
  });

  test('a note for which the first column has no room goes to the next page', () => {
    expect(findStart(layOutBody([TWO_COLUMNS, picture(295), paragraphWithNote()])[1])).toEqual([2, 20, 20]);
  });

  test('the columns have no notes if the text above them has', () => {
    expect(
      findStart(layOutBody([paragraphWithNote(), TWO_COLUMNS, paragraph(1), paragraphWithNote()])[2]),
    ).toEqual([2, 20, 20]);
  });

  test('a DOCX keeps the lines of a note together', async () => {
    const xml = await readMarkup(
      onSmallPage([TWO_COLUMNS, paragraphWithNote(2)]),
      'docx-2013',
      'word/footnotes.xml',
    );
    expect(xml).toMatch(/<w:pStyle w:val="FootnoteText"\/><w:keepLines\/>/);
  });

  test('the only note, cited from the first column, has its lines in every format', () => {
    const [note] = listNotes([paragraphWithNote(), paragraph(1)], 'docx-2013');
    expect([note.geometry, note.lines.length]).toEqual([undefined, 1]);
  });

  test.each([
    ['a note from a later column', [picture(270), paragraphWithNote()], 10],
    ['two notes', [paragraphWithNote(), paragraphWithNote()], 20],
  ])('the truth of a DOCX gives %s only an area', (_, body, height) => {
    for (const note of listNotes(body, 'docx-2013'))
      expect(note).toMatchObject({
        geometry: 'area',
        lines: [],
        frame: { page: 1, box: [20, 320.75 - height, 320, 320.75] },
      });
    for (const platform of ['odt', 'pdf-plain'])
      for (const note of listNotes(body, platform))
        expect([note.geometry, note.lines.length]).toEqual([undefined, 1]);
  });
});

// Hard cases of sections: columns that are balanced, breaks, and pages and running heads that change.
const SPAN = { span: true };
const page = { size: 'A5', margin: 40 };
const prose = (words, style) => ({ paragraph: { words }, style });
const table = (rows, style) => ({ table: { rows, columns: 2 }, style });
const noted = (words, style) => ({ paragraph: [{ words }, { note: { words: 14 } }], style });
const COLUMN_BREAK = { break: 'column' };
const lines = (count) => Array(count).fill('line').join('\n');
const heading = (lineCount) => ({ heading: lines(lineCount) });
const paragraphs = (...lineCounts) => lineCounts.map((count) => ({ paragraph: lines(count) }));
const lowRows = (count, cellCount = 2) => ({
  table: { rows: Array(count).fill(Array(cellCount).fill('a')) },
  style: { size: 6 },
});
const a4 = { size: 'A4', margin: 40 };

export const SECTION_CASES = {
  // With widow control, LibreOffice makes both sets of columns a few points too high.
  'widows-in-balanced-columns': {
    style: { size: 9 },
    body: [
      { columns: 3 },
      heading(2),
      ...paragraphs(8, 5),
      prose(9, SPAN),
      { columns: 2 },
      heading(1),
      ...paragraphs(5, 4),
      heading(1),
      ...paragraphs(5),
      prose(9, SPAN),
    ],
  },
  'top-border-opens-a-page-of-columns': {
    body: [prose(9), { break: 'page' }, { columns: 2 }, prose(9, { border: 'top' }), prose(30)],
  },
  'top-border-opens-a-later-page-under-columns': {
    body: [
      { columns: 2 },
      prose(30),
      { columns: 1 },
      ...Array(4)
        .fill([...paragraphs(8), { ...paragraphs(22)[0], style: { border: 'top', borderWidth: 3 } }])
        .flat(),
    ],
  },
  'table-and-break-before-a-span': {
    body: [{ columns: 3 }, table(3), COLUMN_BREAK, prose(30), prose(9, SPAN)],
  },
  'tables-in-balanced-columns': {
    body: [{ columns: 2 }, prose(20), table(5), prose(20, SPAN), { columns: 3 }, table(2), table(3, SPAN)],
  },
  'long-tables-in-the-last-columns': {
    page: a4,
    body: [{ columns: 3 }, lowRows(3), lowRows(28), lowRows(35)],
  },
  'long-table-in-columns-under-text': {
    page: a4,
    body: [
      ...paragraphs(9),
      { columns: 2 },
      lowRows(3),
      lowRows(10),
      lowRows(44),
      ...paragraphs(13),
      lowRows(5),
    ],
  },
  'paragraph-after-a-long-table-in-columns': {
    page: a4,
    body: [...paragraphs(6), { columns: 2 }, lowRows(49), ...paragraphs(5), lowRows(10, 5)],
  },
  'balanced-page-after-a-long-table-in-columns': {
    page: a4,
    body: [
      { columns: 2 },
      lowRows(60),
      lowRows(60),
      ...paragraphs(20, 20),
      { columns: 1 },
      ...paragraphs(50).map((block) => ({ ...block, style: { keepWithNext: true } })),
      prose(5),
    ],
  },
  'long-tables-in-columns-with-notes': {
    page: a4,
    body: [
      noted(40),
      { columns: 3 },
      lowRows(48, 3),
      noted(40),
      heading(1),
      lowRows(47),
      lowRows(29, 7),
      lowRows(51),
      lowRows(37, 5),
      ...paragraphs(1),
      noted(40),
    ],
  },
  'high-header-under-two-sets-of-columns': {
    body: [
      ...[lowRows(3), heading(1)].flatMap((block) => [
        { columns: 2 },
        ...paragraphs(1),
        { columns: 1 },
        block,
      ]),
      {
        table: {
          rows: [[{ cell: 'h', rowSpan: 2 }, 'x', 'x'], ['y', 'y'], ...Array(40).fill(['a', 'b', 'c'])],
        },
        style: { repeatHeader: true },
      },
      ...paragraphs(1),
    ],
  },
  'notes-round-balanced-columns': {
    body: [noted(30), { columns: 2 }, prose(90), noted(30, SPAN), prose(80), { columns: 1 }, noted(20)],
  },
  'first-note-after-balanced-columns': { body: [{ columns: 2 }, prose(90), prose(60), noted(30, SPAN)] },
  'page-break-before-a-table': { body: [prose(9), { break: 'page' }, table(2)] },
  'balance-after-a-column-break': {
    page,
    body: [{ columns: 3 }, prose(12), COLUMN_BREAK, prose(20), prose(9, SPAN), prose(20), prose(9, SPAN)],
  },
  'balance-after-a-page-of-columns': {
    page,
    body: [prose(9), { columns: 2 }, { repeat: 9, body: [prose(60)] }, prose(9, SPAN)],
  },
  'pages-and-heads-that-change': {
    page: { ...page, titlePage: true },
    header: 'one',
    footer: { counter: 'page' },
    body: [
      prose(9),
      { break: 'page' },
      prose(9),
      { section: { page: { orientation: 'landscape', titlePage: true }, columns: 2 } },
      table(3),
      { break: 'page' },
      prose(30),
      { section: { header: 'none', footer: 'none', columns: 1 } },
      table(2),
    ],
  },
};

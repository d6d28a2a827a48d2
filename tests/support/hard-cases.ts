// The smallest models found that LibreOffice sets wrongly without a guard. docs/truth.md names the guards.
const rows = (count) => Array.from({ length: count }, () => ['r', 'x']);
const table = (all, header = false) => ({ table: { header, rows: all }, style: { repeatHeader: header } });
const picture = (height) => ({ image: { width: 20, height } });
const inner = { cell: '', table: { rows: rows(2) } };
const small = (...body) => ({ page: { size: 'A5' }, body });
const title = { paragraph: 't' };

export const HARD_CASES = {
  'long-subscript': {
    page: { size: 'A3' },
    style: { font: 'mono', size: 13.5, align: 'right' },
    body: [{ paragraph: [{ text: 'x'.repeat(130), script: 'sub' }, ' end'] }],
  },
  'ligature-at-the-end': {
    style: { font: 'humanist' },
    body: ['a wiﬁ', 'a wifi', 'a staff', 'a staﬀ'].map((paragraph) => ({ paragraph })),
  },
  'low-picture': { style: { size: 16 }, body: [picture(12), title] },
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

// The guards that make every renderer end a page or a column where we do. Each group has the name of its guard.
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
  TWO_COLUMNS,
  table,
} from '../../../support/layout.js';

const KEPT = { keepWithNext: true };
const layOutInColumns = (...body) => layOutBody([TWO_COLUMNS, ...body]);
const listPages = ({ lines }) => lines.map(({ page }) => page);

describe('whole-with-notes', () => {
  test('a paragraph stays whole with its notes', () => {
    const long = { paragraph: [paragraph(10).paragraph, { note: 'n' }] };
    expect(new Set(listPages(layOutBody([picture(200), long])[1]))).toEqual(new Set([2]));
  });

  test('a paragraph that no page can hold together with its notes is refused', () => {
    expect(() => layOutBody([paragraphWithNote(28)])).toThrow(
      'this paragraph and its notes are higher than a page',
    );
  });
});

describe('whole-with-formula', () => {
  test('balanced columns do not split a paragraph in which a formula starts a later line', () => {
    const countColumns = (...third) => {
      const body = [
        { columns: 2 },
        { paragraph: ['a\na\n', ...third, '\na'] },
        { columns: 1 },
        { paragraph: 'b' },
      ];
      return new Set(layOutBody(body)[0].lines.map(({ left }) => left)).size;
    };
    expect([countColumns({ math: 'x' }, ' a'), countColumns('a ', { math: 'x' })]).toEqual([1, 2]);
  });
});

describe('same-split-above-notes', () => {
  test('a paragraph that runs on moves down until no separator lets one more line fit', () => {
    // Five lines leave 9 pt, and the lowest separator would make that 16.
    const [, before, split] = layOutBody([paragraphWithNote(), picture(196), paragraph(10)]);
    expect([before.gap, listPages(split).filter((page) => page === 1).length]).toEqual([5, 5]);
  });

  test('a paragraph whose lines are lower than the separators differ moves whole', () => {
    const [, , moved] = layOutBody([paragraphWithNote(), picture(196), paragraph(20, { size: 5 })]);
    expect(findStart(moved)).toEqual([2, 20, 20]);
  });

  test('a table whose rows are lower than the separators differ moves whole', () => {
    const [, , moved] = layOutBody([paragraphWithNote(), picture(100), table(20, { size: 5 })], { size: 20 });
    expect(findStart(moved)).toEqual([2, 20, 20]);
  });

  test('a paragraph does not run over the end of a column that renderers make of different heights', () => {
    const [, moved] = layOutBody([TWO_COLUMNS, picture(200), paragraph(10), paragraphWithNote()]);
    expect(findStart(moved)).toEqual([1, 180, 20]);
  });

  test('a paragraph does run on from a first column that has the page’s only note', () => {
    const [, , split] = layOutBody([TWO_COLUMNS, paragraphWithNote(), picture(200), paragraph(10)]);
    expect(new Set(split.lines.map(({ left }) => left))).toEqual(new Set([20, 180]));
  });

  test('a paragraph that is longer than a column starts a page without notes', () => {
    const [, , moved] = layOutBody([
      paragraphWithNote(),
      { columns: 3, gutter: 20 },
      paragraph(1),
      paragraph(30),
    ]);
    expect(findStart(moved)).toEqual([2, 20, 20]);
  });
});

describe('fresh-page-for-notes', () => {
  test('the first table asks for its new page if that has a note', () => {
    expect(layOutBody([picture(290), table(3), paragraphWithNote(1)])[1].breakBefore).toBe(true);
  });

  test('after a table, a page with notes starts with a page break, and no paragraph runs onto it', () => {
    const [, , moved] = layOutBody([table(1), picture(200), paragraph(10), paragraphWithNote()]);
    expect([moved.breakBefore, findStart(moved)]).toEqual([true, [2, 20, 20]]);
  });

  test('a note does not stand on a page that a table runs onto', () => {
    expect(findStart(layOutBody([table(20), paragraphWithNote()])[1])).toEqual([3, 20, 20]);
  });
});

describe('fresh-page-for-high-header', () => {
  const findTablePage = (firstRows) => {
    const columns = [TWO_COLUMNS, paragraph(1), { columns: 1 }, paragraph(1)];
    const rows = [...firstRows, ...Array(20).fill(['a', 'b'])];
    const long = { table: { rows }, style: { repeatHeader: true } };
    return findStart(layOutBody([...columns, ...columns, long]).at(-1))[0];
  };

  test('under columns, a table that repeats two rows starts a new page, and one that repeats one does not', () => {
    expect([[[{ cell: 'h', rowSpan: 2 }, 'x'], ['y']], [['h', 'x']]].map(findTablePage)).toEqual([2, 1]);
  });
});

describe('no-keep-after-single-row', () => {
  test('a table of one row is not kept with what follows', () => {
    expect(layOutBody([table(1, KEPT), paragraph(1)])[0].keepWithNext).toBe(false);
  });
});

describe('no-keep-before-split', () => {
  test('a heading is not kept with a paragraph that runs over the page end', () => {
    expect(layOutBody([picture(200), paragraph(1, KEPT), paragraph(20)])[1].keepWithNext).toBe(false);
  });
});

describe('no-keep-in-next-column', () => {
  test('a chain that fills the next column is held there by its gap alone', () => {
    const [, first] = layOutInColumns(picture(100), paragraph(1, KEPT), picture(250));
    expect([first.keepWithNext, findStart(first)]).toEqual([false, [1, 180, 20]]);
  });
});

describe('table-in-columns', () => {
  test('a table moves whole to the next column', () => {
    expect(findStart(layOutInColumns(picture(200), table(12))[1])).toEqual([1, 180, 20]);
  });

  test('a table is not kept with what follows', () => {
    expect(layOutInColumns(table(2, KEPT), paragraph(1))[0].keepWithNext).toBe(false);
  });
});

describe('no-keep-after-sidebar', () => {
  test('a sidebar moves with a paragraph that has a note, although the file does not keep them together', () => {
    const sidebar = { sidebar: 's', style: { width: 0.3 } };
    const [, box, text] = layOutBody([picture(280), sidebar, paragraphWithNote(1)]);
    expect([box.keepWithNext, listPages(box), listPages(text)]).toEqual([false, [2], [2]]);
  });

  test('what is kept with a high sidebar moves with it, if the paragraph beside that has a note', () => {
    const sidebar = { sidebar: paragraph(12).paragraph, style: { width: 0.3 } };
    const blocks = layOutBody([
      picture(200),
      { ...paragraph(1), style: KEPT },
      sidebar,
      paragraphWithNote(1),
    ]);
    expect(blocks.slice(1).map((block) => listPages(block)[0])).toEqual([2, 2, 2]);
  });
});

describe('break-after-title-page', () => {
  test('a page after a title page starts with a break, but only if another section follows', () => {
    const listBreaks = (...more) => {
      const model = onSmallPage([picture(290), picture(290), ...more]);
      return layOutModel({ ...model, header: 'h', page: { ...model.page, titlePage: true } }).blocks[0]
        .breaksAfter;
    };
    expect([listBreaks(TWO_COLUMNS, paragraph(1)), listBreaks()]).toEqual([['page'], []]);
  });
});

describe('filler-before-table', () => {
  const withGap = (spaceAfter) => ({ ...paragraph(1), style: { spaceAfter } });

  test('only a gap that is higher than the first row is an empty paragraph', () => {
    expect(layOutBody([withGap(40), table(5)])[0]).toMatchObject({ gap: 0, fillers: [40] });
    expect(layOutBody([withGap(8), table(5)])[0]).toMatchObject({ gap: 8, fillers: [] });
  });

  test('the gap above columns that open with a table keeps its height', () => {
    expect(layOutBody([withGap(40), TWO_COLUMNS, table(5)])[0]).toMatchObject({ gap: 0, fillers: [40] });
  });
});

describe('break-before-top-border', () => {
  const moved = [picture(290), { ...paragraph(5), style: { border: 'top' } }];

  test('an empty paragraph opens the page, but only in a document that has columns', () => {
    expect(layOutBody([...moved, TWO_COLUMNS, paragraph(1)])[0].breaksAfter).toEqual(['page']);
    expect(layOutBody(moved)[0].breaksAfter).toEqual([]);
  });
});

describe('break-before-long-table', () => {
  test('a long table that moves to a new page asks for it', () => {
    expect(layOutBody([picture(290), table(15)])[1].breakBefore).toBe(true);
  });
});

describe('row-to-column-foot', () => {
  test('the row before merged cells that move on fills the page', () => {
    const rows = [...table(17).table.rows, [{ cell: 'a', rowSpan: 2 }, 'b'], ['c']];
    const [block] = layOutBody([{ table: { header: false, rows } }]);
    expect(block.rows[16].height).toBe(16 + 28);
  });

  test('a table’s last row on the page takes up the room that one more might fit in', () => {
    // Four rows leave 12 pt, and the lowest separator would make that 19.
    const [, , split] = layOutBody([paragraphWithNote(), picture(189), table(12)]);
    expect(split.rows.slice(2, 5).map(({ height }) => height)).toEqual([16, 28, 16]);
  });
});

describe('section-boundary', () => {
  test('the gap above columns is an empty paragraph', () => {
    const [title] = layOutBody([paragraph(1, { spaceAfter: 9 }), TWO_COLUMNS, paragraph(1)]);
    expect([title.gap, title.fillers]).toEqual([0, [9]]);
  });

  test('no gap stands before columns that start a page', () => {
    const [{ gap }] = layOutBody([{ ...picture(290), style: { spaceAfter: 30 } }, TWO_COLUMNS, paragraph(1)]);
    expect(gap).toBe(0);
  });

  test('the last element above columns is not kept with them', () => {
    expect(layOutBody([paragraph(1, KEPT), TWO_COLUMNS, paragraph(1)])[0].keepWithNext).toBe(false);
  });

  test('columns that have little room start a new page, and take a heading over them along', () => {
    const { sections } = layOutModel(onSmallPage([picture(250), TWO_COLUMNS, paragraph(1)]));
    expect(sections[1]).toMatchObject({ startsNewPage: true, firstPage: 2 });
    const [, heading] = layOutBody([picture(250), paragraph(1, KEPT), TWO_COLUMNS, paragraph(1)]);
    expect(findStart(heading)).toEqual([2, 20, 20]);
  });
});

describe('fresh-page-of-columns', () => {
  test('a paragraph moves whole to the next page, which starts with a page break', () => {
    const [, before, moved] = layOutInColumns(picture(300), picture(240), paragraph(10));
    expect([before.breaksAfter, findStart(moved)]).toEqual([['page'], [2, 20, 20]]);
  });

  test('a column that is passed over is filled', () => {
    const [before, moved] = layOutInColumns(picture(240), paragraph(40));
    expect([before.gap, before.fillers, findStart(moved)]).toEqual([60, [300], [2, 20, 20]]);
  });

  test('a table that this page’s columns cannot hold starts a new page', () => {
    expect(findStart(layOutInColumns(picture(200), table(30))[1])).toEqual([2, 20, 20]);
  });
});

describe('gap-to-column-foot', () => {
  test('the gap before an element that moves on grows to the foot of the page', () => {
    const [first, second] = layOutBody([picture(250), picture(100)]);
    expect([first.gap, second.frame.page]).toEqual([50, 2]);
  });
});

describe('full-columns-for-long-table', () => {
  const longTable = { ...table(11), style: { size: 6 } };
  const findBottom = ({ rows }) => rows.at(-1).cells[0].frame.top + rows.at(-1).height;

  test('empty paragraphs fill the rest of the column and the column that stays empty', () => {
    const [block] = layOutInColumns(longTable);
    // The text area ends at 320 pt, and the foot of a table takes 1 pt.
    expect([block.gap, block.fillers]).toEqual([0, [319 - findBottom(block), 300]]);
  });

  test('an empty paragraph takes the place of the gap to the foot of a column', () => {
    const [before] = layOutInColumns(picture(250), longTable);
    expect([before.gap, before.fillers]).toEqual([0, [50]]);
  });

  test('the columns are filled by their own measure when another section follows', () => {
    const [block] = layOutInColumns(longTable, { columns: 3 }, paragraph(1));
    expect(block.fillers).toEqual([319 - findBottom(block), 300]);
  });

  test('columns that end above a footnote across the page are filled too', () => {
    const [, block] = layOutBody([paragraphWithNote(), TWO_COLUMNS, longTable, { columns: 3 }, paragraph(1)]);
    expect(block.fillers).toHaveLength(2);
  });

  test('a paragraph after the table moves whole to the next column', () => {
    const [, { lines }] = layOutInColumns(longTable, paragraph(20));
    expect(lines[0].top).toBe(20);
  });

  test('a table of ten rows needs no filling', () => {
    expect(layOutInColumns({ ...table(10), style: { size: 6 } })[0].fillers).toEqual([]);
  });
});

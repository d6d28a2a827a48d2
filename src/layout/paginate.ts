// Pages and columns fill as they do in a word processor: with widow control, and with what must be kept together.
import { sum } from '../model/numbers.js';
import { Cursor, heightOfNotes, NOTE_ROOM } from './cursor.js';
import { TWIP } from './guards.js';
import {
  type Layout,
  type PageGeometry,
  PICTURE_LEADING,
  type Placed,
  type PlacedColumns,
  type PlacedNote,
  type PlacedRow,
  type PlacedTable,
  type PlacedText,
  SIDEBAR_PADDING,
  TABLE_FOOT,
} from './placed.js';
import { bandsOf, copyOf, heightOfRows, shift, stretch } from './table.js';

/** Columns start on a new page where they would be lower than this. */
const LOWEST_COLUMNS = 100;

export function heightOf(block: Placed): number {
  switch (block.kind) {
    case 'text':
      return block.lines.length * block.format.lineHeight;
    case 'table':
      return heightOfRows(block.rows);
    case 'image':
      return block.frame.height + PICTURE_LEADING;
    case 'equation':
      return block.frame.height;
    case 'sidebar':
      return block.height;
  }
}

function notesOf(block: Placed): readonly PlacedNote[] {
  return block.kind === 'text' ? block.notes : [];
}

function spaceAfter({ kind, gap }: Placed): number {
  return gap + (kind === 'table' ? TABLE_FOOT.height : 0);
}

/** The least of a block that may stand at the foot of a page. */
function headOf(block: Placed): number {
  if (block.keepWhole) return heightOf(block);
  if (block.kind === 'text') {
    const least = block.cap?.depth ?? 2;
    return (block.lines.length < least + 2 ? block.lines.length : least) * block.format.lineHeight;
  }
  return block.kind === 'table'
    ? heightOfRows(
        bandsOf(block.rows)
          .slice(0, block.repeatHeader ? 2 : 1)
          .flat(),
      )
    : heightOf(block);
}

interface Need {
  height: number;
  /** The same, if nothing may be split. */
  unsplit: number;
  notes: boolean;
}

/** What each block needs at the foot of a page, with its notes and with all that it is kept with. */
function needs(blocks: Placed[], depth: number): Need[] {
  const needed: Need[] = [];
  let after: Need = { height: Infinity, unsplit: Infinity, notes: false };
  for (const block of blocks.toReversed()) {
    const notes = heightOfNotes(notesOf(block));
    const own = notes + heightOf(block) + spaceAfter(block);
    const chain = {
      height: own + after.height,
      unsplit: own + after.unsplit,
      notes: notes > 0 || after.notes,
    };
    // Renderers give up on a chain that is too long, each at another link. So it is cut here, for all.
    block.keepWithNext &&= chain.height + (chain.notes ? NOTE_ROOM : 0) <= depth;
    block.keepWhole ||= block.keepWithNext;
    after = block.keepWithNext
      ? chain
      : {
          height: notes + headOf(block),
          unsplit: notes + heightOf(block),
          notes: notes > 0,
        };
    if (block.kind === 'sidebar') after.height = Math.max(after.height, block.frame.height + 1);
    needed.push(after);
  }
  return needed.reverse();
}

function opensLongTable(blocks: Placed[], first: number): boolean {
  let last = first;
  while (blocks[last]?.keepWithNext) last++;
  return blocks[last]?.kind === 'table' && !blocks[last]?.keepWhole;
}

function hasNotesWithin(blocks: Placed[], first: number, height: number): boolean {
  for (let index = first, left = height; index < blocks.length && left > 0; index++) {
    const block = blocks[index] as Placed;
    if (notesOf(block).length > 0) return true;
    left -= heightOf(block) + spaceAfter(block);
  }
  return false;
}

/** Each returns whether the block stayed in one column. */
function placeText({ lines, cap }: PlacedText, cursor: Cursor): boolean {
  let whole = true;
  if (cap)
    Object.assign(cap.line, { page: cursor.page, top: cursor.top, left: cap.line.left + cursor.right });
  lines.forEach((line, index) => {
    // The last two lines of a paragraph stay together.
    if (!cursor.atStart && (index === lines.length - 2 ? 2 : 1) * line.height > cursor.room) {
      cursor.nextColumn();
      whole = false;
    }
    line.page = cursor.page;
    line.top = cursor.top;
    line.left += cursor.right;
    cursor.y += line.height;
  });
  if (cap) lines.unshift(cap.line);
  return whole;
}

function placeTable(table: PlacedTable, cursor: Cursor): boolean {
  const header = copyOf(table.repeatHeader ? table.rows.slice(0, table.headerRows) : []);
  const put = (rows: PlacedRow[]) => {
    shift(rows, cursor.page, cursor.right, cursor.top - (rows[0]?.cells[0]?.frame.top ?? 0));
    cursor.y += heightOfRows(rows);
  };
  let whole = true;
  const bands = bandsOf(table.rows);
  bands.forEach((band, index) => {
    // Over notes, the guard has no room for a table's foot. A last row that would just fit is made not to.
    if (index > 0 && index === bands.length - 1 && cursor.hasNotes && heightOfRows(band) === cursor.room)
      stretch(band, 1);
    if (heightOfRows(band) > cursor.room) {
      // A renderer would part the rows of a merged cell. The row before them takes up the room instead.
      if (index > 0 && (band[0]?.height ?? 0) <= cursor.room)
        stretch(bands[index - 1] as PlacedRow[], cursor.room);
      do cursor.nextColumn();
      while (heightOfRows([...header, ...band]) > cursor.room);
      const repeat = { before: band[0] as PlacedRow, rows: copyOf(header) };
      if (header.length > 0) table.repeats.push(repeat);
      put(repeat.rows);
      whole = false;
    }
    put(band);
  });
  return whole;
}

function place(block: Placed, cursor: Cursor, left: number, width: number): boolean {
  const start = { page: cursor.page, top: cursor.top, left: left + cursor.right, height: heightOf(block) };
  if (block.kind === 'text' || block.kind === 'table') {
    cursor.addNotes(notesOf(block));
    const whole = block.kind === 'text' ? placeText(block, cursor) : placeTable(block, cursor);
    if (whole)
      block.frame =
        block.kind === 'text'
          ? { page: start.page, top: start.top, left: start.left, height: start.height, width }
          : { ...start, left: start.left + block.offset, width: sum(block.columns) };
    return whole;
  }
  const top = start.top + (block.kind === 'image' ? PICTURE_LEADING / 2 : 0);
  Object.assign(block.frame, { page: start.page, top, left: block.frame.left + cursor.right });
  for (const [index, line] of block.kind === 'sidebar' ? block.lines.entries() : [])
    Object.assign(line, {
      page: start.page,
      top: top + SIDEBAR_PADDING + index * line.height,
      left: line.left + cursor.right,
    });
  cursor.y += start.height;
  return true;
}

/** Whether a table's rows are more than the rest of this page's columns hold. */
function outrunsPage(table: PlacedTable, cursor: Cursor): boolean {
  const header = table.repeatHeader ? heightOfRows(table.rows.slice(0, table.headerRows)) : 0;
  const rooms = [cursor.room, ...cursor.laterRooms.map((room) => room - header)];
  for (const height of bandsOf(table.rows).map(heightOfRows)) {
    while (height > (rooms[0] ?? Infinity)) rooms.shift();
    if (rooms[0] === undefined) return true;
    rooms[0] -= height;
  }
  return false;
}

/** Gives every line, row and picture its page and place. */
export function paginate(
  blocks: Placed[],
  geometry: PageGeometry,
  columns: PlacedColumns | undefined,
): Pick<Layout, 'pageCount' | 'noteRules'> {
  const needed = needs(blocks, geometry.depth);
  const cursor = new Cursor(geometry);
  let afterTable = false;
  /** The last page that a block has run onto. */
  let runOnto = 0;
  blocks.forEach((block, index) => {
    const previous = blocks[index - 1];
    const { height, unsplit, notes } = needed[index] as Need;
    const opensColumns = index === columns?.from;
    if (opensColumns && previous && cursor.room < 0) {
      previous.gap += cursor.room;
      cursor.y += cursor.room;
    }
    if (opensColumns) cursor.startColumns(columns);
    // As for a last row over notes: see `placeTable`.
    const foot = block.kind === 'table' && (cursor.hasNotes || notes) ? TABLE_FOOT.height : 0;
    // In columns, LibreOffice may not bring lines or rows back from the next page. So nothing runs over a page end.
    const tooLong = block.kind === 'table' && cursor.inColumns && !cursor.atTop && outrunsPage(block, cursor);
    if (tooLong && previous) previous.keepWithNext = false;
    // LibreOffice first misjudges tables' heights, and what it then pushes on for a note may never come back. So after
    // a table, a page with notes starts afresh.
    const opensNotes = () =>
      afterTable &&
      !cursor.inColumns &&
      hasNotesWithin(blocks, index, geometry.depth + Math.max(0, cursor.room));
    const meetsNotes =
      (block.kind === 'text' && unsplit <= geometry.depth && !cursor.fits(unsplit, notes) && opensNotes()) ||
      (afterTable && notes && !cursor.inColumns && cursor.page === runOnto);
    const runsOver = unsplit > height && cursor.overrunsPage(unsplit, notes);
    const overruns = tooLong || (!previous?.keepWithNext && (meetsNotes || runsOver));
    const least = Math.max(height + foot, opensColumns ? Math.min(LOWEST_COLUMNS, geometry.depth) : 0);
    if (previous && (overruns || !cursor.fits(least, notes))) {
      const toNextPage = overruns || !cursor.fits(height, notes, 'next column');
      // The gap before the block grows to the foot of the column, so that it moves whatever a renderer keeps together.
      const gap = Math.max(0, cursor.room);
      // LibreOffice does not always obey a page break before the last column, so those that are passed over are filled.
      while (toNextPage && !opensColumns && !cursor.inLastColumn) {
        cursor.nextColumn();
        previous.fillers = [...previous.fillers, cursor.room];
      }
      // What LibreOffice makes of columns depends on what it tried on the page before, so each page starts afresh.
      previous.breakAfter = cursor.inColumns && cursor.inLastColumn && !opensColumns;
      // LibreOffice can leave a page half empty when it moves the start of a long table there by itself.
      block.breakBefore =
        opensColumns || (!cursor.inColumns && (opensNotes() || opensLongTable(blocks, index)));
      const forced = block.breakBefore || previous.breakAfter;
      if (!forced || previous.fillers.length > 0) previous.gap += gap;
      cursor[forced ? 'nextPage' : 'nextColumn']();
    }
    // LibreOffice takes a gap before columns off their height as well, so an empty paragraph stands for it.
    if (opensColumns && previous && !block.breakBefore) {
      previous.fillers = [...previous.fillers, Math.max(previous.gap, TWIP)];
      previous.gap = 0;
    }
    const width = columns && index >= columns.from ? columns.width : geometry.measure;
    const whole = place(block, cursor, geometry.margins.left, width);
    // LibreOffice may move a heading on with the whole of a paragraph that should run over the page end.
    if (!whole && previous) previous.keepWithNext = false;
    // It may also take a table that is kept with what follows past an empty column. The gaps hold both in place anyway.
    if (cursor.inColumns && previous?.kind === 'table') previous.keepWithNext = false;
    if (!whole) runOnto = cursor.page;
    cursor.y += spaceAfter(block);
    afterTable ||= block.kind === 'table';
  });
  cursor.settleNotes();
  return { pageCount: cursor.page, noteRules: cursor.noteRules };
}

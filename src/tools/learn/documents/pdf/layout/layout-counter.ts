// Adds up how the pages of a PDF are laid out: their columns, tables, lists, notes and running heads, and the order in
// which their text is painted. All of it is judged from where the words stand.
import type { Box, Point } from '../../../../../base/geometry.js';
import { roundToHundredths, sumOf } from '../../../../../base/numbers.js';
import type { DocumentMeasurement, DocumentTraits } from '../../../measurement.js';
import {
  countValue,
  type FrequencyTable,
  findMode,
  findQuantile,
  sumFrequencies,
} from '../../../statistics/frequencies.js';
import { describeRunningHeads, StructureCounter, toCellWords } from '../../structure-counter.js';
import { type ColumnLine, findColumnLines, findPaintedColumns, isProse } from './columns.js';
import { findLines, findStacks, type PageLine } from './lines.js';
import { countWordsOutOfOrder } from './paint-order.js';
import { classifyRules, findTables, isPaintedByColumns, type PageTable } from './tables.js';
import type { Span } from './words.js';

/** One page, as a reader of most of its text sees it. A right-to-left page is mirrored. */
export interface UprightPage {
  box: Box;
  words: Span[];
  rules: [Point, Point][];
}

/** The work on a page grows with the square of its lines. One that has more is a map or a drawing, and is left out. */
const MAX_LINES = 2500;
/** Running heads stand within this share of the page's height from its top or its bottom. */
const HEAD_ZONE = 0.1;
/** Notes start below this share of the page's height, in type that is at most this share of the body's. */
const NOTES = { zone: 0.7, scale: 0.92 };
const NOTE_MARK = /^(?:\d{1,3}|[*†‡])\s?\p{Lu}/u;
/** A line of so few words outside a table may be a label on a chart or a map, which has no reading order. */
const MAX_LABEL_WORDS = 2;
/** Captions and quotations that are painted out of turn make up less than this share of a well-ordered document. */
const MIN_DISORDER = 0.1;
/** Columns that are painted row by row look like a table of single lines of prose, with at least this many rows. */
const MIN_ROWS_OF_COLUMNS = 12;

function countWordsOf(lines: readonly { words: number }[]): number {
  return sumOf(lines, ({ words }) => words);
}

function isProseInRows(table: PageTable): boolean {
  const cells = table.flat();
  const proseCount = cells.filter(({ lines }) => lines.length === 1 && lines.every(isProse)).length;
  return table.length >= MIN_ROWS_OF_COLUMNS && proseCount > 0.8 * cells.length;
}

function isMostlyAmong(table: PageTable, lines: Set<PageLine>): boolean {
  const ownLines = table.flat().flatMap((cell) => cell.lines);
  return ownLines.filter((line) => lines.has(line)).length > ownLines.length / 2;
}

export class LayoutCounter {
  readonly #structure = new StructureCounter();
  /** The words of the body, and how many of them are painted in each odd order. */
  readonly #words = {
    all: 0,
    inRowsOfColumns: 0,
    inTableColumns: 0,
    outOfOrder: 0,
  };
  /** The lines that a paragraph runs on from. */
  readonly #wrapped = { all: 0, justified: 0, hyphenated: 0 };
  readonly #shapes = { 'table-rows': new Map(), 'table-columns': new Map(), 'cell-words': new Map() };
  readonly #columnCounts: FrequencyTable<number> = new Map();
  readonly #gutters: FrequencyTable<number> = new Map();
  readonly #margins: FrequencyTable<number> = new Map();
  readonly #lineHeights: FrequencyTable<number> = new Map();
  readonly #rules: FrequencyTable<string> = new Map();
  /** The number of pages that have each text at their top and at their bottom. All numbers count as the same text. */
  readonly #heads: Record<'header' | 'footer', FrequencyTable<string>> = {
    header: new Map(),
    footer: new Map(),
  };
  #pageCount = 0;

  addPage(page: UprightPage): void {
    const allLines = findLines(page.words);
    if (allLines.length > MAX_LINES) return;
    this.#pageCount++;
    const lines = this.#takeBody(allLines, page.box);
    const stacks = findStacks(lines);
    const paintedColumns = findPaintedColumns(lines);
    // The short lines of two columns line up as the cells of a table do.
    const grids = findTables(stacks).filter((grid) => !isMostlyAmong(grid, paintedColumns));
    const tables = grids.filter((grid) => !isProseInRows(grid));
    const tableLines = new Set(tables.flat(2).flatMap((cell) => cell.lines));
    const textLines = lines.filter((line) => !tableLines.has(line));
    const proseLines = textLines.filter(isProse);
    const columnLines = findColumnLines(proseLines);

    this.#words.all += countWordsOf(lines);
    this.#words.inRowsOfColumns += countWordsOf(grids.filter(isProseInRows).flat(2));
    this.#words.outOfOrder += countWordsOutOfOrder(
      lines.filter((line) => tableLines.has(line) || line.words > MAX_LABEL_WORDS),
      columnLines,
    );
    this.#structure.addColumnWords(
      countWordsOf([...new Set([...paintedColumns, ...columnLines.map(({ line }) => line)])]),
    );
    this.#addColumns(columnLines);
    for (const table of tables) this.#addTable(table, page.rules);
    for (const stack of stacks) if (!tableLines.has(stack[0] as PageLine)) this.#addParagraph(stack);
    this.#addNotes(textLines, proseLines, page.box);
    this.#addMargin(lines, page.box);
  }

  /** Counts the lines at the top and the bottom as possible running heads, and returns the others. */
  #takeBody(lines: PageLine[], [, top, , bottom]: Box): PageLine[] {
    const zone = HEAD_ZONE * (bottom - top);
    const baselines = lines.map(({ baseline }) => baseline);
    const [highest, lowest] = [Math.min(...baselines), Math.max(...baselines)];
    const heads = {
      header: lines.filter(({ baseline }) => baseline < Math.min(top + zone, highest + 2)),
      footer: lines.filter(({ baseline }) => baseline > Math.max(bottom - zone, lowest - 2)),
    };
    for (const kind of ['header', 'footer'] as const)
      for (const text of new Set(heads[kind].map((line) => line.text.replace(/\d+/g, '0'))))
        countValue(this.#heads[kind], text);
    return lines.filter((line) => !heads.header.includes(line) && !heads.footer.includes(line));
  }

  #addColumns(columnLines: ColumnLine[]): void {
    for (const { line, columnCount, neighbour } of columnLines) {
      countValue(this.#columnCounts, columnCount);
      countValue(this.#gutters, neighbour && Math.round(neighbour.left - line.right));
    }
  }

  #addTable(table: PageTable, rules: UprightPage['rules']): void {
    const words = countWordsOf(table.flat());
    this.#structure.addTableWords(words);
    if (isPaintedByColumns(table)) this.#words.inTableColumns += words;
    countValue(this.#rules, classifyRules(table, rules), words);
    const columnCount = Math.round(table.flat().length / table.length);
    countValue(this.#shapes['table-rows'], table.length);
    countValue(this.#shapes['table-columns'], columnCount);
    for (let column = 0; column < columnCount; column++) {
      const cells = table.flatMap((row) => row[column] ?? []);
      // Cells of one line keep their rows whole, as labels do, however long they are.
      const wraps = cells.filter(({ lines }) => lines.length > 1).length > table.length / 2;
      countValue(
        this.#shapes['cell-words'],
        wraps ? toCellWords(countWordsOf(cells), cells.length) : 0,
        table.length,
      );
    }
  }

  #addParagraph(lines: PageLine[]): void {
    if (lines[0]?.isItem) this.#structure.addItem(countWordsOf(lines));
    for (const [index, line] of lines.slice(0, -2).entries()) {
      const next = lines[index + 1] as PageLine;
      if (!isProse(line) || !isProse(next)) continue;
      this.#wrapped.all++;
      if (Math.abs(line.right - next.right) < 0.15 * line.size) this.#wrapped.justified++;
      if (/\p{L}-$/u.test(line.text)) this.#wrapped.hyphenated++;
      countValue(
        this.#lineHeights,
        roundToHundredths(Math.round((20 * (next.baseline - line.baseline)) / line.size) / 20),
      );
    }
  }

  #addNotes(lines: PageLine[], proseLines: PageLine[], [, top, , bottom]: Box): void {
    const bodySize = sumOf(proseLines, ({ size }) => size) / proseLines.length;
    const isLow = ({ baseline }: PageLine) => baseline > top + NOTES.zone * (bottom - top);
    for (const line of lines) {
      if (isLow(line) && line.size < NOTES.scale * bodySize && NOTE_MARK.test(line.text))
        this.#structure.addNote();
    }
  }

  /** A page with little text does not reach its margins, so each counts by its words. */
  #addMargin(lines: PageLine[], [left, , right]: Box): void {
    if (lines.length === 0) return;
    const textWidth =
      Math.max(...lines.map((line) => line.right)) - Math.min(...lines.map((line) => line.left));
    countValue(this.#margins, Math.max(0, Math.round((right - left - textWidth) / 2)), countWordsOf(lines));
  }

  #describeHeads(): string | undefined {
    if (this.#pageCount < 2) return undefined;
    const [hasHeader = false, hasFooter = false] = Object.values(this.#heads).map((texts) =>
      [...texts.values()].some((pages) => pages >= Math.max(2, this.#pageCount / 3)),
    );
    return describeRunningHeads(hasHeader, hasFooter);
  }

  #describeTraits(): DocumentTraits {
    const { all, justified, hyphenated } = this.#wrapped;
    const formatQuantile = (table: FrequencyTable<number>, share: number) =>
      table.size > 0 ? String(findQuantile(table, share)) : undefined;
    return {
      margin: formatQuantile(this.#margins, 0.5),
      columns: formatQuantile(this.#columnCounts, 0.5),
      // A ragged line ends before its column does.
      gutter: formatQuantile(this.#gutters, 0.2),
      'line-height': formatQuantile(this.#lineHeights, 0.5),
      ...(all > 0 && {
        align: justified > all / 2 ? 'justify' : 'left',
        hyphenate: String(hyphenated > all / 50),
      }),
      'table-rules': findMode(this.#rules),
      'running-heads': this.#describeHeads(),
    };
  }

  finish(): Required<Pick<DocumentMeasurement, 'shapes' | 'traits' | 'content' | 'habits'>> & {
    tables: number;
  } {
    const { all, inRowsOfColumns, inTableColumns, outOfOrder } = this.#words;
    const { inColumns, inTables } = this.#structure.words;
    const toShare = (words: number, whole = all) => (whole > 0 ? words / whole : 0);
    const disorder = toShare(outOfOrder) < MIN_DISORDER ? 0 : toShare(outOfOrder);
    return {
      tables: sumFrequencies(this.#shapes['table-rows']),
      shapes: this.#shapes,
      traits: this.#describeTraits(),
      content: this.#structure.finish(all).content,
      habits: {
        'columns-by-rows': Number(inRowsOfColumns > Math.max(inColumns / 2, all / 10)),
        'cells-by-columns': toShare(inTableColumns, inTables),
        'reversed-bands': inTables > 0 ? disorder : 0,
        'late-frame': disorder,
      },
    };
  }
}

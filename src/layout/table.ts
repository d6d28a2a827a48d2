// Column widths and row heights. Both are fixed in the file, so that no renderer works them out anew.
import type { Table } from '../model/document.js';
import { errorAt } from '../model/errors.js';
import { apportion, clamp, sum } from '../model/numbers.js';
import { plainText } from '../model/text.js';
import { chunksOf } from './chunks.js';
import type { Collector } from './collect.js';
import { OVERHANG } from './guards.js';
import { narrowestMeasure, setText } from './linebreak.js';
import { CELL_PADDING, columnEdges, type PageGeometry, type Piece, type PlacedTable } from './placed.js';
import type { FullStyle } from './styles.js';

const FIGURE = /^[-+−(]?\p{Sc}?\d[\d.,\s]*[%)]?$/u;

type SetTable = Pick<PlacedTable, 'left' | 'columns' | 'rows' | 'rules' | 'headerFill'>;

export function setTable(table: Table, style: FullStyle, page: PageGeometry, collector: Collector): SetTable {
  const body = table.rows.slice(Number(table.header));
  const aligns = (table.rows[0] ?? []).map((_, column) => {
    const texts = body.map((row) => plainText(row[column] ?? [])).filter(Boolean);
    return style.align === 'left' && texts.length > 0 && texts.every((text) => FIGURE.test(text))
      ? 'right'
      : style.align;
  });
  const cells = table.rows.map((row, index) =>
    row.map((text, column) => {
      const bold = style.bold || (table.header && index === 0);
      const own = {
        ...style,
        bold,
        align: aligns[column] ?? style.align,
        indent: 0,
        firstIndent: 0,
        spaceAfter: 0,
      };
      return { format: collector.format(own), pieces: collector.pieces(text, own, table.origin) };
    }),
  );
  const contents = aligns.map((_, column) => cells.map((row) => row[column]?.pieces ?? []));
  const columns = columnWidths(contents, style, page.measure, table.origin);
  const edges = columnEdges({ left: page.margins.left, columns });
  const rows = cells.map((row, index) => {
    const set = row.map(({ format, pieces }, column) => {
      const left = (edges[column] ?? 0) + CELL_PADDING.x;
      return setText(pieces, format, left, (columns[column] ?? 0) - 2 * CELL_PADDING.x, table.origin);
    });
    const height = Math.max(...set.map(({ format, lines }) => Math.max(1, lines.length) * format.lineHeight));
    if (height + 2 * CELL_PADDING.y >= page.depth) {
      throw errorAt(
        table.origin,
        `row ${index + 1} of this table is higher than the page; split it, or use fewer columns`,
      );
    }
    return { page: 0, top: 0, height: height + 2 * CELL_PADDING.y, cells: set };
  });
  const headerFill = table.header ? style.headerFill : undefined;
  return { left: page.margins.left, columns, rows, rules: style.rules, headerFill };
}

/**
 * Each column gets room for a character, then for its longest word, then for its longest line, as
 * far as the measure allows. What is left of the table's width is shared out.
 */
function columnWidths(contents: Piece[][][], style: FullStyle, measure: number, origin: object | undefined) {
  const full = Math.floor(measure);
  const least = narrowestMeasure(style.size) + 2 * CELL_PADDING.x;
  if (least * contents.length > full) {
    throw errorAt(
      origin,
      `${contents.length} columns at ${style.size} pt do not fit in ${full} pt; use fewer, a smaller size or a wider page`,
    );
  }
  const needed = (widths: number[]) => {
    const widest = widths.reduce((a, b) => Math.max(a, b), 0);
    // Two points more than the guard band and an italic's overhang.
    return clamp(Math.ceil(widest * 1.005 + OVERHANG * style.size) + 2 + 2 * CELL_PADDING.x, least, full);
  };
  const words = contents.map((cells) => needed(cells.flatMap(chunksOf).map((chunk) => chunk.width)));
  const lines = contents.map((cells) =>
    needed(cells.map((pieces) => sum(pieces.map((piece) => piece.width)))),
  );
  const total = clamp(sum(lines), Math.floor(full * style.width), full);
  if (sum(words) > total) return capped(words, total);
  const growth = sum(lines) > total ? lines.map((width, column) => width - (words[column] ?? 0)) : lines;
  const start = sum(lines) > total ? words : lines;
  return apportion(total - sum(start), growth).map((more, column) => more + (start[column] ?? 0));
}

/** Narrows the widest columns first, so that only the longest words are cut. */
function capped(widths: number[], total: number): number[] {
  let cap = Math.max(...widths);
  while (sum(widths.map((width) => Math.min(width, cap))) > total) cap--;
  return widths.map((width) => Math.min(width, cap));
}

import { CELL_PADDING, type PlacedRow, type PlacedTable, RULE } from '../../layout/placed.js';
import { sum } from '../../model/numbers.js';
import { spacerAfter } from '../flow.js';
import { el, type Xml } from '../xml.js';
import { type DocxContext, twips } from './context.js';
import { hostParagraph, paragraph } from './paragraph.js';

function width(name: string, points: number): Xml {
  return el(name, { 'w:w': twips(points), 'w:type': 'dxa' });
}

function properties(block: PlacedTable, context: DocxContext): Xml {
  const sides =
    block.rules === 'grid'
      ? ['top', 'left', 'bottom', 'right', 'insideH', 'insideV']
      : ['top', 'bottom', 'insideH'];
  const border = {
    'w:val': 'single',
    'w:sz': RULE.width * 8,
    'w:space': 0,
    'w:color': RULE.color.toUpperCase(),
  };
  const { x, y } = CELL_PADDING;
  return el(
    'w:tblPr',
    {},
    width('w:tblW', sum(block.columns)),
    // Before Word 2013 it is the first cell's text that stands at the indent, not the table's edge.
    width('w:tblInd', context.dialect < 15 ? x : 0),
    el(
      'w:tblBorders',
      {},
      sides.map((side) => el(`w:${side}`, border)),
    ),
    el('w:tblLayout', { 'w:type': 'fixed' }),
    // Word adds a bottom margin to a row of exact height, so that padding is left to the height.
    el(
      'w:tblCellMar',
      {},
      width('w:top', y - RULE.width),
      width('w:left', x),
      width('w:bottom', 0),
      width('w:right', x),
    ),
    el('w:tblLook', { 'w:val': block.element.header ? '0620' : '0600' }),
  );
}

function row({ cells, height }: PlacedRow, index: number, block: PlacedTable, context: DocxContext): Xml {
  const fill = index === 0 ? block.headerFill : undefined;
  const keepWithNext = index < block.rows.length - 1 ? block.keepWhole : block.keepWithNext;
  return el(
    'w:tr',
    {},
    el('w:trPr', {}, el('w:cantSplit'), el('w:trHeight', { 'w:val': twips(height), 'w:hRule': 'exact' })),
    cells.map((cell, column) =>
      el(
        'w:tc',
        {},
        el(
          'w:tcPr',
          {},
          width('w:tcW', block.columns[column] ?? 0),
          fill && el('w:shd', { 'w:val': 'clear', 'w:color': 'auto', 'w:fill': fill.toUpperCase() }),
        ),
        paragraph(
          cell,
          'cell',
          { gap: 0, keepWithNext, breakBefore: block.breakBefore && index + column === 0 },
          context,
        ),
      ),
    ),
  );
}

export function spacer(block: PlacedTable): Xml {
  const { height, standing } = spacerAfter(block);
  return hostParagraph(height, standing);
}

export function table(block: PlacedTable, context: DocxContext): Xml[] {
  return [
    el(
      'w:tbl',
      {},
      properties(block, context),
      el(
        'w:tblGrid',
        {},
        block.columns.map((points) => el('w:gridCol', { 'w:w': twips(points) })),
      ),
      block.rows.map((each, index) => row(each, index, block, context)),
    ),
    spacer(block),
  ];
}

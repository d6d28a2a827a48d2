import { CELL_PADDING, type PlacedTable, RULE } from '../../layout/placed.js';
import { sum } from '../../model/numbers.js';
import { spacerAfter } from '../flow.js';
import { el, type Xml } from '../xml.js';
import { type OdtContext, pt } from './context.js';
import { hostParagraph, paragraph } from './paragraph.js';

function cellStyle(block: PlacedTable, fill: string | undefined, context: OdtContext): string {
  const rule = `${pt(RULE.width)} solid #${RULE.color}`;
  const upright = block.rules === 'grid' ? rule : 'none';
  return context.automatic('table-cell', {
    'fo:background-color': fill && `#${fill}`,
    'fo:border-top': rule,
    'fo:border-bottom': rule,
    'fo:border-left': upright,
    'fo:border-right': upright,
    'fo:padding-top': pt(CELL_PADDING.y - RULE.width),
    'fo:padding-bottom': pt(0),
    'fo:padding-left': pt(CELL_PADDING.x),
    'fo:padding-right': pt(CELL_PADDING.x),
  });
}

export function table(block: PlacedTable, context: OdtContext): Xml[] {
  const style = context.automatic('table', {
    'style:width': pt(sum(block.columns)),
    'table:align': 'left',
    'table:border-model': 'collapsing',
    'style:may-break-between-rows': String(!block.keepWhole),
    'fo:keep-with-next': block.keepWithNext ? 'always' : undefined,
    'fo:break-before': block.breakBefore ? 'page' : undefined,
  });
  const columns = block.columns.map((width) =>
    el('table:table-column', {
      'table:style-name': context.automatic('table-column', { 'style:column-width': pt(width) }),
    }),
  );
  const rows = block.rows.map(({ cells, height }, index) => {
    const own = cellStyle(block, index === 0 ? block.headerFill : undefined, context);
    return el(
      'table:table-row',
      {
        'table:style-name': context.automatic('table-row', {
          'style:row-height': pt(height),
          'fo:keep-together': 'always',
        }),
      },
      cells.map((cell) =>
        el(
          'table:table-cell',
          { 'table:style-name': own, 'office:value-type': 'string' },
          paragraph(cell, 'cell', { gap: 0 }, context),
        ),
      ),
    );
  });
  const { height, standing } = spacerAfter(block);
  return [
    el('table:table', { 'table:name': context.name('Table'), 'table:style-name': style }, columns, rows),
    hostParagraph(height, standing, context),
  ];
}

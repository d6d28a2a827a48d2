// The feature that writes a table as an embedded workbook (an OLE object), with a picture of its cells as the preview.

import { el, type Xml } from '../../../base/xml.js';
import { clashWithInnerLayers, requireFrame } from '../../../model/feature.js';
import type { PlacedTable } from '../../../model/layout/blocks.js';
import { hasRestyledRuns, listBlockTexts } from '../../../model/layout/blocks.js';
import { endsInBreak, getWholeText } from '../../../model/layout/lines.js';
import type { Frame } from '../../../model/layout/page.js';
import { CELL_PADDING, type PlacedCell, TABLE_RULE } from '../../../model/layout/table.js';
import { drawSpreadsheetPreview } from '../../raster/spreadsheet-preview.js';
import type { DocxContext } from '../context.js';
import type { DocxFeature } from '../hooks.js';
import { createTableSpacer } from '../table.js';
import { writeObjectParagraph } from '../textless-paragraph.js';
import { toTwips } from '../units.js';
import { writeVmlShape } from '../vml.js';
import {
  EMPTY_SHEET_CELL,
  measureSheet,
  WORKBOOK_CONTENT_TYPE,
  writeWorkbook,
} from '../workbook/workbook.js';

/** Excel's limits on a row's height, in points, and on the number of characters in a cell. */
const HIGHEST_ROW = 409;
const LONGEST_CELL = 32_767;

/** The id of an embedded object is a number of ten digits, as in the files that Word writes. */
const OBJECT_ID_BASE = 1_000_000_000;

function canCellGoInSheet(cell: PlacedCell): boolean {
  if (cell.rowSpan > 1 || cell.columnSpan > 1 || cell.grid || cell.blocks) return false;
  // A sheet has its own padding and places its text itself. Words that have less padding here would not fit in it.
  if (cell.padding < CELL_PADDING.x || cell.paragraphStyle.indent > 0 || cell.verticalAlign !== 'top')
    return false;
  // A spreadsheet cuts a word that fills its cell in another place, and hides the lines that this adds.
  const hasUntypedBreak = cell.lines.some((line) => endsInBreak(line) && !line.breaks);
  // A workbook cannot embed a font, and text in the one that a spreadsheet takes instead may not fit its cell.
  const canHoldRuns = cell.lines.every(({ runs }) =>
    runs.every(({ runStyle }) => !runStyle.inline && !runStyle.face.info.embedded),
  );
  return !hasUntypedBreak && canHoldRuns && getWholeText(cell).length <= LONGEST_CELL;
}

function canTableGoInSheet(table: PlacedTable): boolean {
  if (table.offset > 0 || listBlockTexts(table).some(hasRestyledRuns)) return false;
  if (table.paddingY < CELL_PADDING.y) return false;
  const sheet = measureSheet(table);
  // LibreOffice makes room for at least one row of an empty sheet.
  if (sheet.height / sheet.scaleY < EMPTY_SHEET_CELL.height) return false;
  return table.rows.every(
    ({ height, cells }) => height * sheet.scaleY <= HIGHEST_ROW && cells.every(canCellGoInSheet),
  );
}

/** Attaches the workbook and its preview, and returns the w:object that refers to both. */
function writeWorkbookObject(table: PlacedTable, frame: Frame, context: DocxContext): Xml {
  const number = context.nextNumber('workbook');
  const workbookId = context.attach({
    path: `embeddings/Microsoft_Excel_Worksheet${number}.xlsx`,
    relationshipType: 'package',
    contentType: WORKBOOK_CONTENT_TYPE,
    data: writeWorkbook(table),
  });
  const previewId = context.attachPicture({ format: 'png', data: drawSpreadsheetPreview(table, frame) });
  const shape = writeVmlShape(
    { type: 'pictureFrame', width: frame.width, height: frame.height, attributes: { 'o:ole': '' } },
    el('v:imagedata', { 'r:id': previewId, 'o:title': '' }),
    context,
  );
  const oleObject = el('o:OLEObject', {
    Type: 'Embed',
    ProgID: 'Excel.Sheet.12',
    ShapeID: shape.id,
    DrawAspect: 'Content',
    ObjectID: `_${OBJECT_ID_BASE + number}`,
    'r:id': workbookId,
  });
  const sheet = measureSheet(table);
  const originalSize = { 'w:dxaOrig': toTwips(sheet.width), 'w:dyaOrig': toTwips(sheet.height) };
  return el('w:object', originalSize, shape.nodes, oleObject);
}

export const embeddedSpreadsheet: DocxFeature<PlacedTable> = {
  name: 'embedded-spreadsheet',
  description: 'The table is an embedded XLSX workbook (an OLE object), shown by a picture of its cells.',
  scope: 'element',
  kind: 'table',
  layer: 'container',
  answer: 'policy',
  conditions: {
    needsOnePage: true,
    fitsBlock: canTableGoInSheet,
    clashes: clashWithInnerLayers('a workbook holds none of the document’s markup'),
  },
  truth: { onlyFrameIsExact: true },
  docx: {
    writeBlock(table, context) {
      const frame = requireFrame(table);
      const object = writeWorkbookObject(table, frame, context);
      const height = frame.height + TABLE_RULE.width;
      return [
        // LibreOffice also uses a paragraph's space after as the margin of its object, so a spacer carries the gap.
        writeObjectParagraph({ height, align: 'left' }, { ...table, gap: 0 }, object, context),
        createTableSpacer(table, TABLE_RULE.width),
      ];
    },
    survival: { holder: 'o:OLEObject' },
  },
};

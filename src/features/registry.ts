import { blockControls } from './docx/block-controls.js';
import { boxes } from './docx/boxes.js';
import { breaks } from './docx/breaks.js';
import { characters } from './docx/characters.js';
import { chunks } from './docx/chunks.js';
import { equations } from './docx/equations.js';
import { fields } from './docx/fields.js';
import { mainParts } from './docx/main-parts.js';
import { notes } from './docx/notes.js';
import { numbering } from './docx/numbering.js';
import { revisions } from './docx/revisions.js';
import { runningHeads } from './docx/running-heads.js';
import { splitWords } from './docx/split-words.js';
import { tables } from './docx/tables.js';
import { tags } from './docx/tags.js';
import { embeddedSpreadsheet } from './embedded-spreadsheet.js';
import type { Feature } from './feature.js';
import { formField } from './form-field.js';
import { odtAsides } from './odt/asides.js';
import { odtContainers } from './odt/containers.js';
import { odtFrames } from './odt/frames.js';
import { odtTables } from './odt/tables.js';
import { odtWhitespace } from './odt/whitespace.js';
import { actualTexts } from './pdf/actual-text.js';
import { closeCells } from './pdf/cells.js';
import { columns } from './pdf/columns.js';
import { fieldValues } from './pdf/fields.js';
import { freeText } from './pdf/free-text.js';
import { furniture } from './pdf/furniture.js';
import { wordGaps } from './pdf/gaps.js';
import { invisibleText } from './pdf/invisible.js';
import { kernings } from './pdf/kerning.js';
import { ligatures } from './pdf/ligatures.js';
import { lineEnds } from './pdf/line-ends.js';
import { paintOrders } from './pdf/order.js';
import { overprints } from './pdf/overprint.js';
import { rotations } from './pdf/rotation.js';
import { scripts } from './pdf/scripts.js';
import { simpleFonts } from './pdf/simple-fonts.js';
import { unmappedFonts } from './pdf/unmapped.js';
import { xobjects } from './pdf/xobjects.js';
import { textBox } from './text-box.js';
import { valueControl } from './value-control.js';

/** The catalogue. A file may give one feature, or a list of spellings. */
export const FEATURES: readonly Feature[] = [
  // Several formats
  textBox,

  // DOCX: blocks, tables and the package
  boxes,
  blockControls,
  numbering,
  tables,
  embeddedSpreadsheet,
  runningHeads,
  notes,
  equations,
  mainParts,
  chunks,

  // DOCX: runs
  valueControl,
  revisions,
  splitWords,
  breaks,
  fields,
  tags,
  characters,

  // ODT
  odtWhitespace,
  odtContainers,
  odtFrames,
  odtTables,
  odtAsides,

  // PDF: glyphs and fonts
  wordGaps,
  kernings,
  scripts,
  overprints,
  actualTexts,
  ligatures,
  unmappedFonts,
  simpleFonts,

  // PDF: pages
  formField,
  fieldValues,
  freeText,
  columns,
  paintOrders,
  closeCells,
  rotations,
  lineEnds,
  invisibleText,
  xobjects,
  furniture,
].flat();

const byName = new Map(FEATURES.map((feature) => [feature.name, feature]));

export function featureNamed(name: string | undefined): Feature | undefined {
  return byName.get(name ?? '');
}

import { contentControl } from './content-control.js';
import { embeddedSpreadsheet } from './embedded-spreadsheet.js';
import type { Feature } from './feature.js';
import { formField } from './form-field.js';
import { textBox } from './text-box.js';
import { valueControl } from './value-control.js';

/** The catalogue. A file may give one feature, or a list of spellings. */
export const FEATURES: readonly Feature[] = [
  // Several formats
  textBox,

  // DOCX: blocks, tables and the package
  contentControl,
  embeddedSpreadsheet,

  // DOCX: runs
  valueControl,

  // ODT

  // PDF: glyphs and fonts

  // PDF: pages
  formField,
].flat();

const byName = new Map(FEATURES.map((feature) => [feature.name, feature]));

export function featureNamed(name: string | undefined): Feature | undefined {
  return byName.get(name ?? '');
}

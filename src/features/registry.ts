import { contentControl } from './content-control.js';
import { embeddedSpreadsheet } from './embedded-spreadsheet.js';
import type { Feature } from './feature.js';
import { formField } from './form-field.js';
import { textBox } from './text-box.js';
import { valueControl } from './value-control.js';

export const FEATURES: readonly Feature[] = [
  textBox,
  contentControl,
  embeddedSpreadsheet,
  valueControl,
  formField,
];

export function featureNamed(name: string | undefined): Feature | undefined {
  return FEATURES.find((feature) => feature.name === name);
}

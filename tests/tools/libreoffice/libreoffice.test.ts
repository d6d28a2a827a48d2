// How files are handed to LibreOffice.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { divideAmongCommands } from '../../../src/tools/libreoffice/libreoffice.js';
import { folderWith } from '../../support/scratch.js';

test('a run of LibreOffice takes 200 small files, and ten of the size that embedded fonts give', () => {
  const folder = folderWith({ small: 'x', large: 'x'.repeat(300_000) });
  const countBatches = (name, length) =>
    divideAmongCommands(Array(length).fill(join(folder, name))).map((batch) => batch.length);
  expect(countBatches('small', 201)).toEqual([200, 1]);
  expect(countBatches('large', 25)).toEqual([10, 10, 5]);
});

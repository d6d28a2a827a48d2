// Needs LibreOffice. TRUTHPRESS_SOFFICE chooses which, and SEEDS, such as "1 2 3", gives more sweeps of random models.
import { readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { loadModel, loadProfile } from '../../../src/index.js';
import { LibreOffice, requireLibreOffice } from '../../../src/tools/libreoffice/libreoffice.js';
import { compareLines } from '../../../src/tools/verify/lines/compare.js';
import { readPdf } from '../../../src/tools/verify/page/read-page.js';
import { HARD_CASES } from '../../support/hard-cases.js';
import { randomModels } from '../../support/models.js';
import { pressed, recipeOf } from '../../support/press.js';
import { randomFlowModels } from '../../support/random/flow.js';
import { randomLineModels } from '../../support/random/lines.js';
import { isSettable, renderAndVerify, renderModels, SEEDS } from '../../support/rendering.js';
import { folderWith } from '../../support/scratch.js';

test.each([
  ['starter', {}],
  ['jcdl2017', { count: 4 }],
  ['articles', { count: 5 }],
  ['articles', { count: 10, seed: 911, platforms: ['docx-2013'] }],
  ['forms', { count: 24, platforms: ['docx-2007', 'docx-2013', 'odt'] }],
])('every line of %s is shown as the truth has it', async (profile, overrides) => {
  const { problems, lines } = await renderAndVerify(loadProfile(profile, overrides));
  expect(problems).toEqual([]);
  expect(lines).toBeGreaterThan(1000);
});

test.each(['letter', 'minutes'])('every line of the model %s is shown as the truth has it', async (model) => {
  const { problems, lines } = await renderAndVerify(loadModel(model, { count: 2 }));
  expect(problems).toEqual([]);
  expect(lines).toBeGreaterThan(200);
});

test.each(SEEDS)(
  'every line of hard random models from seed %i is shown as the truth has it',
  async (seed) => {
    const settable = randomModels(seed, 30).filter(isSettable);
    expect(settable.length).toBeGreaterThan(20);
    const platforms = ['docx-2007', 'docx-2013', 'odt', 'pdf-tagged'];
    const { problems, files } = await renderModels(settable, { count: 25, platforms });
    expect(problems).toEqual([]);
    expect(files).toBe(100);
  },
);

test.each(SEEDS)(
  'plain random models from seed %i break their pages and lines as the truth has it',
  async (seed) => {
    const settable = [...randomFlowModels(seed, 20), ...randomLineModels(seed, 4)].filter(isSettable);
    expect(settable.length).toBeGreaterThan(15);
    expect((await renderModels(settable, { count: 16, platforms: ['docx-2013', 'odt'] })).problems).toEqual(
      [],
    );
  },
);

test('a column’s last line stays in it, whatever the gap above the columns', async () => {
  const model = `
    page: {size: A5}
    body:
      - {paragraph: Title, style: {spaceAfter: {range: [10, 30]}}}
      - columns: 3
      - paragraph: {text: aaaaaaaaaaa, repeat: 36, separator: " "}`;
  const { problems } = await renderAndVerify(recipeOf(model, { count: 4, platforms: ['docx-2013', 'odt'] }));
  expect(problems).toEqual([]);
});

test('a highlight does not cover the underscores of the line above', async () => {
  const style = { font: 'condensed', size: 12.5, lineHeight: 1, highlight: 'yellow' };
  const model = {
    style,
    body: [{ paragraph: '_x_' }, { paragraph: 'xxxx', style: { highlight: 'yellow' } }],
  };
  const { problems } = await renderAndVerify(recipeOf(model, { count: 1, platforms: ['odt'] }));
  expect(problems).toEqual([]);
});

test('each hard case is shown as the truth has it', async () => {
  const folder = folderWith();
  const files = Object.entries(HARD_CASES).flatMap(([name, model]) =>
    pressed(recipeOf(model, { platforms: ['docx-2013', 'odt'] })).map(({ meta, truth, bytes }) => ({
      path: join(folder, `${name}-${meta.platform}.${meta.fileFormat}`),
      truth,
      bytes,
    })),
  );
  for (const { path, bytes } of files) await writeFile(path, await bytes());
  // All at once, so that LibreOffice starts once.
  const office = await LibreOffice.create(requireLibreOffice(), join(folder, 'office'));
  const pdfs = await office.convertToPdf(
    files.map(({ path }) => path),
    120,
  );
  for (const [index, { path, truth }] of files.entries()) {
    const { lines, differences } = await readPdf(await readFile(pdfs[index]), (count, pageAt) =>
      compareLines(truth, count, pageAt),
    );
    expect.soft(differences.slice(0, 2), basename(path)).toEqual([]);
    expect.soft(lines, basename(path)).toBeGreaterThan(0);
  }
});

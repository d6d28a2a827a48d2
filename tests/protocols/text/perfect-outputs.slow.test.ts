import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { eachFixture, loadModel } from '../../../src/index.js';
import { listExportShortfalls } from '../../support/perfect-outputs.js';
import { pressed } from '../../support/press.js';

// Chinese, Japanese and Korean need fonts that are installed apart, so they are among the tests with other programs.
const PROFILES = readdirSync('profiles')
  .filter((name) => name.endsWith('.yaml'))
  .map((file) => file.replace('.yaml', ''))
  .filter((name) => !['forms-zh', 'features-cjk', 'languages'].includes(name));
const SAMPLE = { count: Number(process.env.DOCUMENTS ?? 2), platforms: ['docx-2013', 'pdf-plain'] };
/** These profiles plan their own files. Of the pairs of features, only the first files are taken. */
const PLANNED_FILE_COUNTS = { features: Infinity, pairwise: 20 };

test.each(PROFILES)('the exports of %s get full marks', { timeout: 120_000 }, async (name) => {
  const shortfalls = [];
  let fileCount = 0;
  for await (const { truth } of eachFixture(name, name in PLANNED_FILE_COUNTS ? {} : SAMPLE)) {
    shortfalls.push(...listExportShortfalls(truth));
    if (++fileCount === PLANNED_FILE_COUNTS[name]) break;
  }
  expect(shortfalls).toEqual([]);
  expect(fileCount).toBeGreaterThan(1);
});

test('the exports of a Markdown file get full marks', () => {
  for (const { truth } of pressed(loadModel('tests/support/notes.md', { platforms: SAMPLE.platforms })))
    expect(listExportShortfalls(truth)).toEqual([]);
});

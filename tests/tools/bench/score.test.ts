// What `score` does in the same way for every protocol.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { scoreOutputs } from '../../../src/tools/bench/score.js';
import { folderWith } from '../../support/scratch.js';

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['escibench', 'out', '--formats, --threshold, --jobs, --json'],
  ['escibench', 'baseline', '--formats, --threshold, --jobs, --json'],
  ['svrd-linking', 'junit', '--jobs, --json'],
  ['svrd-labeling', 'threshold', '--jobs, --json'],
])('%s refuses --%s, and names the options that it takes', async (protocol, option, accepted) => {
  await expect(scoreOutputs(protocol, 'truth', 'outputs', { [option]: 'x' }, {})).rejects.toThrow(
    `--protocol ${protocol} has no use for --${option}. It takes ${accepted}.`,
  );
});

test.skipIf(process.platform === 'win32').each([
  ['a summary', 0, {}],
  ['JSON', 1, { json: true }],
])('for %s, the number of scratch folders is %i, and none is left', async (_, expectedCount, options) => {
  const folder = folderWith({
    'GroundTruth/1.xml': '<textElements><element><text>one two three</text></element></textElements>',
    'outputs/1.txt': 'one two three',
  });
  const temporary = folderWith();
  vi.stubEnv('TMPDIR', temporary);
  const counts = [];
  const onResults = async () => counts.push(readdirSync(temporary).length);
  await scoreOutputs('text', folder, join(folder, 'outputs'), options, { onResults });
  expect(counts).toEqual([expectedCount]);
  expect(readdirSync(temporary)).toEqual([]);
});

import { chmodSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, hashesIn, MAIN, run } from '../support/scratch.js';

const bin = folderWith({ truthpress: `#!/bin/sh\nexec "${process.execPath}" "${MAIN}" "$@"` });
chmodSync(join(bin, 'truthpress'), 0o755);

function runScript(lines) {
  const cwd = folderWith();
  const env = { ...process.env, PATH: bin + delimiter + process.env.PATH };
  const { status, stdout, stderr } = run('bash', ['-ec', lines.join('\n')], { cwd, env });
  expect(status, stderr).toBe(0);
  const results = readFileSync(join(cwd, 'results/results.json'), 'utf8').replace(/"seconds": ?[\d.]+/g, '');
  const withTimes = { 'results/results.json': results, 'results/results.csv': '', 'results/report.html': '' };
  return { output: stdout + stderr, files: { ...hashesIn(cwd), ...withTimes } };
}

test('the manual’s shards under GNU Parallel equal a single run', () => {
  const [, script] = /```sh\n(parallel .*?)```/s.exec(readFileSync('docs/large.md', 'utf8'));
  const lines = script
    .replaceAll('govdocs --count 1000', 'forms --count 4 --platform pdf-plain')
    .replaceAll('{}/8 ::: $(seq 8)', '{}/3 ::: $(seq 3)')
    .split('\n');
  const sharded = runScript(lines);
  for (const sign of ['4 of the files were there already', 'Shard 3 of 3 has 1 file', 'Took 4 outputs'])
    expect(sharded.output).toContain(sign);
  const single = runScript(lines.filter((line) => !line.startsWith('parallel')));
  expect(Object.keys(single.files)).toContain('coco/annotations/train.json');
  expect(sharded.files).toEqual(single.files);
});

// Runs the manual's recipe for pytest.
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, MAIN, run } from './support/scratch.js';

/** Debian's own Python, which has its `python3-pytest`. */
const PYTHON = '/usr/bin/python3';

const examples = Object.fromEntries(
  [...readFileSync('docs/library.md', 'utf8').matchAll(/```python\n(# (\S+)\n.*?)```/gs)].map(
    ([, text, name]) => [name, text],
  ),
);

test('the recipe passes a good extractor, and fails one that loses digits', () => {
  const folder = folderWith({ ...examples, 'bin/truthpress': `#!/bin/sh\nexec "$NODE" "$MAIN" "$@"\n` });
  chmodSync(join(folder, 'bin/truthpress'), 0o755);
  const lossyTest = examples['test_extract.py'].replace(
    '= extract(path)',
    '= extract(path).replace("0", "")',
  );
  writeFileSync(join(folder, 'test_lossy.py'), lossyTest);

  const PATH = [join(folder, 'bin'), process.env.PATH].join(delimiter);
  const env = { ...process.env, PATH, MAIN, NODE: process.execPath };
  const { stdout, stderr } = run(PYTHON, ['-m', 'pytest', '-rA'], { cwd: folder, env });
  expect(stdout.match(/^(PASSED|FAILED|ERROR) test_\w+/gm), stdout + stderr).toEqual([
    'PASSED test_extract',
    'FAILED test_lossy',
  ]);
  expect(stdout).toContain('assert [');
});

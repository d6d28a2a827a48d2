// Needs GNU time.
import { expect, test } from 'vitest';
import { run } from './support/scratch.js';

const benchmark = (...args) => run(process.execPath, ['scripts/benchmark/main.js', ...args]);

test('the benchmark times a command beside a peer and beside another checkout', () => {
  const { status, stdout, stderr } = benchmark('--rounds', '1', '--size', 'small', '--against', '.', 'docx');
  expect(status, stderr).toBe(0);
  const findRatio = (name) => Number(new RegExp(`\\| ${name} \\| ([\\d.]+)`).exec(stdout)[1]);
  // A checkout is about as fast as itself, and a library that lays nothing out is faster.
  expect(findRatio('the other checkout')).toBeGreaterThan(0.4);
  expect(findRatio('the other checkout')).toBeLessThan(2.5);
  expect(findRatio('plain docx')).toBeLessThan(1);
});

test('the benchmark refuses a case that it does not have', () => {
  expect(benchmark('letters')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('there are letter,'),
  });
});

import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { InputError, RunError } from '../../../src/base/errors.js';
import { ThreadPool } from '../../../src/base/threads/thread-pool.js';
import { folderWith } from '../../support/scratch.js';

const WORKER = `
  import { serveTasks } from '${pathToFileURL(resolve('build/base/threads/serve.js'))}';
  await serveTasks((workerCount) => async (item) => {
    Atomics.add(workerCount, 0, 1);
    if (item === 'bad') throw new Error('on a worker');
    if (item === 'fatal') process.exit(9);
    return { item, isWorker: true };
  });`;
const PROGRAM = pathToFileURL(join(folderWith({ 'worker.mjs': WORKER }), 'worker.mjs'));

/** The main thread holds an item `wait` until a worker has taken one. */
async function map(pool, items) {
  const workerCount = new Int32Array(new SharedArrayBuffer(4));
  const task = async (item) => {
    while (item === 'wait' && workerCount[0] === 0) await setTimeout(5);
    if (item === 'bad') throw new InputError('on the main thread');
    return { item, isWorker: false };
  };
  const results = [];
  const work = { createTask: () => task, setup: workerCount, items, count: items.length };
  for await (const result of pool.map(work)) results.push(result);
  return results;
}

function startPool() {
  const pool = new ThreadPool(PROGRAM, 3);
  pool.startThreads(3);
  return pool;
}

test('threads share the items, and each result comes once and in order', async () => {
  const items = ['wait', ...Array(500).keys()];
  const results = await map(startPool(), items);
  expect(results.map(({ item }) => item)).toEqual(items);
  expect(results.slice(0, 2).map(({ isWorker }) => isWorker)).toEqual([false, true]);
});

test('little work starts no worker, and much work does', async () => {
  const pool = new ThreadPool(PROGRAM, 2);
  const counts = [];
  const { startThreads } = pool;
  pool.startThreads = (count) => counts.push(count) && startThreads.call(pool, count);
  await map(pool, [1, 2, 3]);
  expect(Math.max(...counts)).toBeLessThan(2);
  const results = await map(new ThreadPool(PROGRAM, 2), ['wait', 1, 2, 3, 4]);
  expect(results[1]).toEqual({ item: 1, isWorker: true });
});

test('an item that fails on a worker gives the error of the main thread', async () => {
  await expect(map(startPool(), ['wait', 'bad', 1])).rejects.toEqual(new InputError('on the main thread'));
});

test('a worker that dies ends the map', async () => {
  const error = await map(startPool(), ['wait', 'fatal']).catch((thrown) => thrown);
  expect([error instanceof RunError, error.message]).toEqual([
    true,
    expect.stringContaining('a worker died'),
  ]);
});

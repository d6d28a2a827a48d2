import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { mapInOrder } from '../../../src/base/threads/ordered-map.js';

/** Three tasks that wait for as many milliseconds as the item says, and fail on a negative one. */
const TASKS = [0, 1, 2].map(() => async (delay) => {
  await setTimeout(Math.abs(delay));
  if (delay < 0) throw new RangeError(`failed on ${delay}`);
  return delay;
});

async function collect(results, into = []) {
  for await (const result of results) into.push(result);
  return into;
}

test('results come in the order of their items', async () => {
  expect(await collect(mapInOrder([30, 1, 10, 0, 2], TASKS))).toEqual([30, 1, 10, 0, 2]);
  expect(await collect(mapInOrder([], TASKS))).toEqual([]);
});

test('the first item to fail in order gives the error, after the results before it', async () => {
  const results = [];
  await expect(collect(mapInOrder([10, -30, -1, 0], TASKS), results)).rejects.toThrow('failed on -30');
  expect(results).toEqual([10]);
});

test('an error of the list comes after the items before it', async () => {
  async function* list() {
    yield 10;
    throw new Error('no more');
  }
  const results = [];
  await expect(collect(mapInOrder(list(), TASKS), results)).rejects.toThrow('no more');
  expect(results).toEqual([10]);
});

test('an endless list is read only a little ahead, and is closed when the caller stops', async () => {
  let listedCount = 0;
  let isClosed = false;
  function* list() {
    try {
      while (true) yield listedCount++ === 0 ? 50 : 0;
    } finally {
      isClosed = true;
    }
  }
  for await (const _ of mapInOrder(list(), TASKS, 4)) break;
  expect([listedCount, isClosed]).toEqual([12, true]);
});

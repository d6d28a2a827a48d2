// A worker thread's side of a `ThreadPool`, and the messages between the two.
import { setImmediate } from 'node:timers/promises';
import { type MessagePort, parentPort } from 'node:worker_threads';
import { type ClaimCounter, claimPosition, type Task } from './work-queue.js';

/** Each thread makes the task for itself from `setup`. The setup, the items and the results have to be plain data. */
export type TaskFactory<Setup, Item, Result> = (
  setup: Setup,
) => Task<Item, Result> | Promise<Task<Item, Result>>;

/** The first message that a worker is sent. */
export interface Assignment<Setup> {
  setup: Setup;
  counter: ClaimCounter;
}

/** Every later message. All workers are offered each item, and the first to claim it does it. */
export interface Offer<Item> {
  start: number;
  items: Item[];
}

/** What a worker sends for each item. There is no outcome if the item failed. */
export interface Report<Result> {
  position: number;
  outcome?: { result: Result };
}

/** The whole program of a pool's worker. It does items until the pool stops it. */
export async function serveTasks<Setup, Item, Result>(
  createTask: TaskFactory<Setup, Item, Result>,
): Promise<never> {
  const port = parentPort as MessagePort;
  const offered = new Map<number, Item>();
  let end = 0;
  let wake = () => {};
  const { setup, counter } = await new Promise<Assignment<Setup>>((resolve) => {
    port.on('message', (message: Assignment<Setup> | Offer<Item>) => {
      if ('setup' in message) return resolve(message);
      end = message.start;
      for (const item of message.items) offered.set(end++, item);
      wake();
    });
  });
  const task = await createTask(setup);

  while (true) {
    await setImmediate();
    const position = claimPosition(counter, end);
    if (position === undefined) {
      offered.clear();
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
      continue;
    }
    const item = offered.get(position) as Item;
    for (const earlier of offered.keys()) {
      if (earlier > position) break;
      offered.delete(earlier);
    }
    const outcome = await task(item).then(
      (result) => ({ result }),
      () => undefined,
    );
    port.postMessage({ position, outcome } satisfies Report<Result>);
  }
}

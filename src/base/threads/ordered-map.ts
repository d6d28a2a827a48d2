// An ordered parallel map. The results come in the order of their items, and the first item to fail in that order ends
// the map with its error, so nothing that the caller sees depends on how the work was divided.
import { setImmediate } from 'node:timers/promises';
import { type Task, WorkQueue } from './work-queue.js';

/** How many items may be listed ahead of the caller, for each task or thread. Their results wait in memory. */
export const LOOK_AHEAD = 16;

/**
 * Works through a queue with each of `tasks`, which takes one item at a time on this thread. `share` is called whenever
 * there may be new items for other threads.
 */
export async function* drainQueue<Item, Result>(
  queue: WorkQueue<Item, Result>,
  tasks: readonly Task<Item, Result>[],
  share?: () => void,
): AsyncGenerator<Result> {
  const running = new Map<Task<Item, Result>, Promise<void>>();
  function startIdleTasks(): void {
    for (const task of tasks) {
      const claimed = running.has(task) ? undefined : queue.claim();
      if (!claimed) continue;
      // The task begins a moment later, so that the other threads are told of their items first.
      const run = Promise.resolve(claimed.item)
        .then(task)
        .then(
          (result) => ({ result }),
          (error) => ({ error }),
        )
        .then((outcome) => {
          running.delete(task);
          queue.finish(claimed.position, outcome);
        });
      running.set(task, run);
    }
  }

  try {
    while (true) {
      queue.fill();
      // Messages and signals arrive only when the event loop gets a turn.
      await setImmediate();
      const outcome = queue.takeOutcome();
      if (outcome === 'end') return;
      if (outcome && 'error' in outcome) throw outcome.error;
      // A thread that shares the work passes results on before it takes more, since that makes room for the others.
      if (!outcome || !share) startIdleTasks();
      share?.();
      if (outcome) yield outcome.result;
      else {
        queue.fill();
        await queue.waitForChange();
      }
    }
  } finally {
    await Promise.all(running.values());
    await queue.close();
  }
}

/** Maps items with tasks that wait for something else to do the work, such as one task for each instance of a program. */
export function mapInOrder<Item, Result>(
  items: Iterable<Item> | AsyncIterable<Item>,
  tasks: readonly Task<Item, Result>[],
  lookAhead = LOOK_AHEAD,
): AsyncGenerator<Result> {
  return drainQueue(new WorkQueue<Item, Result>(items, lookAhead * tasks.length), tasks);
}

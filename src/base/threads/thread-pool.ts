// Runs an ordered parallel map on threads, of which the main thread is one. A worker is started only when the work that
// is left will repay its start, so a small input stays on the main thread.
//
// An error would lose its class on the way from a worker, so the main thread does a failed item again and throws its own
// error. A task must therefore be safe to repeat.
import { Worker } from 'node:worker_threads';
import { RunError } from '../errors.js';
import { drainQueue, LOOK_AHEAD } from './ordered-map.js';
import type { Assignment, Offer, Report, TaskFactory } from './serve.js';
import { WorkQueue } from './work-queue.js';

/** The options of every function that can divide its work among threads. */
export interface ThreadOptions {
  /** The most threads to work with; by default one. The results do not depend on it. */
  jobs?: number;
  /** Called with the number of files that are finished, and the number that there are in all. */
  onProgress?: (done: number, total: number) => void;
}

export interface ParallelWork<Setup, Item, Result> {
  /** The function that the pool's program gives to `serveTasks`. */
  createTask: TaskFactory<Setup, Item, Result>;
  setup: Setup;
  items: Iterable<Item> | AsyncIterable<Item>;
  /** The number of items, from which the work that is left is estimated. */
  count: number;
  /** How many items may be listed ahead of the caller, for each thread. */
  lookAhead?: number;
  /** Called when the caller has dealt with a result. */
  onProgress?: ThreadOptions['onProgress'];
}

/** A worker has to load and compile its code, so one is started for each so many milliseconds of work. */
const WORK_PER_WORKER_MS = 1000;
/** The first items take about this much longer than later ones, while their code is being compiled. */
const WARM_UP_MS = 250;

export class ThreadPool {
  readonly #program: URL;
  readonly #jobs: number;
  readonly #workers: Worker[] = [];
  #crash: RunError | undefined;
  #onCrash = () => {};
  /** A worker must not be writing while the other listeners for the process's exit clear its files away. */
  readonly #terminate = () => Promise.all(this.#workers.splice(0).map((worker) => worker.terminate()));

  /** `program` is a file that calls `serveTasks`. A pool serves one map. */
  constructor(program: URL, jobs = 1) {
    this.#program = program;
    this.#jobs = jobs;
  }

  /** Starts workers until there are so many threads. A caller that expects much work lets them load while it prepares. */
  startThreads(count: number): void {
    while (this.#workers.length + 2 <= Math.min(count, this.#jobs)) {
      const worker = new Worker(this.#program);
      worker.on('error', (error) => this.#recordCrash(error.message));
      worker.on('exit', (code) => {
        if (this.#workers.includes(worker)) this.#recordCrash(`it ended with ${code}`);
      });
      if (this.#workers.push(worker) === 1) process.prependOnceListener('exit', this.#terminate);
    }
  }

  #recordCrash(cause: string): void {
    this.#crash ??= new RunError(
      `a worker died: ${cause}. Run the same command again; fewer --jobs need less memory.`,
    );
    this.#onCrash();
  }

  /** Returns a function that starts the workers that would pay, and offers them the items that they do not know of. */
  #createSharer<Setup, Item, Result>(queue: WorkQueue<Item, Result>, setup: Setup, count: number) {
    const offeredEnds = new Map<Worker, number>();
    let startTime: number | undefined;
    this.#onCrash = () => queue.wake();
    return (finishedCount: number) => {
      if (this.#crash) throw this.#crash;
      if (queue.claimedCount > 0) startTime ??= performance.now();
      if (startTime !== undefined) {
        const workedMs = (performance.now() - startTime - WARM_UP_MS) * (offeredEnds.size + 1);
        const leftCount = count - queue.claimedCount;
        const leftMs = (leftCount * workedMs) / Math.max(1, finishedCount);
        this.startThreads(1 + Math.min(leftCount, leftMs / WORK_PER_WORKER_MS));
      }
      for (const worker of this.#workers) {
        if (!offeredEnds.has(worker)) {
          worker.postMessage({ setup, counter: queue.counter } satisfies Assignment<Setup>);
          worker.on('message', ({ position, outcome }: Report<Result>) =>
            outcome ? queue.finish(position, outcome) : queue.giveBack(position),
          );
        }
        const start = Math.max(offeredEnds.get(worker) ?? 0, queue.claimedCount);
        if (start < queue.end)
          worker.postMessage({ start, items: queue.listItemsFrom(start) } satisfies Offer<Item>);
        offeredEnds.set(worker, queue.end);
      }
    };
  }

  /** Yields the result of each item, in order. The main thread always does the first item. */
  async *map<Setup, Item, Result>(work: ParallelWork<Setup, Item, Result>): AsyncGenerator<Result> {
    const { setup, count, lookAhead = LOOK_AHEAD, onProgress } = work;
    const queue = new WorkQueue<Item, Result>(work.items, lookAhead * Math.max(1, this.#jobs || 1));
    const share = this.#createSharer(queue, setup, count);
    let done = 0;
    // The work that is left is estimated in the middle of a long item too.
    const timer = setInterval(() => queue.wake(), WARM_UP_MS).unref();
    try {
      for await (const result of drainQueue(queue, [await work.createTask(setup)], () => share(done))) {
        yield result;
        done++;
        onProgress?.(done, count);
      }
    } finally {
      clearInterval(timer);
      await this.stop();
    }
  }

  /** Stops the workers. A caller of `startThreads` has to call this, in case its map is never reached. */
  async stop(): Promise<void> {
    process.off('exit', this.#terminate);
    await this.#terminate();
  }
}

// Starts the threads that render pages at the very beginning of a command, so that they load while the corpus is opened.
import type { ThreadPool } from '../../base/threads/thread-pool.js';
import { estimateFileCount } from '../../corpus/index-lookup.js';

/** Rendering so many short files takes about as long as starting a thread. If they are long, the pool adds threads later. */
const FILES_PER_THREAD = 4;

/** `countChosen` says how many of the corpus's files the command will take at most. */
export function startRenderingThreads(
  pool: ThreadPool,
  folder: string,
  countChosen: (fileCount: number) => number,
): void {
  pool.startThreads(countChosen(estimateFileCount(folder)) / FILES_PER_THREAD);
}

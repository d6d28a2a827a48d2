// The documents of a run. The run's threads take them one at a time, through a counter in shared memory.
import type { Shard } from '../shard.js';

export interface DocumentQueue {
  shard: Shard;
  size: number;
  /** Holds one number, which is how many documents have been taken. */
  takenCount: Int32Array;
}

const WHOLE_CORPUS: Shard = { number: 1, of: 1 };

export function createQueue(corpusSize: number, shard = WHOLE_CORPUS): DocumentQueue {
  const size = Math.max(0, Math.ceil((corpusSize - shard.number + 1) / shard.of));
  return { shard, size, takenCount: new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)) };
}

/** The number in the corpus of the document at a position in the queue. */
export function getDocumentIndex({ shard }: DocumentQueue, position: number): number {
  return shard.number - 1 + position * shard.of;
}

/** Returns the number of a document that no other thread will get, or `undefined` if none is left. */
export function takeNextDocument(queue: DocumentQueue): number | undefined {
  const position = Atomics.add(queue.takenCount, 0, 1);
  return position < queue.size ? getDocumentIndex(queue, position) : undefined;
}

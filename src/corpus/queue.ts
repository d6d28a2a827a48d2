// The documents of a run, which its threads take in turn through shared memory.

/** `--shard I/N`: every Nth document, from the Ith. */
export interface Shard {
  number: number;
  of: number;
}

export interface Queue {
  shard: Shard;
  size: number;
  /** Its one number is how many have been taken. */
  taken: Int32Array;
}

export function queueOf(count: number, shard: Shard = { number: 1, of: 1 }): Queue {
  const size = Math.max(0, Math.ceil((count - shard.number + 1) / shard.of));
  return { shard, size, taken: new Int32Array(new SharedArrayBuffer(4)) };
}

export function indexAt({ shard }: Queue, turn: number): number {
  return shard.number - 1 + turn * shard.of;
}

/** The numbers of the documents that fall to this thread. */
export function* take(queue: Queue): Generator<number> {
  for (let turn = Atomics.add(queue.taken, 0, 1); turn < queue.size; turn = Atomics.add(queue.taken, 0, 1))
    yield indexAt(queue, turn);
}

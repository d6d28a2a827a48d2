// The part of a corpus that one of several processes works on.
import { InputError } from '../base/errors.js';

/** `--shard I/N` stands for every Nth document, starting with the Ith. */
export interface Shard {
  number: number;
  of: number;
}

export function isValidShard({ number, of }: Shard): boolean {
  return Number.isInteger(number) && Number.isInteger(of) && number >= 1 && number <= of;
}

export function checkShard(shard: Shard | undefined): void {
  if (shard && !isValidShard(shard))
    throw new InputError('expected a shard such as {number: 1, of: 4}. Shards count from 1.');
}

/** Without a shard, every document is included. */
export function isInShard(documentIndex: number, shard: Shard | undefined): boolean {
  return !shard || documentIndex % shard.of === shard.number - 1;
}

/** The numbers of a shard's documents. It can be iterated any number of times. */
export interface ShardDocuments extends Iterable<number> {
  count: number;
}

export function listShardDocuments(
  corpusSize: number,
  { number, of }: Shard = { number: 1, of: 1 },
): ShardDocuments {
  return {
    count: Math.max(0, Math.ceil((corpusSize - number + 1) / of)),
    *[Symbol.iterator]() {
      for (let index = number - 1; index < corpusSize; index += of) yield index;
    },
  };
}

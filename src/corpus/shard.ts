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

// The options that several commands have, and parsers for the values of options.
import { availableParallelism } from 'node:os';
import { InvalidArgumentError, Option } from 'commander';
import { isValidShard, type Shard } from '../corpus/shard.js';

const MAX_JOBS = 1024;

/** Returns a parser for a number from `least` to `most`, both included. */
export function createNumberParser(least: number, most: number, whole = false) {
  return (text: string): number => {
    const value = text.trim() === '' ? Number.NaN : Number(text);
    if (value >= least && value <= most && (!whole || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`Expected a ${whole ? 'whole ' : ''}number from ${least} to ${most}.`);
  };
}

/** Adds the names in one argument to those that came before. Names may be separated by spaces or by commas. */
export function parseNames(text: string, before: string[] = []): string[] {
  return [...before, ...text.split(',').filter(Boolean)];
}

/** An empty path is most likely a variable that was not set. */
export function parsePath(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('Expected a path.');
  return text;
}

export function createJobsOption(description = 'how many threads'): Option {
  return new Option('--jobs <n>', description)
    .argParser(createNumberParser(1, MAX_JOBS, true))
    .default(availableParallelism(), 'one for each core');
}

function parseShard(text: string): Shard {
  const match = /^(\d+)\/(\d+)$/.exec(text);
  const shard = match && { number: Number(match[1]), of: Number(match[2]) };
  if (shard && isValidShard(shard)) return shard;
  throw new InvalidArgumentError('Expected I/N, such as 1/4. Shards count from 1.');
}

export function createShardOption(description: string): Option {
  return new Option('--shard <i/n>', description).argParser(parseShard);
}

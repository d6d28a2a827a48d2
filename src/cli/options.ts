// Parsers for options' values.
import { InvalidArgumentError } from 'commander';

export function numberFrom(least: number, most: number, whole = false) {
  return (text: string): number => {
    const value = text.trim() === '' ? Number.NaN : Number(text);
    if (value >= least && value <= most && (!whole || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`Expected a ${whole ? 'whole ' : ''}number from ${least} to ${most}.`);
  };
}

/** Names may be parted by spaces or by commas. */
export function names(given: string, before: string[] = []): string[] {
  return [...before, ...given.split(',').filter(Boolean)];
}

/** An empty path is most likely a variable that was not set. */
export function path(given: string): string {
  if (given.trim() === '') throw new InvalidArgumentError('Expected a path.');
  return given;
}

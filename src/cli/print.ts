// What the commands print with. Results go to stdout, and progress and messages go to stderr.
import { formatWholeNumber } from '../base/numbers.js';

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

const BAR_WIDTH = 30;
const CLEAR_LINE = '\r\x1b[K';

/**
 * Runs work under a progress bar. If stderr is not a terminal, a line is printed at each quarter instead.
 * A later stage of the work may start again from 0, and count another unit.
 */
export async function withProgress<Result>(
  firstUnit: string,
  work: (report: (done: number, total: number, unit?: string) => void, clear: () => void) => Promise<Result>,
) {
  const { isTTY } = process.stderr;
  let quarter = 0;
  const report = (done: number, total: number, unit = firstUnit) => {
    const filled = Math.floor((BAR_WIDTH * done) / total);
    const bar = `[${'#'.repeat(filled).padEnd(BAR_WIDTH, '-')}] ${formatWholeNumber(done)}/${formatWholeNumber(total)} ${unit}`;
    const reached = Math.floor((4 * done) / total);
    if (isTTY) process.stderr.write(CLEAR_LINE + bar);
    else if (reached > quarter) process.stderr.write(`${bar}\n`);
    quarter = reached;
  };
  const clear = () => {
    if (isTTY) process.stderr.write(CLEAR_LINE);
  };
  try {
    return await work(report, clear);
  } finally {
    clear();
  }
}

/** Prints text as it is made, no faster than it is read. */
export async function printAll(parts: AsyncIterable<string>): Promise<void> {
  for await (const part of parts) await new Promise((done) => process.stdout.write(part, done));
}

export function printMessage(message: string): void {
  process.stderr.write(`${message}\n`);
}

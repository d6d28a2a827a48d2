// V8's settings. They hold for a whole process, so only the command changes them, and never the library.
import { setFlagsFromString } from 'node:v8';
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';
import type { Document } from '../model/document.js';
import { sumOf } from '../model/numbers.js';

/** Names a number that all threads share: how many of them are at work on a large document. */
const BUSY = 'truthpress: large documents';

/** The percent by which a heap grows between collections. V8 would allow 300. The lower figure costs a quarter of the speed. */
const GROWTH = { usual: 100, tight: 20 };

/** Blocks and cells, each of which takes over a kilobyte. */
const LARGE = 50_000;

function growBy(percent: number): void {
  setFlagsFromString(`--heap-growing-percent=${percent}`);
}

export function tuneEngine(): void {
  // Each thread compiles the code for itself, which takes seconds from the others. With less inlining it takes fewer.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=200');
  growBy(GROWTH.usual);
  setEnvironmentData(BUSY, new Int32Array(new SharedArrayBuffer(4)));
}

/** For a large document, keeps garbage low until the function that it returns is called. */
export function spareMemoryFor({ elements }: Document): (() => void) | undefined {
  const busy = getEnvironmentData(BUSY) as Int32Array | undefined;
  const size = sumOf(elements, (element) =>
    element.kind === 'table' ? sumOf(element.rows, (row) => row.length) : 1,
  );
  if (!busy || size < LARGE) return undefined;
  Atomics.add(busy, 0, 1);
  growBy(GROWTH.tight);
  return () => {
    if (Atomics.sub(busy, 0, 1) === 1) growBy(GROWTH.usual);
  };
}

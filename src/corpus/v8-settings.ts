// Tunes V8 for speed and for a bounded heap. Its settings hold for a whole process, so only the command calls `tuneV8`.
// In a program that uses the library, the other functions here do nothing.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';
import { sumOf } from '../base/numbers.js';
import type { Document, Element } from '../model/document.js';

/** The key of a counter that all threads share. It holds the number of threads that are at work on a large document. */
const LARGE_DOCUMENT_COUNTER = 'truthpress: large documents';

/** The percentage by which a heap may grow between garbage collections. V8 itself would allow 300. */
const USUAL_HEAP_GROWTH = 100;
/** This setting costs a quarter of the speed, so it is used only for large documents. */
const TIGHT_HEAP_GROWTH = 20;

// From these sizes on, the usual growth would take a thread near 500 MB.
const LARGE_BLOCK_AND_CELL_COUNT = 50_000;
const LARGE_TRUTH_BYTES = 8_000_000;

/** It has no value before the first document. The heap grows freely until then, while the code is loaded. */
let isThisThreadOnLargeDocument: boolean | undefined;

function setHeapGrowth(percent: number): void {
  setFlagsFromString(`--heap-growing-percent=${percent}`);
}

function collectGarbage(): void {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc()');
}

export function tuneV8(): void {
  // Each thread compiles the code for itself, which takes seconds from the others. With less inlining it takes fewer.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=200');
  // V8 would take a document's objects for lasting ones, put those of later documents in the old heap, and compile again.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // Node 20 would also compile many functions that never run long enough to repay it. Later versions lack this setting.
  if (process.versions.v8.startsWith('11.')) setFlagsFromString('--interrupt-budget=600000');
  const counter = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  setEnvironmentData(LARGE_DOCUMENT_COUNTER, counter);
}

/** Keeps the heap tight for as long as the latest document of any thread is a large one. */
function adaptHeap(isLarge: boolean): void {
  const counter = getEnvironmentData(LARGE_DOCUMENT_COUNTER) as Int32Array | undefined;
  if (!counter || isLarge === isThisThreadOnLargeDocument) return;
  Atomics.add(counter, 0, Number(isLarge) - Number(isThisThreadOnLargeDocument ?? false));
  isThisThreadOnLargeDocument = isLarge;
  setHeapGrowth(Atomics.load(counter, 0) > 0 ? TIGHT_HEAP_GROWTH : USUAL_HEAP_GROWTH);
}

function countBlocksOrCells(element: Element): number {
  return element.kind === 'table' ? sumOf(element.rows, (row) => row.length) : 1;
}

/** Call this before a document is laid out. */
export function adaptHeapToDocument({ elements }: Document): void {
  adaptHeap(sumOf(elements, countBlocksOrCells) >= LARGE_BLOCK_AND_CELL_COUNT);
}

/** Call this before a truth file is read. */
export function adaptHeapToTruth(byteLength: number): void {
  // V8 does not finish a collection while it parses JSON, so all that the last document left would stay beside this one.
  if (isThisThreadOnLargeDocument) collectGarbage();
  adaptHeap(byteLength >= LARGE_TRUTH_BYTES);
}

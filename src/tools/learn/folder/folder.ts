// Finds the documents in a folder, at any depth, and measures several of them at once.
import { opendir } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { mapInOrder } from '../../../base/threads/ordered-map.js';
import type { LocatedOutcome } from '../measurement.js';
import { MeasuringThread } from './measuring-thread.js';

export const DOCUMENT_NAME = /\.(docx|docm|odt|pdf)$/i;

/** Hidden files, and the lock files that Word keeps beside an open document. */
const IGNORED_NAME = /^(\.|~\$)/;

/**
 * Links to folders are not followed. A path that cannot be opened as a folder is listed itself, so that it is measured
 * or is reported as unreadable.
 */
async function* listDocuments(folder: string): AsyncGenerator<string> {
  const entries = await opendir(folder).catch(() => undefined);
  if (!entries) {
    yield folder;
    return;
  }
  for await (const entry of entries) {
    if (IGNORED_NAME.test(entry.name)) continue;
    const path = join(folder, entry.name);
    if (entry.isDirectory()) yield* listDocuments(path);
    else if (DOCUMENT_NAME.test(entry.name)) yield path;
  }
}

/** The main thread measures nothing itself, since it has to be free to end a thread that passes a limit. */
async function* measureInThreads(
  paths: AsyncIterable<string> | string[],
  threadCount: number,
): AsyncGenerator<LocatedOutcome> {
  const threads = Array.from({ length: threadCount }, () => new MeasuringThread());
  const tasks = threads.map((thread) => async (location: string) => ({
    location,
    outcome: await thread.measure(location),
  }));
  try {
    yield* mapInOrder(paths, tasks);
  } finally {
    await Promise.all(threads.map((thread) => thread.stop()));
  }
}

/** `source` is a folder, or a single document. */
export async function* measureFiles(
  source: string,
  jobs = availableParallelism(),
  onProgress?: (done: number, total: number) => void,
): AsyncGenerator<LocatedOutcome> {
  // The folder is listed twice, so that the paths need not be held in memory.
  let total = 0;
  for await (const _ of listDocuments(source)) total++;
  let done = 0;
  const report = (located: LocatedOutcome) => {
    done++;
    // Files may have been added since they were counted.
    onProgress?.(done, Math.max(done, total));
    return located;
  };
  // Threads share the memory and the processor that the limits are on, so a file is only too large if it is so alone.
  const threadCount = Math.max(1, Math.min(jobs, total));
  const suspects: string[] = [];
  for await (const located of measureInThreads(listDocuments(source), threadCount)) {
    if (located.outcome === 'oversized' && threadCount > 1) suspects.push(located.location);
    else yield report(located);
  }
  for await (const located of measureInThreads(suspects, 1)) yield report(located);
}

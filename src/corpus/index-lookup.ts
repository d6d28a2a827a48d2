// Finds rows in a corpus's `index.jsonl` without holding them all in memory. One scan notes where the rows of each
// folder of files are, and a lookup then reads only that folder's rows.
import { closeSync, createReadStream, existsSync, openSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { statIfPresent } from '../base/files.js';
import { type IndexRow, indexRowSchema } from '../model/manifest.js';
import { type FilePaths, INDEX_FILE } from './paths.js';

/** This is plain data, so that it can be sent to another thread. */
export interface IndexLookup {
  path: string;
  /** For each folder of files, the range of bytes in the index that holds its rows. */
  ranges: Map<string, { start: number; end: number }>;
  /** The rows of the folder that was read last, by their paths. */
  cache?: { folder: string; rows: Map<string, IndexRow> };
}

export const HASH_MISMATCH = 'changed: its SHA-256 is not the one in the index';

const LINE_FEED = 0x0a;

function parseRow(line: string): IndexRow | undefined {
  try {
    return indexRowSchema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

function getFolder(path: string): string {
  return path.slice(0, path.lastIndexOf('/'));
}

/** Yields each line with its line feed, so that the lengths add up to offsets in the file. */
async function* readLines(path: string): AsyncGenerator<Buffer> {
  let rest = Buffer.alloc(0);
  for await (const chunk of createReadStream(path)) {
    rest = Buffer.concat([rest, chunk]);
    for (let end = rest.indexOf(LINE_FEED); end >= 0; end = rest.indexOf(LINE_FEED)) {
      yield rest.subarray(0, end + 1);
      rest = rest.subarray(end + 1);
    }
  }
  yield rest;
}

export function createIndexLookup(corpusFolder: string): IndexLookup {
  return { path: join(corpusFolder, INDEX_FILE), ranges: new Map() };
}

/** Reads the index once, and fills in the lookup. It yields each line that is not blank, with its row if it is a valid one. */
export async function* scanIndex(
  lookup: IndexLookup,
): AsyncGenerator<{ row: IndexRow | undefined; lineNumber: number }> {
  let offset = 0;
  let lineNumber = 0;
  for await (const bytes of readLines(lookup.path)) {
    const line = bytes.toString().trim();
    const row = parseRow(line);
    if (row) {
      const folder = getFolder(row.path);
      const start = lookup.ranges.get(folder)?.start ?? offset;
      lookup.ranges.set(folder, { start, end: offset + bytes.length });
    }
    offset += bytes.length;
    lineNumber++;
    if (line) yield { row, lineNumber };
  }
}

/** A row of the index has about this many bytes. */
const ROW_BYTES = 500;

/** Guesses the number of a corpus's files at once, for a caller that starts threads before it opens the corpus. */
export function estimateFileCount(corpusFolder: string): number {
  return Math.round((statIfPresent(join(corpusFolder, INDEX_FILE))?.size ?? 0) / ROW_BYTES);
}

export async function scanIndexIfPresent(corpusFolder: string): Promise<IndexLookup | undefined> {
  const lookup = createIndexLookup(corpusFolder);
  if (!existsSync(lookup.path)) return undefined;
  for await (const _ of scanIndex(lookup));
  return lookup;
}

function readRowsOfFolder({ path, ranges }: IndexLookup, folder: string): Map<string, IndexRow> {
  const { start, end } = ranges.get(folder) ?? { start: 0, end: 0 };
  const bytes = Buffer.alloc(end - start);
  const descriptor = openSync(path, 'r');
  try {
    readSync(descriptor, bytes, 0, bytes.length, start);
  } finally {
    closeSync(descriptor);
  }
  const rows = new Map<string, IndexRow>();
  for (const line of bytes.toString().split('\n')) {
    const row = parseRow(line.trim());
    if (row) rows.set(row.path, row);
  }
  return rows;
}

export function findIndexRow(lookup: IndexLookup, { file }: FilePaths): IndexRow | undefined {
  const folder = getFolder(file);
  if (lookup.cache?.folder !== folder) lookup.cache = { folder, rows: readRowsOfFolder(lookup, folder) };
  return lookup.cache.rows.get(file);
}

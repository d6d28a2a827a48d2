// Finds the rows of a corpus's index without holding them all in memory.
import { closeSync, createReadStream, openSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { type IndexRow, indexRowSchema } from '../model/manifest.js';
import { INDEX, type Paths } from './names.js';

/** Plain data, so that it can be sent to another thread. */
export interface IndexMap {
  path: string;
  /** For each folder of files, the range of bytes in the index that holds its rows. */
  ranges: Map<string, [start: number, end: number]>;
  /** The rows of the folder that was read last, by their paths. */
  cached?: { folder: string; rows: Map<string, IndexRow> };
}

const LINE_FEED = 0x0a;

function parseRow(line: string): IndexRow | undefined {
  try {
    return indexRowSchema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

function folderIn(path: string): string {
  return path.slice(0, path.lastIndexOf('/'));
}

/** Each line with its line feed, so that the lengths add up to offsets in the file. */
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

/** Reads the index once. `onLine` is given each row, or nothing for a line that is not one, with the line's number. */
export async function mapIndex(
  corpus: string,
  onLine?: (row: IndexRow | undefined, number: number) => void | Promise<void>,
): Promise<IndexMap> {
  const map: IndexMap = { path: join(corpus, INDEX), ranges: new Map() };
  let offset = 0;
  let number = 0;
  for await (const bytes of readLines(map.path)) {
    const line = bytes.toString().trim();
    const row = parseRow(line);
    if (row) {
      const folder = folderIn(row.path);
      map.ranges.set(folder, [map.ranges.get(folder)?.[0] ?? offset, offset + bytes.length]);
    }
    offset += bytes.length;
    number++;
    if (line) await onLine?.(row, number);
  }
  return map;
}

function readRows({ path, ranges }: IndexMap, folder: string): Map<string, IndexRow> {
  const [start, end] = ranges.get(folder) ?? [0, 0];
  const bytes = Buffer.alloc(end - start);
  const file = openSync(path, 'r');
  try {
    readSync(file, bytes, 0, bytes.length, start);
  } finally {
    closeSync(file);
  }
  const lines = bytes.toString().split('\n');
  return new Map(lines.flatMap((line) => parseRow(line.trim()) ?? []).map((row) => [row.path, row]));
}

export function findRow(map: IndexMap, { file }: Paths): IndexRow | undefined {
  const folder = folderIn(file);
  if (map.cached?.folder !== folder) map.cached = { folder, rows: readRows(map, folder) };
  return map.cached.rows.get(file);
}

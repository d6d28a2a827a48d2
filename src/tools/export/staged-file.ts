// The files of an export or a gallery while they wait in a staging folder. Any thread can stage a file.
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { z } from 'zod';
import { writeAtomically } from '../../base/files.js';
import { sha256 } from '../../base/hash.js';
import type { OutputFile } from './export-format.js';

export const stagedFileSchema = z.object({
  path: z.string().refine((path) => path.split(/[/\\]/).every((part) => part !== '..' && part !== '')),
  sha256: z.string(),
});

export type StagedFile = z.infer<typeof stagedFileSchema>;

/** Streamed data is written in pieces of at least this many bytes, because each write has a cost of its own. */
const WRITE_BYTES = 65_536;

export async function hashFile(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const part of createReadStream(path)) hash.update(part);
  return hash.digest('hex');
}

async function* joinSmallChunks(chunks: AsyncIterable<string | Uint8Array>): AsyncGenerator<Uint8Array> {
  const waiting: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of chunks) {
    const bytes = typeof chunk === 'string' ? Buffer.from(chunk) : chunk;
    waiting.push(bytes);
    length += bytes.length;
    if (length < WRITE_BYTES) continue;
    yield Buffer.concat(waiting.splice(0));
    length = 0;
  }
  yield Buffer.concat(waiting);
}

export async function stageFile(folder: string, { path, data }: OutputFile): Promise<StagedFile> {
  const fullPath = join(folder, path);
  const isWhole = typeof data === 'string' || data instanceof Uint8Array;
  await writeAtomically(fullPath, isWhole ? data : joinSmallChunks(data));
  // Between the pages of a long document, the main thread has to hear of signals and of the other threads' results.
  await setImmediate();
  return { path, sha256: isWhole ? sha256(data) : await hashFile(fullPath) };
}

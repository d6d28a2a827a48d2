import { createHash } from 'node:crypto';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

export function sha256(data: Uint8Array | string): string {
  return createHash('sha256').update(data).digest('hex');
}

export async function readIfPresent(path: string): Promise<Buffer | undefined> {
  try {
    return await readFile(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
}

const PARTIAL = /\.\d+\.truthpress-part$/;

/** The final name of a file that a stopped run left half written, or nothing for any other file. */
export function finalNameOf(path: string): string | undefined {
  return PARTIAL.test(path) ? path.replace(PARTIAL, '') : undefined;
}

/** Writes under another name, and renames the file into place once it is whole. */
export async function writeWhole(path: string, data: Parameters<typeof writeFile>[1]): Promise<void> {
  const partial = `${path}.${process.pid}.truthpress-part`;
  await mkdir(dirname(path), { recursive: true });
  try {
    await writeFile(partial, data);
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true });
    throw error;
  }
}

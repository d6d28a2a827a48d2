// Reading and writing files so that a stopped run, a full disk or a second process never leaves half a file in place.
import { randomUUID } from 'node:crypto';
import {
  closeSync,
  existsSync,
  linkSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  type Stats,
  statSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { dirname, join, relative, sep } from 'node:path';
import { type Data, sha256 } from './hash.js';

export function getErrorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

/** Returns `undefined` if the path does not exist, which includes a path that leads through a file. */
export function statIfPresent(path: string): Stats | undefined {
  return existsSync(path) ? statSync(path) : undefined;
}

export async function readIfPresent(path: string): Promise<Buffer | undefined> {
  try {
    // An asynchronous read goes to another thread and back four times, which takes longer than most files take to read.
    return readFileSync(path);
  } catch (error) {
    if (getErrorCode(error) === 'ENOENT') return undefined;
    throw error;
  }
}

/** The suffix of a temporary file. It captures the machine and the process that are writing the file. */
const TEMPORARY_SUFFIX = /\.([0-9a-f]{8})-(\d+)-[0-9a-f]{8}\.truthpress-part$/;
const MACHINE = sha256(hostname()).slice(0, 8);

/** Makes a temporary name for a file. No other thread, process or machine is writing under the same name. */
export function createTemporaryPath(path: string): string {
  return `${path}.${MACHINE}-${process.pid}-${randomUUID().slice(0, 8)}.truthpress-part`;
}

/** The final name of a temporary file, or `undefined` if the path is not that of a temporary file. */
export function findFinalName(path: string): string | undefined {
  return TEMPORARY_SUFFIX.test(path) ? path.replace(TEMPORARY_SUFFIX, '') : undefined;
}

/** Whether a temporary file belongs to another process on this machine that is still running. */
export function isBeingWritten(path: string): boolean {
  const [, machine, pid] = TEMPORARY_SUFFIX.exec(path) ?? [];
  try {
    return machine === MACHINE && Number(pid) !== process.pid && process.kill(Number(pid), 0);
  } catch (error) {
    return getErrorCode(error) === 'EPERM';
  }
}

/** Node's error for a failed write, as on a full disk, does not say which file it was. */
function addPath(error: unknown, path: string): unknown {
  return error instanceof Error && 'syscall' in error && !('path' in error)
    ? Object.assign(error, { path })
    : error;
}

/** The path itself if it exists, or else its nearest ancestor that does. */
export function findExistingAncestor(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : findExistingAncestor(dirname(path));
}

/** Makes a folder and those above it. Returns the first that it had to make, if any. */
export function makeFolder(path: string): string | undefined {
  try {
    return mkdirSync(path, { recursive: true });
  } catch (error) {
    // Node reports a read-only or a full file system as ENOENT here. Making just one folder gives the real cause.
    const parent = findExistingAncestor(path);
    if (getErrorCode(error) === 'ENOENT') mkdirSync(join(parent, relative(parent, path).split(sep)[0] ?? ''));
    throw error;
  }
}

/** Writes straight to the path or, with the flag `a`, adds to its end. */
export function writeInPlace(path: string, data: Data, flag: 'w' | 'a' = 'w'): void {
  const file = openSync(path, flag);
  try {
    for (const chunk of [data].flat()) writeFileSync(file, chunk);
  } catch (error) {
    throw addPath(error, path);
  } finally {
    closeSync(file);
  }
}

/** Writes under another name, and renames the file into place once it is whole. */
export async function writeAtomically(path: string, data: Parameters<typeof writeFile>[1]): Promise<void> {
  const temporary = createTemporaryPath(path);
  makeFolder(dirname(path));
  try {
    if (typeof data === 'string' || data instanceof Uint8Array) writeInPlace(temporary, data);
    else await writeFile(temporary, data);
    renameSync(temporary, path);
  } catch (error) {
    removeTemporary(temporary);
    throw addPath(error, path);
  }
}

/** Another run may have cleared the file away. `rmSync` would allow for that too, but it takes several system calls. */
function removeTemporary(path: string): void {
  try {
    unlinkSync(path);
  } catch (error) {
    // On a read-only file system even removing nothing fails, which would hide an earlier error.
    if (existsSync(path)) throw error;
  }
}

/**
 * Creates a file atomically in a folder that exists. Returns false, and changes nothing, if the file is there already,
 * as happens to one of two runs that race for it.
 */
export function writeIfAbsent(path: string, data: Data): boolean {
  const temporary = createTemporaryPath(path);
  try {
    writeInPlace(temporary, data);
    try {
      linkSync(temporary, path);
    } catch (error) {
      // The other run may also have finished, and cleared this one's file away.
      if (existsSync(path)) return false;
      // FAT and some network file systems have no links.
      if (!['EPERM', 'ENOTSUP', 'ENOSYS', 'EISDIR'].includes(getErrorCode(error) ?? '')) throw error;
      renameSync(temporary, path);
    }
    return true;
  } finally {
    removeTemporary(temporary);
  }
}

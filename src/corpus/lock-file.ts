// Lock files, which show other runs on this machine that a run is at work in a folder.
//
// A lock file is empty, and is named like a half-written file (see base/files.ts). Its name therefore holds the machine
// and the process, which is how the lock file of a killed run is known to be stale. It is removed when the work ends,
// or when the process exits.
import { existsSync, rmSync } from 'node:fs';
import { readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../base/errors.js';
import { createTemporaryPath, findFinalName, isBeingWritten } from '../base/files.js';

/** Refuses to go on if a lock file or a half-written file belongs to another process that is still running. */
export function checkIsStale(folder: string, path: string): void {
  if (isBeingWritten(path))
    throw new InputError(
      `another run is writing to ${folder}. Wait for it or, if there is none, delete ${join(folder, path)}.`,
    );
}

/**
 * Does the work while a lock file is in the folder. Any number of runs can hold this lock at once, as the shards of a
 * corpus do. It keeps out only a run that calls `checkIsStale`, as one does before it replaces the corpus.
 */
export async function withSharedLock<Result>(
  folder: string,
  name: string,
  work: (lockPath: string) => Promise<Result>,
): Promise<Result> {
  const lockPath = createTemporaryPath(join(folder, name));
  const release = () => {
    if (existsSync(lockPath)) rmSync(lockPath, { force: true });
  };
  process.once('exit', release);
  try {
    await writeFile(lockPath, '');
    return await work(lockPath);
  } finally {
    process.off('exit', release);
    release();
  }
}

function nameShardLock(name: string): string {
  return `${name}-shard`;
}

/** Whether a file's final name is that of a lock with this name, whether a whole run's or a shard's. */
export function isLockName(finalName: string | undefined, name: string): boolean {
  return finalName === name || finalName === nameShardLock(name);
}

/**
 * Does the work unless another run holds a lock of the same name in the folder. Shards keep out a whole run, and it keeps
 * them out, but they do not keep out one another. A whole run removes stale lock files.
 */
export function withFolderLock<Result>(
  folder: string,
  name: string,
  { isShard }: { isShard: boolean },
  work: () => Promise<Result>,
): Promise<Result> {
  // Each run makes its lock file before it looks for others, so two runs that start together cannot both go ahead.
  return withSharedLock(folder, isShard ? nameShardLock(name) : name, async (lockPath) => {
    for (const entry of await readdir(folder)) {
      const path = join(folder, entry);
      const finalName = findFinalName(entry);
      const isRival = isShard ? finalName === name : isLockName(finalName, name);
      if (!isRival || path === lockPath) continue;
      checkIsStale(folder, entry);
      if (!isShard) await rm(path, { force: true });
    }
    return work();
  });
}

// The folder that an export or a gallery goes to. Its files are made in a staging folder, and nothing is touched until
// all of them can be put in place.

import { existsSync, lstatSync, readdirSync, renameSync, rmdirSync, rmSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname, join, posix } from 'node:path';
import { z } from 'zod';
import { InputError } from '../../base/errors.js';
import { makeFolder, writeAtomically, writeInPlace } from '../../base/files.js';
import { withFolderLock } from '../../corpus/lock-file.js';
import { checkCanBeFolder, createInTheWayError } from '../../corpus/output-folder.js';
import { hashFile, type StagedFile, stagedFileSchema } from './staged-file.js';

/** The ledger has a row for each file that we wrote, so that a later export can tell them from the user's. */
const LEDGER = '.truthpress-export';
const LEDGER_FORMAT = 1;
const STAGING_FOLDER = '.truthpress-export-part';

const rowSchema = stagedFileSchema.extend({ format: z.literal(LEDGER_FORMAT) });

/** Stages the files of an export or a gallery in the folder `staging`. `scratch` is a folder for anything else. */
export type FileStager = (folders: { staging: string; scratch: string }) => AsyncIterable<StagedFile>;

async function* readLedger(ledger: string): AsyncGenerator<z.infer<typeof rowSchema>> {
  if (!existsSync(ledger)) return;
  const parseRow = (line: string) => {
    try {
      return rowSchema.parse(JSON.parse(line.trim()));
    } catch {
      throw new InputError(`${ledger} is not a list of exported files. Choose another --out.`);
    }
  };
  const file = await open(ledger);
  try {
    for await (const line of file.readLines()) if (line.trim()) yield parseRow(line);
  } finally {
    await file.close();
  }
}

/**
 * Checks that an earlier export's files are unedited, and returns their number. Each gets an empty file of the same
 * path under `marks`, since a list in memory would grow with the corpus.
 */
async function markReplaceableFiles(folder: string, marks: string): Promise<number> {
  let count = 0;
  for await (const { path, sha256 } of readLedger(join(folder, LEDGER))) {
    const fullPath = join(folder, path);
    const stats = lstatSync(fullPath, { throwIfNoEntry: false });
    if (!stats) continue;
    if (!stats.isFile() || (await hashFile(fullPath)) !== sha256)
      throw createInTheWayError(fullPath, 'it has been edited');
    await writeAtomically(join(marks, path), '');
    count++;
  }
  return count;
}

function checkPathIsFree(folder: string, path: string, marks: string): void {
  const parts = path.split('/');
  for (let depth = 1; depth <= parts.length; depth++) {
    const step = posix.join(...parts.slice(0, depth));
    const stats = lstatSync(join(folder, step), { throwIfNoEntry: false });
    if (!stats) continue;
    const isUsable = step === path ? existsSync(join(marks, step)) : stats.isDirectory();
    if (!isUsable) throw createInTheWayError(join(folder, step), 'truthpress did not write it');
  }
}

/**
 * Puts new files in place of an earlier export's. If they end in an error, the folder is as it was.
 * `stagedFolder` is a staging folder that has some of the files already, and that outlasts an error.
 */
export async function replaceFiles(folder: string, stageFiles: FileStager, stagedFolder?: string) {
  const staging = join(folder, STAGING_FOLDER);
  const newFiles = stagedFolder ?? join(staging, 'new');
  const marks = join(staging, 'ours');
  const ledger = join(staging, LEDGER);
  const removeStaging = () => rmSync(staging, { recursive: true, force: true, maxRetries: 3 });
  removeStaging();
  process.once('exit', removeStaging);
  let written = 0;
  try {
    await writeAtomically(ledger, '');
    const replaced = await markReplaceableFiles(folder, marks);
    for await (const { path, sha256 } of stageFiles({ staging: newFiles, scratch: staging })) {
      checkPathIsFree(folder, path, marks);
      writeInPlace(ledger, `${JSON.stringify({ format: LEDGER_FORMAT, path, sha256 })}\n`, 'a');
      written++;
    }
    // In this order, the ledger names every file of ours wherever the run is stopped.
    for await (const { path } of readLedger(join(folder, LEDGER)))
      rmSync(join(folder, path), { force: true });
    renameSync(ledger, join(folder, LEDGER));
    for await (const { path } of readLedger(join(folder, LEDGER))) {
      makeFolder(dirname(join(folder, path)));
      renameSync(join(newFiles, path), join(folder, path));
    }
    return { written, replaced };
  } finally {
    process.off('exit', removeStaging);
    removeStaging();
  }
}

/** Does the work with the folder made and locked. A folder that was made for nothing is removed again. */
export async function withOutputFolder<Result>(
  folder: string,
  lock: { isShard: boolean },
  work: () => Promise<Result>,
): Promise<Result> {
  checkCanBeFolder(folder);
  const created = makeFolder(folder);
  try {
    return await withFolderLock(folder, LEDGER, lock, work);
  } finally {
    if (created && readdirSync(folder).length === 0) rmdirSync(folder);
  }
}

export function writeOutputFolder(folder: string, stageFiles: FileStager) {
  return withOutputFolder(folder, { isShard: false }, () => replaceFiles(folder, stageFiles));
}

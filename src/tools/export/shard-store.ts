// Where the shards of an export leave their work for the run that finishes it.
//
// The store is a hidden folder in the output folder, so a shard touches neither an earlier export nor a user's file. It
// has the files that the shards made, and a record of each of the corpus's files that is done. A record is written last,
// so whatever a killed shard left unfinished is made again.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { InputError } from '../../base/errors.js';
import { makeFolder, readIfPresent, writeAtomically, writeIfAbsent } from '../../base/files.js';
import { sha256 } from '../../base/hash.js';
import { stagedFileSchema } from './staged-file.js';

const STORE_FOLDER = '.truthpress-export-shards';
const SETTINGS_FILE = 'settings.json';

const countsSchema = z.array(z.tuple([z.string(), z.number()]));
const fileExportSchema = z.object({
  files: z.array(stagedFileSchema),
  counts: z.object({ kept: countsSchema, leftOut: countsSchema }),
  /** Each list's name, with its rows as JSON. */
  rows: z.array(z.tuple([z.string(), z.array(z.string())])),
});

/** All that came of one file of the corpus. */
export type FileExport = z.infer<typeof fileExportSchema>;

export function locateStore(out: string): string {
  return join(out, STORE_FOLDER);
}

export function locateStoredFiles(store: string): string {
  return join(store, 'files');
}

/** Makes the store if there is none. Refuses one whose `settings`, which are all that the files depend on, differ. */
export async function claimStore(store: string, settings: object): Promise<void> {
  const path = join(store, SETTINGS_FILE);
  const text = `${JSON.stringify(settings)}\n`;
  makeFolder(store);
  if (!existsSync(path)) writeIfAbsent(path, text);
  if ((await readIfPresent(path))?.toString() !== text)
    throw new InputError(
      `${store} holds shards of an export with another corpus, version or options. Finish that export, or delete that folder.`,
    );
}

/** `key` is a hash of the corpus's file, its truth and its metadata. */
function locateRecord(store: string, key: string): string {
  return join(store, 'records', key.slice(0, 2), `${key}.json`);
}

export function writeRecord(store: string, key: string, record: FileExport): Promise<void> {
  return writeAtomically(locateRecord(store, key), JSON.stringify(record));
}

function parseRecord(bytes: Buffer): FileExport | undefined {
  try {
    return fileExportSchema.parse(JSON.parse(bytes.toString()));
  } catch {
    return undefined;
  }
}

/** Returns a record only if all of its files are there and unchanged. */
export async function findRecord(store: string, key: string): Promise<FileExport | undefined> {
  const bytes = await readIfPresent(locateRecord(store, key));
  const record = bytes && parseRecord(bytes);
  for (const file of record?.files ?? []) {
    const stored = await readIfPresent(join(locateStoredFiles(store), file.path));
    if (!stored || sha256(stored) !== file.sha256) return undefined;
  }
  return record;
}

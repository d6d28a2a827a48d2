// Learns a profile from real documents, so that a generated corpus resembles them. The steps are:
// 1. Each document is measured, either from its file (folder/, documents/) or from a row of counts (csv/).
// 2. The measurements are added up in frequency tables, as a whole (collection.ts) and by groups (groups/).
// 3. The tables are reduced to the figures that are reported (summary.ts), and are written as a profile (profile/).
import { existsSync, lstatSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../../base/errors.js';
import { makeFolder, writeIfAbsent } from '../../base/files.js';
import { readManifest } from '../../corpus/manifest.js';
import { checkCanBeFolder } from '../../corpus/output-folder.js';
import { FILES_FOLDER, INDEX_FILE } from '../../corpus/paths.js';
import {
  checkSourceKind,
  type MeasuredCollection,
  type MeasuringOptions,
  measureCollection,
} from './collection.js';
import { formatProfile } from './profile/profile.js';
import {
  type CollectionSummary,
  compareCollections,
  type SizeDistances,
  summariseCollection,
} from './summary.js';

/** The version of the JSON that `learn --json` prints. */
const RESULT_FORMAT = 1;

export interface LearnOptions extends MeasuringOptions {
  /** Where to write the profile. Nothing may be there yet. */
  out?: string;
  /** A second folder or CSV, which is measured in the same way and compared with the first. */
  compare?: string;
}

/** What `learn --json` prints. */
export interface LearnResult extends CollectionSummary {
  format: number;
  /** Where the profile was written, and the names of the distributions that were measured and that were not. */
  profile: { out?: string; measured: string[]; defaults: string[] };
  compared?: CollectionSummary & { distances: SizeDistances };
}

function createAlreadyThereError(out: string): InputError {
  return new InputError(`${out} is already there; remove it, or give --out another name`);
}

/** Measuring can take long, so whatever would fail after it is refused first. */
function checkArguments(source: string, { out, compare }: LearnOptions): void {
  checkSourceKind(source);
  if (compare !== undefined) checkSourceKind(compare);
  if (out === undefined) return;
  checkCanBeFolder(dirname(out));
  if (lstatSync(out, { throwIfNoEntry: false })) throw createAlreadyThereError(out);
}

/** A corpus has a file of each document for each platform, and those files are not independent samples. */
async function compareWith(collection: MeasuredCollection, source: string, options: MeasuringOptions) {
  const other = await measureCollection(source, options);
  const isCorpus = existsSync(join(source, INDEX_FILE)) && existsSync(join(source, FILES_FOLDER));
  const manifest = isCorpus ? await readManifest(source) : undefined;
  return {
    ...summariseCollection(other),
    distances: compareCollections(collection, other, manifest?.profile.count),
  };
}

/** `source` is a DOCX, ODT or PDF file, a folder of them, or a CSV of counts. */
export async function learn(source: string, options: LearnOptions = {}): Promise<LearnResult> {
  checkArguments(source, options);
  const { out, compare } = options;
  const collection = await measureCollection(source, options);
  const compared = compare === undefined ? undefined : await compareWith(collection, compare, options);
  const summary = summariseCollection(collection);
  const { text, measured, defaults } = formatProfile(collection, summary);
  if (out !== undefined) {
    makeFolder(dirname(out));
    if (!writeIfAbsent(out, text)) throw createAlreadyThereError(out);
  }
  return {
    format: RESULT_FORMAT,
    ...summary,
    profile: { out, measured, defaults },
    compared,
  };
}

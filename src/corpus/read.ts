// Reads a finished corpus, for the tools that work on one.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { InputError } from '../base/errors.js';
import { readIfPresent, statIfPresent } from '../base/files.js';
import { sha256 } from '../base/hash.js';
import { type Meta, metaSchema, type Truth, truthSchema } from '../model/truth.js';
import { createIndexLookup, findIndexRow, HASH_MISMATCH, type IndexLookup } from './index-lookup.js';
import type { StoredManifest } from './manifest.js';
import { type FilePaths, INDEX_FILE, MANIFEST_FILE } from './paths.js';
import { parseWithSchema, readJson, readText } from './read-json.js';
import { adaptHeapToTruth } from './v8-settings.js';

/** A finished corpus whose manifest and index agree. Its files are checked against the index as they are read. It is plain data. */
export interface Corpus {
  folder: string;
  manifest: StoredManifest;
  index: IndexLookup;
}

const REMEDY = 'Restore it, or generate the corpus again; "truthpress verify" lists all that has changed.';

export function checkIsFolder(path: string): void {
  const stats = statIfPresent(path);
  if (!stats) throw new InputError(`there is no folder ${path}`);
  if (!stats.isDirectory()) throw new InputError(`${path} is a file; name a folder`);
}

/** Reads the manifest of a corpus, whether it is finished or not. */
export async function requireManifest(folder: string): Promise<StoredManifest> {
  checkIsFolder(folder);
  // A manifest is checked against every feature, and those are slow to load. A worker is given the open corpus instead.
  const { readManifest } = await import('./manifest.js');
  const manifest = await readManifest(folder);
  if (!manifest) throw new InputError(`${folder} is not a corpus: it has no ${MANIFEST_FILE}`);
  return manifest;
}

export async function openCorpus(folder: string): Promise<Corpus> {
  const manifest = await requireManifest(folder);
  if (!existsSync(join(folder, INDEX_FILE)))
    throw new InputError(`${folder} is unfinished; run the same generate command again, without any --shard`);
  const { auditIndex } = await import('./audit.js');
  const index = createIndexLookup(folder);
  for await (const entry of auditIndex(folder, manifest, index)) {
    if (!('fault' in entry)) continue;
    const { path, cause } = entry.fault;
    throw new InputError(`${join(folder, path)}${path === MANIFEST_FILE ? ' has' : ':'} ${cause}. ${REMEDY}`);
  }
  return { folder, manifest, index };
}

/** Refuses a `--platform` option that names a platform which the corpus does not have. */
export function checkHasPlatforms(folder: string, available: readonly string[], wanted: string[] = []): void {
  const absent = wanted.find((name) => !available.includes(name));
  if (absent !== undefined)
    throw new InputError(
      `--platform: ${folder} has no ${JSON.stringify(absent)}; it has ${available.join(', ')}`,
    );
}

/** Reads a file, its truth or its metadata, and refuses bytes whose hash is not the one in the index. */
export async function readVerifiedBytes(
  corpus: Corpus,
  paths: FilePaths,
  part: 'file' | 'truth' | 'meta',
): Promise<Buffer> {
  const row = findIndexRow(corpus.index, paths);
  const expectedHash = part === 'file' ? row?.sha256 : row?.[part].sha256;
  const path = join(corpus.folder, paths[part]);
  const bytes = await readIfPresent(path);
  if (!bytes) throw new InputError(`${path} is missing. ${REMEDY}`);
  if (sha256(bytes) !== expectedHash) throw new InputError(`${path} has ${HASH_MISMATCH}. ${REMEDY}`);
  return bytes;
}

const elementSchema = truthSchema.shape.elements.element;
const truthWithUncheckedElements = truthSchema.extend({ elements: z.array(z.unknown()) });

/** Checks the elements one by one, because zod's copy of them all would double a long document's memory. */
async function readTruthFile(path: string, read: (path: string) => Promise<string>): Promise<Truth> {
  adaptHeapToTruth(statIfPresent(path)?.size ?? 0);
  const truth = await readJson(path, truthWithUncheckedElements, 'a truth file', read);
  if (truth.elements.every((element) => elementSchema.safeParse(element).success)) return truth as Truth;
  // The whole schema gives the error that says where the faulty element is.
  return parseWithSchema(path, truth, truthSchema, 'a truth file');
}

/** Does not compare the file with the index. `verify` reports a changed truth itself, and still shows where it is wrong. */
export function readUncheckedTruth(path: string): Promise<Truth> {
  return readTruthFile(path, readText);
}

export function readTruth(corpus: Corpus, paths: FilePaths): Promise<Truth> {
  const read = async () => (await readVerifiedBytes(corpus, paths, 'truth')).toString();
  return readTruthFile(join(corpus.folder, paths.truth), read);
}

export function readMeta(corpus: Corpus, paths: FilePaths): Promise<Meta> {
  const read = async () => (await readVerifiedBytes(corpus, paths, 'meta')).toString();
  return readJson(join(corpus.folder, paths.meta), metaSchema, 'a metadata file', read);
}

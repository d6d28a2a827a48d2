// The end of a run. It reads the metadata of the run's files back, to add up the summary and to write the index.
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { RunError } from '../../base/errors.js';
import { getErrorCode, writeAtomically } from '../../base/files.js';
import { sha256 } from '../../base/hash.js';
import type { IndexRow } from '../../model/manifest.js';
import { listDocumentPlatforms } from '../../model/profile.js';
import type { Meta } from '../../model/truth.js';
import { hasManifestOf, serialiseManifest } from '../manifest.js';
import { buildFilePaths, INDEX_FILE, MANIFEST_FILE } from '../paths.js';
import type { ShardDocuments } from '../shard.js';
import { type RunTotals, TotalsCounter } from '../summary/totals.js';
import type { StoreContext } from './context.js';
import { isTemporaryFile, listPossibleCorpusFiles } from './prepare-folder.js';
import { readIntactMeta } from './recorded-hashes.js';

function createInterferenceError(folder: string, path: string): RunError {
  return new RunError(`${join(folder, path)} changed during this run. Is another one writing there?`);
}

function readIndexEntry(
  context: StoreContext,
  index: number,
  platform: string,
  manifestHash: string,
): { row: IndexRow; meta: Meta } {
  const paths = buildFilePaths(index, platform);
  const stored = readIntactMeta(context, paths);
  if (!stored) throw createInterferenceError(context.folder, paths.meta);
  const row: IndexRow = {
    path: paths.file,
    sha256: stored.hashes.file,
    platform,
    truth: { path: paths.truth, sha256: stored.hashes.truth },
    meta: { path: paths.meta, sha256: sha256(stored.text) },
    manifest: { path: MANIFEST_FILE, sha256: manifestHash },
  };
  return { row, meta: stored.meta };
}

/** Yields the index's lines for one document at a time, and counts each document as it goes. */
async function* readIndexLines(
  context: StoreContext,
  documents: ShardDocuments,
  counter: TotalsCounter,
): AsyncGenerator<string> {
  const { folder, recipe } = context;
  const manifestHash = sha256(serialiseManifest(recipe));
  for (const index of documents) {
    const platforms = listDocumentPlatforms(recipe.profile, index);
    const entries = platforms.map((platform) => readIndexEntry(context, index, platform, manifestHash));
    const metas = entries.map(({ meta }) => meta);
    counter.addDocument(index, metas);
    yield entries.map(({ row }) => `${JSON.stringify(row)}\n`).join('');
  }
  if (!(await hasManifestOf(folder, recipe))) throw createInterferenceError(folder, MANIFEST_FILE);
}

async function countWithoutIndex(context: StoreContext, documents: ShardDocuments): Promise<RunTotals> {
  const counter = new TotalsCounter(context.recipe);
  for await (const _lines of readIndexLines(context, documents, counter)) {
    // Reading the lines is what fills the counter.
  }
  return counter.getTotals();
}

async function countAndWriteIndex(context: StoreContext, documents: ShardDocuments): Promise<RunTotals> {
  const counter = new TotalsCounter(context.recipe);
  try {
    await writeAtomically(join(context.folder, INDEX_FILE), readIndexLines(context, documents, counter));
  } catch (error) {
    const wasRemoved =
      getErrorCode(error) === 'ENOENT' && (error as NodeJS.ErrnoException).syscall === 'rename';
    if (!wasRemoved) throw error;
    // Another run of the same recipe has removed the half-written index. Each run does that only once, so this ends.
    return countAndWriteIndex(context, documents);
  }
  return counter.getTotals();
}

async function removeTemporaryFiles({ folder, recipe }: StoreContext): Promise<void> {
  for await (const path of listPossibleCorpusFiles(folder))
    if (isTemporaryFile(path, recipe.profile)) await rm(join(folder, path), { force: true });
}

export async function finishRun(
  context: StoreContext,
  documents: ShardDocuments,
  { writesIndex }: { writesIndex: boolean },
): Promise<RunTotals> {
  if (!writesIndex) return countWithoutIndex(context, documents);
  // What stopped runs have left goes first, so that a corpus with an index has no extra files.
  await removeTemporaryFiles(context);
  return countAndWriteIndex(context, documents);
}

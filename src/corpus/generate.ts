// Writes a recipe's corpus into a folder, or finishes it there. The public `generate` is in tools/generate.ts, which
// adds LibreOffice to what is here.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../base/errors.js';
import { ThreadPool } from '../base/threads/thread-pool.js';
import { getPlatform } from '../formats/platforms.js';
import type { Recipe } from '../model/profile.js';
import { finishFileChecks } from '../recipe/user-files.js';
import { fingerprintRecipe } from './checksum.js';
import type { GenerateOptions, Summary } from './generate-types.js';
import { scanIndexIfPresent } from './index-lookup.js';
import { withSharedLock } from './lock-file.js';
import { hasManifestOf } from './manifest.js';
import { MANIFEST_FILE } from './paths.js';
import { checkShard, listShardDocuments, type ShardDocuments } from './shard.js';
import { measureCoverage } from './summary/coverage.js';
import { openOriginalCorpus, type StoreContext } from './write/context.js';
import { finishRun } from './write/finish.js';
import { prepareFolder } from './write/prepare-folder.js';
import { type StoredDocument, startPressing, storeDocument } from './write/store-document.js';

/** A run's documents, which are pressed as they are asked for. */
export interface DocumentStream {
  context: StoreContext;
  documents: AsyncIterable<StoredDocument>;
  documentCount: number;
  /** Has to be told of all documents, once every one of their files is in the corpus. */
  onFinished(documentCount: number, filesWritten: number): void;
}

/** Reads a stream to its end, and stores any files of its documents that are still to be resaved. */
export type DocumentFinisher = (stream: DocumentStream) => Promise<void>;

/** Finds the program that resaves files. `platform` is named in the error if the program is missing. */
export type ResaverFactory = (platform: string) => Promise<DocumentFinisher>;

/** A stored document takes almost no memory, so the other threads can go far ahead of one that has a long document. */
const DOCUMENTS_AHEAD = 1000;
/** LibreOffice is far slower than a thread, so the files that wait for it would pile up in memory. */
const DOCUMENTS_AHEAD_OF_RESAVING = 2;

/** Without resaved platforms, a document is finished as soon as it has been stored. */
async function finishWithoutResaving({ documents, onFinished }: DocumentStream): Promise<void> {
  for await (const { filesWritten } of documents) onFinished(1, filesWritten);
}

async function isResuming({ folder, recipe }: StoreContext, force = false): Promise<boolean> {
  return !force && existsSync(join(folder, MANIFEST_FILE)) && (await hasManifestOf(folder, recipe));
}

/** Prepares the folder and stores the run's documents in it. Returns the number of files that had to be written. */
async function storeDocuments(
  context: StoreContext,
  indexes: ShardDocuments,
  pool: ThreadPool,
  finishDocuments: DocumentFinisher,
  options: GenerateOptions,
): Promise<number> {
  const { folder, recipe } = context;
  // Some faults show only in the layout. Laying out the first document now finds them while the folder, and any corpus
  // in it, is still untouched. A shard can be empty, and then has no first document.
  const { count } = indexes;
  const [firstIndex] = indexes;
  const needsTrial = firstIndex !== undefined && !(await isResuming(context, options.force));
  const firstFiles = needsTrial ? startPressing(recipe, firstIndex) : undefined;
  await prepareFolder(folder, recipe, options);

  let documentsFinished = 0;
  let totalWritten = 0;
  const onFinished = (documentCount: number, filesWritten: number) => {
    documentsFinished += documentCount;
    totalWritten += filesWritten;
    options.onProgress?.(documentsFinished, count);
  };
  // While the lock file is there, another run on this machine will not replace the corpus.
  await withSharedLock(folder, MANIFEST_FILE, async () => {
    context.index = await scanIndexIfPresent(folder);
    options.onProgress?.(0, count);
    if (firstIndex === undefined) return;
    const documents = pool.map({
      createTask: () => (index: number) =>
        storeDocument(context, index, index === firstIndex ? firstFiles : undefined),
      setup: context,
      items: indexes,
      count,
      lookAhead: finishDocuments === finishWithoutResaving ? DOCUMENTS_AHEAD : DOCUMENTS_AHEAD_OF_RESAVING,
    });
    // After a failure the workers may still be writing, so they are stopped before the lock is released.
    await finishDocuments({ context, documents, documentCount: count, onFinished }).finally(() =>
      pool.stop(),
    );
  });
  return totalWritten;
}

export async function generateCorpus(
  recipe: Recipe,
  out: string,
  options: GenerateOptions,
  createResaver: ResaverFactory,
): Promise<Summary> {
  const { force, keepModels = false, jobs, shard } = options;
  if (!recipe?.profile) throw new InputError('expected a recipe, such as loadProfile gives');
  checkShard(shard);
  if (shard && force)
    throw new InputError('with --force, each shard would remove the others’ files. Empty the folder first.');
  await finishFileChecks(recipe.paths);
  const { profile } = recipe;
  const context: StoreContext = {
    folder: out,
    recipe,
    fingerprint: fingerprintRecipe(recipe),
    keepModels,
    original: await openOriginalCorpus(recipe, out),
  };
  const resavedPlatform = profile.platforms.find((name) => getPlatform(name).kind === 'resaved');
  const finishDocuments = resavedPlatform ? await createResaver(resavedPlatform) : finishWithoutResaving;

  const indexes = listShardDocuments(profile.count, shard);
  const pool = new ThreadPool(new URL('./generate-worker.js', import.meta.url), jobs);
  // The workers load their code while the main thread prepares the folder.
  pool.startThreads(indexes.count);
  const written = await storeDocuments(context, indexes, pool, finishDocuments, options).finally(() =>
    pool.stop(),
  );

  const totals = await finishRun(context, indexes, { writesIndex: !shard });
  const summary: Summary = { out, shard, ...totals, written };
  if (!profile.plan) return summary;
  // A coverage plan chooses its own documents, so it is judged by its coverage and not by shares.
  return { ...summary, shares: [], coverage: shard ? undefined : await measureCoverage(out, profile) };
}

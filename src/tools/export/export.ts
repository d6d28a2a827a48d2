// Exports a corpus in another benchmark's format.
import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { InputError } from '../../base/errors.js';
import { VERSION } from '../../base/package.js';
import { type ThreadOptions, ThreadPool } from '../../base/threads/thread-pool.js';
import { checkOutsideCorpus } from '../../corpus/output-folder.js';
import { checkHasPlatforms, openCorpus } from '../../corpus/read.js';
import { checkShard, isInShard, type Shard } from '../../corpus/shard.js';
import { getPlatform } from '../../formats/platforms.js';
import { countCorpusFiles, listDocumentPlatforms, type ResolvedProfile } from '../../model/profile.js';
import { createExportTask } from './export-file.js';
import type { ExportedCorpus, ExportFormat } from './export-format.js';
import { loadExportFormat } from './export-formats.js';
import { type FileStager, replaceFiles, withOutputFolder } from './folder.js';
import {
  checkNoPageImageOptions,
  choosePlatformsThatLookDifferent,
  type PageImageOptions,
} from './image-options.js';
import { createFileOpener, type FileId, findSplit } from './open-file.js';
import { startRenderingThreads } from './rendering-threads.js';
import { RowSpool } from './row-spool.js';
import { claimStore, locateStore, locateStoredFiles } from './shard-store.js';
import { stageFile } from './staged-file.js';
import { Tally } from './tally.js';

export interface ExportOptions extends PageImageOptions, ThreadOptions {
  format: string;
  out: string;
  /** By default, all of the corpus's platforms that the format can take. */
  platforms?: string[];
  /** Make only this part of the page images. A later run without a shard puts all of them in place. */
  shard?: Shard;
}

/** What a run exported. For a shard, the figures cover that shard alone. */
export interface ExportSummary {
  /** The name of the export format. */
  target: string;
  out: string;
  shard?: Shard;
  platforms: string[];
  /** The number of the corpus's files that were exported. */
  files: number;
  /** The number of the corpus's files on other platforms. */
  passedOver: number;
  /** The number of files that this export put in the folder. */
  written: number;
  /** The number of files of an earlier export that it replaced. */
  replaced: number;
  kept: Record<string, number>;
  leftOut: Record<string, number>;
}

/** Opens the corpus, and chooses the files of the export. */
async function prepareExport(folder: string, format: ExportFormat<unknown>, options: ExportOptions) {
  const { dpi, imageFormat, scan } = options;
  const imageOptions = { dpi, imageFormat, scan: scan || undefined };
  const corpus = await openCorpus(folder);
  const { profile } = corpus.manifest;
  const platforms = choosePlatforms(format, folder, profile.platforms, options);
  checkOutsideCorpus(folder, options.out);
  const openFile = await createFileOpener(corpus, imageOptions);
  const exported: ExportedCorpus = {
    name: profile.name,
    seed: profile.seed,
    platforms,
    splitOf: (index) => findSplit(profile, index),
    *files() {
      for (const id of listFiles(profile, platforms)) yield openFile(id);
    },
  };
  return { corpus, exported, imageOptions };
}

async function runExport(
  folder: string,
  format: ExportFormat<unknown>,
  pool: ThreadPool,
  options: ExportOptions,
): Promise<ExportSummary> {
  const { format: formatName, out, shard, onProgress } = options;
  const { corpus, exported, imageOptions } = await prepareExport(folder, format, options);
  const { profile } = corpus.manifest;
  const { platforms } = exported;
  const createEmptyError = () =>
    new InputError(`${folder} has nothing to export as ${formatName}: it has no ${format.needs}`);
  if (await format.isUnfit?.(exported)) throw createEmptyError();
  const tally = new Tally();
  const plan = await format.plan?.(exported, shard ? new Tally() : tally);
  const { count, usedPlatforms } = countFiles(profile, platforms, shard);

  async function* exportFiles(staging: string, store: string | undefined) {
    const setup = { corpus, formatName, imageOptions, plan, staging, store };
    const items = listFiles(profile, platforms, shard);
    for await (const result of pool.map({ createTask: createExportTask, setup, items, count, onProgress })) {
      tally.add(result.counts);
      yield result;
    }
  }

  async function writeShard(store: string) {
    let written = 0;
    for await (const { files } of exportFiles(locateStoredFiles(store), store)) written += files.length;
    return { written, replaced: 0 };
  }

  async function writeWhole(store: string | undefined) {
    const stageFiles: FileStager = async function* ({ staging, scratch }) {
      const spool = new RowSpool(scratch);
      for await (const { files, rows } of exportFiles(staging, store)) {
        for (const [list, listRows] of rows) spool.add(list, listRows);
        yield* files;
      }
      for (const output of format.finish?.({ corpus: exported, tally, plan, rows: spool }) ?? [])
        yield await stageFile(staging, output);
      // The check comes before any file is put in place, so that an export that keeps nothing leaves the folder as it was.
      if (!tally.counts.kept.some(([, keptCount]) => keptCount > 0)) throw createEmptyError();
    };
    const totals = await replaceFiles(out, stageFiles, store && locateStoredFiles(store));
    if (store) await rm(store, { recursive: true });
    return totals;
  }

  const { written, replaced } = await withOutputFolder(out, { isShard: Boolean(shard) }, async () => {
    const store = locateStore(out);
    if (!shard && !existsSync(store)) return writeWhole(undefined);
    const manifest = corpus.manifest.sha256;
    await claimStore(store, {
      truthpress: VERSION,
      manifest,
      format: formatName,
      platforms,
      ...imageOptions,
    });
    return shard ? writeShard(store) : writeWhole(store);
  });
  return {
    target: formatName,
    out,
    ...(shard && { shard }),
    platforms: platforms.filter((platform) => usedPlatforms.has(platform)),
    files: count,
    passedOver:
      (shard ? countFiles(profile, profile.platforms, shard).count : countCorpusFiles(profile)) - count,
    written,
    replaced,
    kept: Object.fromEntries(tally.counts.kept),
    leftOut: Object.fromEntries(tally.counts.leftOut),
  };
}

export async function exportCorpus(folder: string, options: ExportOptions): Promise<ExportSummary> {
  if (!options.out) throw new InputError('an export needs a folder in "out"');
  checkShard(options.shard);
  const format = await loadExportFormat(options.format);
  if (!format.hasPageImages) checkNoPageImageOptions(options.format, options);
  const pool = new ThreadPool(new URL('./export-worker.js', import.meta.url), options.jobs);
  if (format.hasPageImages) startRenderingThreads(pool, folder, (count) => count / (options.shard?.of ?? 1));
  return runExport(folder, format, pool, options).finally(() => pool.stop());
}

function choosePlatforms(
  format: ExportFormat<unknown>,
  folder: string,
  available: readonly string[],
  options: ExportOptions,
): string[] {
  const wanted = options.platforms;
  const canTake = (platform: string) => format.fileFormats.includes(getPlatform(platform).format);
  const restriction = `${options.format} takes only ${format.fileFormats.join(' and ').toUpperCase()} files`;
  checkHasPlatforms(folder, available, wanted);
  const unfit = wanted?.find((platform) => !canTake(platform));
  if (unfit) throw new InputError(`--platform: ${restriction}, and ${unfit} writes none`);
  const platforms = available.filter((platform) => wanted?.includes(platform) ?? canTake(platform));
  if (platforms.length === 0)
    throw new InputError(
      `${folder} has nothing to export: ${restriction}, and it has ${available.join(', ')}`,
    );
  if (wanted || !format.hasPageImages) return platforms;
  const distinct = choosePlatformsThatLookDifferent(platforms, options);
  return format.takesEachDocumentOnce ? distinct.slice(0, 1) : distinct;
}

/** The document number and the platform of each file on the given platforms. */
function* listFiles(
  profile: ResolvedProfile,
  platforms: readonly string[],
  shard?: Shard,
): Generator<FileId> {
  for (let index = 0; index < profile.count; index++)
    for (const platform of listDocumentPlatforms(profile, index))
      if (platforms.includes(platform) && isInShard(index, shard)) yield { index, platform };
}

/** In a coverage plan each document is on one platform, so some platforms may have no file. */
function countFiles(profile: ResolvedProfile, platforms: readonly string[], shard: Shard | undefined) {
  const usedPlatforms = new Set<string>();
  let count = 0;
  for (const { platform } of listFiles(profile, platforms, shard)) {
    usedPlatforms.add(platform);
    count++;
  }
  return { count, usedPlatforms };
}

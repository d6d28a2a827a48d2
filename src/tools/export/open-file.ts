// Presents the files of a corpus to an export format.
import { parse } from 'node:path';
import { buildFilePaths } from '../../corpus/paths.js';
import { type Corpus, readMeta, readTruth, readVerifiedBytes } from '../../corpus/read.js';
import { getPlatform } from '../../formats/platforms.js';
import { pageImages } from '../../formats/raster/pages.js';
import { findStreamIndex, type ResolvedProfile } from '../../model/profile.js';
import type { Meta, Truth } from '../../model/truth.js';
import type { ExportedFile, StoredFile } from './export-format.js';
import type { PageImageOptions } from './image-options.js';
import { chooseSplit, type Split } from './splits.js';

/** Names one file of a corpus. */
export interface FileId {
  index: number;
  platform: string;
}

export function findSplit(profile: ResolvedProfile, index: number): Split {
  return chooseSplit(profile.seed, findStreamIndex(profile, index));
}

function openStoredFile(corpus: Corpus, { index, platform }: FileId): StoredFile {
  const paths = buildFilePaths(index, platform);
  // The truth is read once, so that a format can match its lines with those of the page images by identity.
  let truth: Promise<Truth> | undefined;
  let meta: Promise<Meta> | undefined;
  return {
    stem: parse(paths.file).name,
    index,
    platform,
    split: findSplit(corpus.manifest.profile, index),
    format: getPlatform(platform).format,
    bytes: () => readVerifiedBytes(corpus, paths, 'file'),
    truth: () => (truth ??= readTruth(corpus, paths)),
    meta: () => (meta ??= readMeta(corpus, paths)),
  };
}

export async function createFileOpener(
  corpus: Corpus,
  options: PageImageOptions,
): Promise<(id: FileId) => ExportedFile> {
  const scanner = options.scan ? await import('./scan-file.js') : undefined;
  return (id) => {
    const stored = openStoredFile(corpus, id);
    const isClean = getPlatform(id.platform).kind !== 'scan';
    const file = scanner && isClean ? scanner.scanFile(stored, corpus.manifest, options.dpi) : stored;
    return {
      ...file,
      async *images(preferred = {}) {
        const dpi = options.dpi ?? preferred.dpi ?? (await file.meta()).scan?.dpi;
        const format = options.imageFormat ?? preferred.format;
        const scanned = !isClean || Boolean(options.scan);
        yield* pageImages(await file.bytes(), await file.truth(), { dpi, format, scanned });
      },
    };
  };
}

// Opens a folder as a test set.
import { existsSync } from 'node:fs';
import { basename, join, parse } from 'node:path';
import { InputError } from '../../base/errors.js';
import { buildFilePaths, MANIFEST_FILE } from '../../corpus/paths.js';
import { type Corpus, checkIsFolder, openCorpus, readMeta, readVerifiedBytes } from '../../corpus/read.js';
import { getPlatform } from '../../formats/platforms.js';
import { findGroup, findStreamIndex, listDocumentPlatforms } from '../../model/profile.js';
import type { TestFile, TestSet } from './test-set.js';

function* listCorpusFiles(folder: string, corpus: Corpus): Generator<TestFile> {
  const { profile } = corpus.manifest;
  for (let index = 0; index < profile.count; index++) {
    for (const platform of listDocumentPlatforms(profile, index)) {
      const paths = buildFilePaths(index, platform);
      yield {
        stem: parse(paths.file).name,
        document: basename(paths.file),
        path: join(folder, paths.file),
        truthPath: join(folder, paths.truth),
        format: getPlatform(platform).format,
        platform,
        group: findGroup(profile, index)?.name,
        cluster: String(findStreamIndex(profile, index)),
        feature: profile.plan?.documents[index]?.feature,
        isTwin: profile.plan?.documents[index + 1]?.feature ? true : undefined,
        truthSource: { paths },
        readLanguage: async () => (await readMeta(corpus, paths)).language,
        checkUnchanged: () =>
          Promise.all([readVerifiedBytes(corpus, paths, 'file'), readVerifiedBytes(corpus, paths, 'truth')]),
      };
    }
  }
}

/** Opens a corpus, or a folder in BenchmarkDP's layout. */
export async function openTestSet(folder: string): Promise<TestSet> {
  checkIsFolder(folder);
  if (existsSync(join(folder, 'GroundTruth')))
    return (await import('./benchmarkdp.js')).openBenchmarkDp(folder);
  if (!existsSync(join(folder, MANIFEST_FILE))) {
    throw new InputError(
      `${folder} is not a corpus: it has no ${MANIFEST_FILE}, and no GroundTruth folder as BenchmarkDP's have`,
    );
  }
  const corpus = await openCorpus(folder);
  return {
    name: corpus.manifest.profile.name,
    corpus,
    [Symbol.iterator]: () => listCorpusFiles(folder, corpus),
  };
}

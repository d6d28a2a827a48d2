// Narrows a test set to some of its platforms, to its first documents, or to a shard.
import { InputError } from '../../base/errors.js';
import { describeUnknownName } from '../../base/suggestions.js';
import { isInShard, type Shard } from '../../corpus/shard.js';
import { PLATFORMS } from '../../formats/platforms.js';
import { selectFormats, type TestFile, type TestSet } from './test-set.js';

/** The options that choose files, under the names of their flags. */
export interface SubsetOptions {
  formats?: string[];
  platform?: string[];
  /** How many documents are kept, among those with a file that the other options choose. */
  limit?: number;
}

function checkPlatforms(testSet: TestSet, requested: readonly string[], formats: readonly string[]): void {
  const formatsByPlatform = new Map<string, Set<string>>();
  for (const { platform, format } of testSet)
    formatsByPlatform.set(platform, (formatsByPlatform.get(platform) ?? new Set<string>()).add(format));
  const present = [...formatsByPlatform.keys()];
  const known = [...new Set([...present, ...PLATFORMS.map(({ name }) => name)])];
  if (requested.length === 0) throw new InputError('--platform names no platform');
  for (const name of requested) {
    if (!known.includes(name))
      throw new InputError(`--platform: ${describeUnknownName('platform', name, known)}`);
    const platformFormats = formatsByPlatform.get(name);
    if (!platformFormats)
      throw new InputError(`--platform: there is no file for ${name}; the truth has ${present.join(', ')}`);
    if (!formats.some((format) => platformFormats.has(format)))
      throw new InputError(`--platform asks for ${name}, whose files --formats leaves out`);
  }
}

/** Gives each file the number of its document. A feature's file and its twin are one cluster, so they count as one document. */
function* numberByDocument(files: Iterable<TestFile>): Generator<[number, TestFile]> {
  let index = -1;
  let cluster: string | undefined;
  for (const file of files) {
    if (file.cluster !== cluster) index++;
    cluster = file.cluster;
    yield [index, file];
  }
}

export function selectSubset(testSet: TestSet, options: SubsetOptions): TestSet {
  const { platform: platforms, limit = Number.POSITIVE_INFINITY } = options;
  if (platforms === undefined && options.limit === undefined) return testSet;
  const formats = selectFormats(testSet, options.formats);
  if (platforms) checkPlatforms(testSet, platforms, formats);

  function* listChosenFiles(): Generator<TestFile> {
    for (const file of testSet)
      if (formats.includes(file.format) && (platforms?.includes(file.platform) ?? true)) yield file;
  }
  function* listFiles(): Generator<TestFile> {
    for (const [index, file] of numberByDocument(listChosenFiles())) {
      if (index >= limit) return;
      yield file;
    }
  }
  return { ...testSet, [Symbol.iterator]: listFiles };
}

/** Keeps the documents of one shard. */
export function selectShard(testSet: TestSet, shard: Shard | undefined): TestSet {
  function* listFiles(): Generator<TestFile> {
    for (const [index, file] of numberByDocument(testSet)) if (isInShard(index, shard)) yield file;
  }
  return shard ? { ...testSet, [Symbol.iterator]: listFiles } : testSet;
}

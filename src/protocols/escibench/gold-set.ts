// Lists the articles that there is gold for, in a folder of eSciBench's JSON files or in a corpus.
import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../base/errors.js';
import type { FilePaths } from '../../corpus/paths.js';
import { MANIFEST_FILE } from '../../corpus/paths.js';
import type { Corpus } from '../../corpus/read.js';
import { openTestSet } from '../inputs/open-test-set.js';
import { selectFormats } from '../inputs/test-set.js';

export interface GoldEntry {
  stem: string;
  /** The file of gold, or the corpus's file. */
  path: string;
  /** Present if the gold is to be made from a corpus's truth. */
  paths?: FilePaths;
}

/** It can be iterated any number of times. */
export interface GoldSet extends Iterable<GoldEntry> {
  corpus?: Corpus;
}

/** Tools write beside the gold, under names such as N.docling.json or eSciBench's own N_refextract.json. */
const TOOL_SUFFIX = /(\.[^.]*|_refextract)$/;

async function openGoldFolder(folder: string): Promise<GoldSet> {
  const names = (await readdir(folder)).filter((name) => /^[^.].*\.json$/.test(name));
  const stems = new Set(names.map((name) => name.slice(0, -'.json'.length)).sort());
  const isToolOutput = (stem: string) => TOOL_SUFFIX.test(stem) && stems.has(stem.replace(TOOL_SUFFIX, ''));
  const goldStems = [...stems].filter((stem) => !isToolOutput(stem));
  if (goldStems.length === 0) {
    throw new InputError(
      `${folder} has no gold: neither files such as 1.json, nor the ${MANIFEST_FILE} of a corpus`,
    );
  }
  return goldStems.map((stem) => ({ stem, path: join(folder, `${stem}.json`) }));
}

async function openCorpusAsGold(
  folder: string,
  requestedFormats: string[] | undefined,
  hasPrediction: (stem: string) => boolean,
): Promise<GoldSet> {
  const testSet = await openTestSet(folder);
  const predictedFormats = new Set<string>();
  for (const { stem, format } of testSet) {
    if (hasPrediction(stem)) predictedFormats.add(format);
  }
  const defaultFormats = predictedFormats.size > 0 ? [...predictedFormats] : undefined;
  const formats = selectFormats(testSet, requestedFormats ?? defaultFormats);
  return {
    corpus: testSet.corpus,
    *[Symbol.iterator]() {
      for (const { stem, format, path = stem, truthSource } of testSet) {
        if (!('paths' in truthSource))
          throw new InputError(`${folder} is in BenchmarkDP's layout, which has no gold for escibench`);
        if (formats.includes(format)) yield { stem, path, paths: truthSource.paths };
      }
    },
  };
}

/** Of a corpus, only the files in `formats` count. By default, those are the formats that have any prediction. */
export async function openGoldSet(
  folder: string,
  formats: string[] | undefined,
  hasPrediction: (stem: string) => boolean,
): Promise<GoldSet> {
  if (existsSync(join(folder, MANIFEST_FILE))) return openCorpusAsGold(folder, formats, hasPrediction);
  if (formats) throw new InputError(`--formats is for a corpus, and ${folder} has no ${MANIFEST_FILE}`);
  return openGoldFolder(folder);
}

// Reads the truth of a test set's file, on any thread.
import { type Corpus, readMeta, readTruth } from '../../corpus/read.js';
import { keepScorableParts, type ScorableTruth } from './scorable.js';
import type { TruthSource } from './test-set.js';

/** `corpus` is the test set's. */
export async function readScorableTruth(
  corpus: Corpus | undefined,
  source: TruthSource,
): Promise<ScorableTruth> {
  if ('xmlPath' in source) {
    const { readElements } = await import('./benchmarkdp.js');
    return { elements: await readElements(source.xmlPath), pageCount: source.pageCount };
  }
  const { elements, pages } = await readTruth(corpus as Corpus, source.paths);
  const { language } = await readMeta(corpus as Corpus, source.paths);
  return { elements: elements.map(keepScorableParts), pageCount: pages.length, language };
}

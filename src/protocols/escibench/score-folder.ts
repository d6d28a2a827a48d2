// Scores a folder of predictions against a folder of gold, or against a corpus.
import { realpath } from 'node:fs/promises';
import { InputError } from '../../base/errors.js';
import { ThreadPool } from '../../base/threads/thread-pool.js';
import { checkIsFolder } from '../../corpus/read.js';
import { indexOutputs } from '../inputs/output-index.js';
import type { MalformedPrediction } from '../inputs/prediction.js';
import type { ScoringOptions } from '../protocol.js';
import { type GoldSet, openGoldSet } from './gold-set.js';
import { ArticleScorer, type ArticleScores, DEFAULT_SIMILARITY } from './score.js';
import { createComparingTask } from './score-file.js';

const ARTICLE_RESULTS_FORMAT = 1;

/** What GROBID's client and eSciBench's own scripts put after a stem. */
const TOOL_ENDINGS = ['.docling.json', '.grobid.tei.xml', '.tei.xml', '.xml'];
const ALL_ENDINGS = ['.json', ...TOOL_ENDINGS];

export interface ArticleResults extends ArticleScores {
  format: typeof ARTICLE_RESULTS_FORMAT;
  protocol: 'escibench';
  threshold: number;
  documents: number;
  /** The stems that have no prediction. They count as empty. */
  missing: string[];
  /** The predictions that could not be read. They count as empty too. */
  malformed: MalformedPrediction[];
}

/** Opens the gold, and gives a function that finds the prediction for each of its stems. */
async function openFolders(goldFolder: string, predictionsFolder: string, formats: string[] | undefined) {
  checkIsFolder(goldFolder);
  const lookUp = await indexOutputs(predictionsFolder);
  const findFile = (stem: string, endings: string[]) =>
    lookUp(...endings.flatMap((ending) => [stem + ending, `${stem}.pdf${ending}`]));
  const goldSet = await openGoldSet(goldFolder, formats, (stem) => findFile(stem, ALL_ENDINGS) !== undefined);

  // Where a tool has written beside the gold, the gold must not stand in for a file that the tool failed on.
  let endings = ALL_ENDINGS;
  if ((await realpath(goldFolder)) === (await realpath(predictionsFolder))) {
    for (const { stem } of goldSet) {
      if (findFile(stem, TOOL_ENDINGS)) endings = TOOL_ENDINGS;
    }
  }
  return { goldSet, findPrediction: (stem: string) => findFile(stem, endings) };
}

function countDocuments(goldSet: GoldSet, findPrediction: (stem: string) => string | undefined) {
  let documents = 0;
  const missing: string[] = [];
  for (const { stem } of goldSet) {
    documents++;
    if (!findPrediction(stem)) missing.push(stem);
  }
  return { documents, missing };
}

/** Scores the predictions in one folder against the gold in another, which may be a corpus. */
export async function scoreArticles(
  gold: string,
  predictions: string,
  { threshold = DEFAULT_SIMILARITY, formats, jobs, onProgress }: ScoringOptions = {},
): Promise<ArticleResults> {
  const { goldSet, findPrediction } = await openFolders(gold, predictions, formats);
  const { documents, missing } = countDocuments(goldSet, findPrediction);
  if (missing.length === documents) {
    throw new InputError(
      `${predictions} has no prediction for this gold. Each is named like its file, as ${missing[0]}.json or ${missing[0]}.tei.xml.`,
    );
  }

  const malformed: ArticleResults['malformed'] = [];
  const scorer = new ArticleScorer();
  function* listItems() {
    for (const entry of goldSet) yield { entry, predictionPath: findPrediction(entry.stem) };
  }
  const pool = new ThreadPool(new URL('./score-worker.js', import.meta.url), jobs);
  const setup = { corpus: goldSet.corpus, threshold };
  const work = { createTask: createComparingTask, setup, items: listItems(), count: documents, onProgress };
  for await (const result of pool.map(work)) {
    scorer.add(result.comparison);
    if (result.malformed) malformed.push(result.malformed);
  }
  const format = ARTICLE_RESULTS_FORMAT;
  return { format, protocol: 'escibench', threshold, documents, ...scorer.scores, missing, malformed };
}

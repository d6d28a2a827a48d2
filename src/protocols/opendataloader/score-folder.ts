// Scores a folder of Markdown predictions against a folder of gold.
import { InputError } from '../../base/errors.js';
import { type ThreadOptions, ThreadPool } from '../../base/threads/thread-pool.js';
import { indexOutputs } from '../inputs/output-index.js';
import type { MalformedPrediction } from '../inputs/prediction.js';
import { listGold } from './read.js';
import { calculateMean, type MarkdownScores } from './score.js';
import { scoreFile } from './score-file.js';

const MARKDOWN_RESULTS_FORMAT = 1;

/** Each measure is the mean over the documents that it applies to. */
export interface MarkdownResults extends MarkdownScores {
  format: typeof MARKDOWN_RESULTS_FORMAT;
  protocol: 'opendataloader';
  /** The scores of each document, with its stem. */
  documents: ({ document: string } & MarkdownScores)[];
  /** The stems that have no prediction. They count as empty. */
  missing: string[];
  /** The predictions that could not be read, or are past a limit. They count as empty too. */
  malformed: MalformedPrediction[];
}

/** Scores the `STEM.md` files at any depth below `predictions`. `gold` has them too, or is the root of an export. */
export async function scoreMarkdown(
  gold: string,
  predictions: string,
  { jobs, onProgress }: ThreadOptions = {},
): Promise<MarkdownResults> {
  const goldFiles = await listGold(gold);
  const lookUp = await indexOutputs(predictions);
  const findPrediction = (stem: string) => lookUp(`${stem}.md`, `${stem}.pdf.md`);
  const missing = goldFiles.map(({ stem }) => stem).filter((stem) => !findPrediction(stem));
  if (missing.length === goldFiles.length) {
    throw new InputError(
      `${predictions} has no prediction for this gold. Each is named like its file, as ${missing[0]}.md.`,
    );
  }

  const malformed: MarkdownResults['malformed'] = [];
  const documents: MarkdownResults['documents'] = [];
  const items = goldFiles.map(({ stem, path }) => ({
    stem,
    goldPath: path,
    predictionPath: findPrediction(stem),
  }));
  const pool = new ThreadPool(new URL('./score-worker.js', import.meta.url), jobs);
  const work = { createTask: () => scoreFile, setup: undefined, items, count: items.length, onProgress };
  for await (const result of pool.map(work)) {
    documents.push(result.scores);
    if (result.malformed) malformed.push(result.malformed);
  }
  const average = (name: keyof MarkdownScores) => calculateMean(documents.map((scores) => scores[name]));
  const means = {
    nid: average('nid'),
    teds: average('teds'),
    mhs: average('mhs'),
    overall: average('overall'),
  };
  return {
    format: MARKDOWN_RESULTS_FORMAT,
    protocol: 'opendataloader',
    ...means,
    documents,
    missing,
    malformed,
  };
}

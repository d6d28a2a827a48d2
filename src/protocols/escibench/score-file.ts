// Compares one prediction with its gold. This is a thread's unit of work.
import { type Corpus, readTruth } from '../../corpus/read.js';
import { readPredictionOrEmpty } from '../inputs/prediction.js';
import { type Article, createEmptyArticle } from './article.js';
import { createArticleGold } from './gold.js';
import { articleSchema } from './gold-schema.js';
import type { GoldEntry } from './gold-set.js';
import { checkTableSizes, readGold, readPrediction } from './read.js';
import { compareArticles } from './score.js';

async function readGoldEntry(corpus: Corpus | undefined, { path, paths }: GoldEntry): Promise<Article> {
  if (!corpus || !paths) return readGold(path);
  return checkTableSizes(path, articleSchema.parse(createArticleGold(await readTruth(corpus, paths))));
}

export function createComparingTask({
  corpus,
  threshold,
}: {
  corpus: Corpus | undefined;
  threshold: number;
}) {
  return async ({ entry, predictionPath }: { entry: GoldEntry; predictionPath: string | undefined }) => {
    const gold = await readGoldEntry(corpus, entry);
    const { prediction, malformed } = await readPredictionOrEmpty(
      predictionPath,
      readPrediction,
      createEmptyArticle(),
    );
    return { comparison: compareArticles(gold, prediction, threshold), malformed };
  };
}

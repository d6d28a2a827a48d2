// Scores files on threads, and adds them to the tools' scorecards in the order of the test set.
import { type ThreadOptions, ThreadPool } from '../../base/threads/thread-pool.js';
import { createScoringTask, type FileToScore, type ScoringSetup } from './score-file.js';
import type { Scorecard } from './scorecard.js';

export interface ScoringWork extends ThreadOptions {
  setup: ScoringSetup;
  /** Each file's extractions are in the order of the scorecards. */
  items: Iterable<FileToScore> | AsyncIterable<FileToScore>;
  count: number;
}

export async function fillScorecards(
  scorecards: readonly Scorecard[],
  { jobs, ...work }: ScoringWork,
): Promise<void> {
  const pool = new ThreadPool(new URL('./score-worker.js', import.meta.url), jobs);
  for await (const { file, facts, scores } of pool.map({ createTask: createScoringTask, ...work })) {
    for (const [index, score] of scores.entries()) if (score) scorecards[index]?.add(file, facts, score);
  }
}

// Scores one prediction against its gold. This is a thread's unit of work.
import { readPredictionOrEmpty } from '../inputs/prediction.js';
import { readDocument } from './read.js';
import { scoreDocument } from './score.js';

export interface FileToScore {
  stem: string;
  goldPath: string;
  predictionPath: string | undefined;
}

export async function scoreFile({ stem, goldPath, predictionPath }: FileToScore) {
  const gold = await readDocument(goldPath, 'gold');
  const read = (file: string) => readDocument(file, 'prediction');
  const { prediction, malformed } = await readPredictionOrEmpty(predictionPath, read, { text: '' });
  return { scores: { document: stem, ...scoreDocument(gold, prediction) }, malformed };
}

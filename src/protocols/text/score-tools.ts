// Scores the outputs of the tools that `bench` has run.
import { join } from 'node:path';
import { toFileData } from '../inputs/test-set.js';
import type { BenchRequest, ExtractionReader } from '../protocol.js';
import { fillScorecards } from './fill-scorecards.js';
import { DEFAULT_THRESHOLD } from './score.js';
import { Scorecard, type TextResults } from './scorecard.js';

export async function scoreTools(
  { testSet, tools, jobs, onProgress, threshold = DEFAULT_THRESHOLD }: BenchRequest,
  readExtraction: ExtractionReader,
  spoolFolder: string,
): Promise<TextResults> {
  const scorecards = tools.map(({ name, formats, version, command, selectingArguments }, index) => {
    const tool = { name, threshold, formats: [...formats], version, command };
    return new Scorecard(tool, join(spoolFolder, `scores${index}`), selectingArguments);
  });
  const formats = new Set(tools.flatMap((tool) => tool.formats));
  let count = 0;
  for (const { format } of testSet) if (formats.has(format)) count++;
  async function* listFiles() {
    for (const file of testSet) {
      if (!formats.has(file.format)) continue;
      const extractions = [];
      for (const tool of tools)
        extractions.push(
          tool.formats.includes(file.format) ? await readExtraction(file, tool.name) : undefined,
        );
      yield { file: toFileData(file), extractions };
    }
  }
  const setup = { corpus: testSet.corpus, threshold, needsExamples: true };
  await fillScorecards(scorecards, { setup, items: listFiles(), count, jobs, onProgress });
  return { corpus: testSet.name, hasNamedTools: true, scorecards };
}

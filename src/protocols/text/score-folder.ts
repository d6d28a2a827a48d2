// Scores a folder of outputs that a tool has made already.
import { basename, extname, resolve } from 'node:path';
import { InputError } from '../../base/errors.js';
import { sum } from '../../base/numbers.js';
import type { OutputSyntax, StoredExtraction } from '../inputs/extraction.js';
import { openTestSet } from '../inputs/open-test-set.js';
import { indexOutputs, type OutputLookup } from '../inputs/output-index.js';
import { selectFormats, type TestFile, toFileData } from '../inputs/test-set.js';
import type { ScoreRequest } from '../protocol.js';
import { fillScorecards } from './fill-scorecards.js';
import { findBaselineTool, type TextBaseline } from './gate/baseline.js';
import { DEFAULT_THRESHOLD } from './score.js';
import { Scorecard, type TextResults } from './scorecard.js';

/** The extensions of outputs. People save any kind of output as `.txt`, so that one says nothing of the syntax. */
const SYNTAX_BY_EXTENSION: Record<string, OutputSyntax | undefined> = {
  '.txt': undefined,
  '.md': 'markdown',
  '.markdown': 'markdown',
  '.html': 'html',
  '.htm': 'html',
};

function findOutput({ stem, document }: TestFile, lookUp: OutputLookup): string | undefined {
  const extensions = Object.keys(SYNTAX_BY_EXTENSION);
  return lookUp(...extensions.flatMap((extension) => [stem + extension, document + extension]));
}

function describeExtraction(path: string | undefined): StoredExtraction {
  return path ? { syntax: SYNTAX_BY_EXTENSION[extname(path).toLowerCase()], path } : { failure: 'missing' };
}

export async function scoreFolder(request: ScoreRequest<TextBaseline>): Promise<TextResults> {
  const {
    truthPath,
    outputsPath,
    baseline,
    jobs,
    onProgress,
    hasReport = false,
    threshold = DEFAULT_THRESHOLD,
  } = request;
  const toolName = basename(resolve(outputsPath));
  const testSet = await openTestSet(truthPath);
  const lookUp = await indexOutputs(outputsPath);

  // The baseline's formats count even with no output, or a tool that stopped reading one would pass the gate for it.
  const formatsRead = new Set(baseline && findBaselineTool(baseline, toolName, false)?.formats);
  const fileCounts = new Map<string, number>();
  for (const file of testSet) {
    if (findOutput(file, lookUp)) formatsRead.add(file.format);
    fileCounts.set(file.format, (fileCounts.get(file.format) ?? 0) + 1);
  }
  if (!request.formats && formatsRead.size === 0) {
    const [firstFile] = testSet;
    throw new InputError(
      `${outputsPath} has no output for this truth. Each is named like its file and ends in .txt, .md or .html, as ${firstFile?.stem}.txt.`,
    );
  }
  const formats = selectFormats(testSet, request.formats ?? [...formatsRead]);
  const count = sum(formats.map((format) => fileCounts.get(format) ?? 0));

  const scorecard = new Scorecard({ name: toolName, threshold, formats }, request.spoolPath);
  function* listFiles() {
    for (const file of testSet) {
      if (formats.includes(file.format))
        yield { file: toFileData(file), extractions: [describeExtraction(findOutput(file, lookUp))] };
    }
  }
  const setup = { corpus: testSet.corpus, threshold, needsExamples: hasReport };
  await fillScorecards([scorecard], { setup, items: listFiles(), count, jobs, onProgress });
  return { corpus: testSet.name, hasNamedTools: false, scorecards: [scorecard] };
}

// Scores the tools' outputs for one file. This is a thread's unit of work, so it knows nothing of the other files.
import { readFileSync } from 'node:fs';
import { decodeText } from '../../base/decode.js';
import type { Corpus } from '../../corpus/read.js';
import type { Extraction, StoredExtraction } from '../inputs/extraction.js';
import { readScorableTruth } from '../inputs/read-truth.js';
import type { ScorableTruth } from '../inputs/scorable.js';
import type { TestFileData } from '../inputs/test-set.js';
import type { FailureExcerpts } from './excerpts.js';
import { calculateFingerprint } from './fingerprint.js';
import { type Measures, type SnippetScore, scoreElements } from './score.js';
import { listVerdicts } from './severity.js';
import type { RunOutcome } from './summary.js';

/** The most examples that a report takes from one file for one feature, besides the first of each verdict. */
export const MAX_EXAMPLES_FROM_ONE_FILE = 3;

export interface ScoringSettings {
  threshold: number;
  /** Whether there will be a report, which shows examples of failures. */
  needsExamples: boolean;
}

export interface DocumentSize {
  pages: number;
  paragraphs: number;
}

/** What a scorecard needs of a file's truth. */
export interface TruthFacts {
  language: string | undefined;
  fingerprint: string;
  /** Absent if the truth has no pages. */
  size: DocumentSize | undefined;
}

export interface Failure extends FailureExcerpts {
  snippet: SnippetScore;
}

export interface OutputScore extends Pick<Extraction, 'path' | 'seconds' | 'message'> {
  outcome: RunOutcome;
  measures: Measures;
  /** The failures that could become examples. */
  failures: Failure[];
}

export function describeTruth({ elements, pageCount, language }: ScorableTruth): TruthFacts {
  const paragraphs = elements.filter(({ kind }) => kind === 'paragraph').length;
  const size = pageCount ? { pages: pageCount, paragraphs } : undefined;
  return { language, fingerprint: calculateFingerprint(elements), size };
}

function decodeOutput({ bytes, failure, message }: Extraction) {
  const { text, fault } = decodeText(bytes);
  const encodingWarning =
    fault === undefined ? undefined : 'the output is not UTF-8, and was scored as if it were';
  const outcome = failure ?? (/\S/.test(text) ? 'ok' : 'empty');
  return { text, outcome, message: message ?? encodingWarning } as const;
}

export function scoreOutput(
  truth: ScorableTruth,
  extraction: Extraction,
  { threshold, needsExamples }: ScoringSettings,
): OutputScore {
  const { syntax, path, seconds } = extraction;
  const { text, outcome, message } = decodeOutput(extraction);
  const failures: Failure[] = [];
  const countsBySort = new Map<string, number>();
  // A scorecard treats failures of one kind, features and verdicts alike, so it can only take the first few of them.
  function onFailure(snippet: SnippetScore, takeExcerpts: () => FailureExcerpts): void {
    const sort = JSON.stringify([snippet.kind, snippet.features, listVerdicts(snippet)]);
    const count = countsBySort.get(sort) ?? 0;
    countsBySort.set(sort, count + 1);
    if (count < MAX_EXAMPLES_FROM_ONE_FILE) failures.push({ snippet, ...takeExcerpts() });
  }
  const measures = scoreElements(truth.elements, text, {
    threshold,
    syntax,
    ...(needsExamples && { onFailure }),
  });
  return { path, seconds, outcome, message, measures, failures };
}

export interface ScoringSetup extends ScoringSettings {
  corpus: Corpus | undefined;
}

export interface FileToScore {
  file: TestFileData;
  /** One for each tool, or `undefined` for a tool that does not read the file. */
  extractions: (StoredExtraction | undefined)[];
}

/** The truth is read once for all of the tools. */
export function createScoringTask({ corpus, ...settings }: ScoringSetup) {
  return async ({ file, extractions }: FileToScore) => {
    const truth = await readScorableTruth(corpus, file.truthSource);
    const scores: (OutputScore | undefined)[] = [];
    for (const extraction of extractions) {
      const bytes = extraction?.path ? readFileSync(extraction.path) : new Uint8Array();
      scores.push(extraction && scoreOutput(truth, { ...extraction, bytes }, settings));
    }
    return { file, facts: describeTruth(truth), scores };
  };
}

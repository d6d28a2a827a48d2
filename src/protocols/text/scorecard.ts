// One tool's results on a test set. Only sums and a bounded number of examples stay in memory. The scores of single
// documents are spooled to a file, so that memory does not grow with the corpus.
import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { writeInPlace } from '../../base/files.js';
import { getPlatform } from '../../formats/platforms.js';
import type { OutputSyntax } from '../inputs/extraction.js';
import type { TestFileData } from '../inputs/test-set.js';
import type { FailureExcerpts } from './excerpts.js';
import type { SnippetScore } from './score.js';
import {
  type DocumentSize,
  type Failure,
  MAX_EXAMPLES_FROM_ONE_FILE,
  type OutputScore,
  type TruthFacts,
} from './score-file.js';
import { isMild, listVerdicts } from './severity.js';
import {
  type DocumentScore,
  type Frequencies,
  increment,
  listCountedFeatures,
  type RunOutcome,
  ToolSummariser,
  type ToolSummary,
} from './summary.js';
import {
  collectFileVerdicts,
  compareWithTwin,
  type FileVerdicts,
  findOwnVerdict,
  type TwinStatus,
} from './twins.js';
import type { Verdict } from './verdict.js';

/** The version of the JSON that results are stored in. */
export const RESULTS_FORMAT = 1;

/** How many failing snippets a report keeps for each tool, format and feature, besides the first of each verdict. */
const MAX_EXAMPLES = 24;
const MAX_RUN_PROBLEMS = 50;
const MAX_DOCUMENT_SIZES = 2000;

/** What `score` or `bench` found. */
export interface TextResults {
  corpus: string;
  /** `bench` names its tools, and its JSON has their results under `tools`. `score` has one, named after its folder. */
  hasNamedTools: boolean;
  scorecards: Scorecard[];
}

/** The tool, and how it was scored. */
export interface ScoredTool {
  name: string;
  threshold: number;
  formats: string[];
  version?: string;
  command?: string;
}

/** Where a file, its truth and a tool's output for it are, as far as they exist. */
export interface ScoredFilePaths {
  file?: string;
  truth?: string;
  output?: string;
}

export interface FailureExample extends FailureExcerpts {
  document: string;
  paths: ScoredFilePaths;
  /** Whether `shrink` takes the file, as it does only if truthpress wrote it. */
  canShrink: boolean;
  snippet: SnippetScore;
  /** The verdict that this is an example of. The snippet may have others too. */
  verdict: Verdict;
}

export interface RunProblem extends Pick<DocumentScore, 'document' | 'outcome' | 'message'> {
  paths: ScoredFilePaths;
}

/** What came of a tool's files in one format. */
export interface FormatTally {
  /** How the outputs that had any text were read. */
  syntaxes: Frequencies<OutputSyntax>;
  /** The outcomes of the other runs. */
  failedRuns: Frequencies<RunOutcome>;
  verdicts: Frequencies<Verdict>;
}

function makeExampleKey(format: string, feature: string): string {
  return `${format} ${feature}`;
}

/**
 * Finds the verdict that the report shows a failure for, and the features that it is shown under. A fault that the file's
 * twin has too is not shown.
 */
function findBlame(snippet: SnippetScore, twinStatus: TwinStatus) {
  const { feature, beyondTwin } = twinStatus;
  if (feature && beyondTwin) {
    return {
      verdict: listVerdicts(snippet).find((verdict) => beyondTwin.includes(verdict)),
      features: [feature],
    };
  }
  return { verdict: findOwnVerdict(snippet, twinStatus), features: listCountedFeatures(snippet, twinStatus) };
}

/** The first example of each verdict is always kept, and it is the only one of a mild verdict. */
function needsExample(examples: readonly FailureExample[], document: string, verdict: Verdict): boolean {
  if (!examples.some((example) => example.verdict === verdict)) return true;
  const hasEnoughFromFile = examples.at(-MAX_EXAMPLES_FROM_ONE_FILE)?.document === document;
  return !isMild(verdict) && !hasEnoughFromFile && examples.length < MAX_EXAMPLES;
}

function listPaths(file: TestFileData, output: OutputScore): ScoredFilePaths {
  return { file: file.path, truth: file.truthPath, output: output.path };
}

function isShrinkable({ truthSource, platform }: TestFileData): boolean {
  return 'paths' in truthSource && getPlatform(platform).kind !== 'resaved';
}

export class Scorecard {
  readonly tool: ScoredTool;
  /** The arguments that make `shrink` run the tool, where truthpress ran it. */
  readonly selectingArguments: readonly string[] | undefined;
  /** The first files on which the tool did not run well. */
  readonly runProblems: RunProblem[] = [];
  /** The sizes of the first documents, by their cluster. */
  readonly documentSizes = new Map<string, DocumentSize>();
  readonly #examples = new Map<string, FailureExample[]>();
  readonly #tallies = new Map<string, FormatTally>();
  readonly #summariser = new ToolSummariser();
  readonly #spoolPath: string | undefined;
  #seconds: number | undefined;
  /** How the tool did on the last file, which is the twin of the next one if that shows a feature. */
  #previousFile: FileVerdicts = { gaveText: false, verdicts: [] };

  /** Without the path of a scratch file, the scores of single documents are not kept. */
  constructor(tool: ScoredTool, spoolPath: string | undefined, selectingArguments?: readonly string[]) {
    this.tool = tool;
    this.selectingArguments = selectingArguments;
    this.#spoolPath = spoolPath;
    if (spoolPath) writeInPlace(spoolPath, '');
  }

  /** Adds the score of the tool's output for the next file. Files must come in the order of their test set. */
  add(file: TestFileData, facts: TruthFacts, output: OutputScore): void {
    const score = this.#judgeFile(file, facts, output);
    const { document, outcome, message, seconds } = score;
    this.#summariser.add(file.cluster, score);
    this.#addToTally(score);
    if (this.#spoolPath) writeInPlace(this.#spoolPath, `${JSON.stringify(score)}\n`, 'a');
    if (seconds !== undefined) this.#seconds = (this.#seconds ?? 0) + seconds;
    if ((message || outcome !== 'ok') && this.runProblems.length < MAX_RUN_PROBLEMS) {
      this.runProblems.push({ document, outcome, message, paths: listPaths(file, output) });
    }
    if (facts.size && this.documentSizes.size < MAX_DOCUMENT_SIZES)
      this.documentSizes.set(file.cluster, facts.size);
  }

  /** Compares the file with its twin, and keeps the examples that the report needs of it. */
  #judgeFile(file: TestFileData, facts: TruthFacts, output: OutputScore): DocumentScore {
    const { document, format, platform, feature, isTwin } = file;
    const { outcome, seconds, message, measures, failures } = output;
    const twin = this.#previousFile;
    const fileVerdicts = collectFileVerdicts(outcome === 'ok', measures.snippets);
    this.#previousFile = fileVerdicts;
    const twinStatus = feature ? compareWithTwin(feature, fileVerdicts, twin) : { isTwin };
    for (const failure of failures) this.#keepExample(file, output, twinStatus, failure);
    return {
      document,
      format,
      platform,
      language: facts.language,
      group: file.group,
      fingerprint: facts.fingerprint,
      outcome,
      seconds,
      message,
      ...twinStatus,
      ...measures,
    };
  }

  #addToTally({ format, outcome, syntax, snippets }: DocumentScore): void {
    const tally = this.getTally(format);
    if (outcome === 'ok') increment(tally.syntaxes, syntax);
    else increment(tally.failedRuns, outcome);
    for (const verdict of snippets.flatMap(listVerdicts)) increment(tally.verdicts, verdict);
    this.#tallies.set(format, tally);
  }

  #keepExample(file: TestFileData, output: OutputScore, twinStatus: TwinStatus, failure: Failure): void {
    const { document, format } = file;
    const { snippet } = failure;
    const { verdict, features } = findBlame(snippet, twinStatus);
    if (!verdict) return;
    for (const feature of features) {
      const examples = this.listExamples(format, feature);
      if (!needsExample(examples, document, verdict)) continue;
      const paths = listPaths(file, output);
      examples.push({ document, paths, canShrink: isShrinkable(file), verdict, ...failure });
      this.#examples.set(makeExampleKey(format, feature), examples);
    }
  }

  getTally(format: string): FormatTally {
    return this.#tallies.get(format) ?? { syntaxes: {}, failedRuns: {}, verdicts: {} };
  }

  listExamples(format: string, feature: string): FailureExample[] {
    return this.#examples.get(makeExampleKey(format, feature)) ?? [];
  }

  /** The time that the tool took on all of its files, to the millisecond, where truthpress ran it. */
  get seconds(): number | undefined {
    return this.#seconds === undefined ? undefined : Math.round(this.#seconds * 1000) / 1000;
  }

  get summary(): ToolSummary {
    return this.#summariser.summarise();
  }

  /** Reads the score of each document back from the spool. */
  async *readDocumentScores(): AsyncGenerator<DocumentScore> {
    if (!this.#spoolPath) throw new Error('this scorecard has no spool, so it has not kept its documents');
    for await (const line of createInterface({ input: createReadStream(this.#spoolPath) }))
      yield JSON.parse(line);
  }
}

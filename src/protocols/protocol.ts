// What a protocol is: one benchmark's way of scoring a tool's outputs against the truth, and of showing the results.
//
// Each protocol has a folder here, with its gold, its reader of outputs, its scorer and its presentation, and a line in
// list.ts. The commands know a protocol only through the interface below, and tools/bench does the writing of files for
// all of them. A protocol gains `--out`, `--baseline` or `--junit` by filling in the optional member for it.
import type { ThreadOptions } from '../base/threads/thread-pool.js';
import type { Child } from '../base/xml.js';
import type { StoredExtraction } from './inputs/extraction.js';
import type { TestFile, TestSet } from './inputs/test-set.js';

/** `Results` and `Baseline` are the protocol's own types. Its callers only hand their values back to it. */
export interface Protocol<Results = unknown, Baseline = unknown> {
  /** The options that `score` reads from its request. */
  scoringOptions: readonly ('formats' | 'threshold')[];
  /** Whether `score` wants a `spoolPath`, to keep the scores of single documents on disk and not in memory. */
  usesSpool?: boolean;
  /** Reads the truth and the outputs, and scores them. */
  score(request: ScoreRequest<Baseline>): Promise<Results>;
  /** Lists what the user should know about the inputs, such as outputs that were missing. */
  listWarnings(results: Results): string[];
  /** Formats the results for a terminal, with no line feed at the end. */
  formatSummary(results: Results): string;
  /** Formats the results as JSON, in chunks that are written as they are made. */
  formatJson(results: Results, comparison: BaselineComparison | undefined): TextChunks;

  /** With this member, the protocol takes `--out`. */
  report?: ReportSupport<Results>;
  /** With this member, the protocol takes `--baseline`. */
  gate?: GateSupport<Results, Baseline>;
  /** With this member, the protocol takes `--junit`. */
  junit?: JunitSupport<Results>;
  /** With this member, the protocol can score the tools that `bench` runs. */
  bench?: BenchSupport<Results, Baseline>;
}

export type TextChunks = AsyncIterable<string>;

/** Lists the options of `score` that apply to a protocol. Any other is refused. */
export function listAcceptedOptions({ scoringOptions, report, gate, junit }: Protocol): string[] {
  const options: string[] = [...scoringOptions];
  if (report) options.push('out');
  if (gate) options.push('baseline');
  if (junit) options.push('junit');
  return [...options, 'jobs', 'json'];
}

export interface ScoringOptions extends ThreadOptions {
  /** How near an output must be to the truth to match it. Each protocol has its own measure of that, and a default. */
  threshold?: number;
  /** The formats that the tool reads. By default, those with any output. */
  formats?: string[];
}

export interface ScoreRequest<Baseline> extends ScoringOptions {
  truthPath: string;
  outputsPath: string;
  baseline?: Baseline;
  /** Whether the report will be asked for. */
  hasReport?: boolean;
  /**
   * A scratch file that lasts as long as the results are in use. It is absent where only the warnings and the summary will
   * be asked for, so the scores of single documents need not be kept.
   */
  spoolPath?: string;
}

/** The contents of results.csv and report.html. */
export interface ReportSupport<Results> {
  listCsvRows(results: Results): CsvRows;
  /** `folder` is where the page will be written. Its links are relative to that. */
  buildPage(results: Results, folder: string): ReportPage;
}

/** The first row has the heads of the columns. */
export type CsvRows = Iterable<unknown[]> | AsyncIterable<unknown[]>;

export interface ReportPage {
  title: string;
  /** The CSS that the body needs beyond that of every page. */
  style: string;
  body: Child;
}

/** The gate compares a run with an earlier one, its baseline, and fails only on what has broken since. */
export interface GateSupport<Results, Baseline> {
  /** Reads the JSON of an earlier run. `spoolPath` is a scratch file that lasts as long as the baseline is in use. */
  readBaseline(path: string, spoolPath: string): Promise<Baseline>;
  /** Formats the part of the results that the gate needs, as a file that `readBaseline` takes. */
  formatBaseline?(results: Results): TextChunks;
  /** Throws an `InputError` if the two runs cannot be compared. */
  compare(baseline: Baseline, results: Results): Promise<BaselineComparison>;
}

export interface BaselineComparison {
  /** The number of files that both runs have. */
  compared: number;
  /** The number of files that only one of the runs has. */
  notCompared: number;
  broke: BaselineChange[];
  fixed: BaselineChange[];
  /** What the user should know about the comparison. */
  note?: string;
}

export interface BaselineChange {
  tool: string;
  document: string;
  /** The part of the document that changed. It is absent where the change is to the whole file. */
  snippet?: string;
  /** The state in the baseline, in words. */
  was: string;
  /** The state in this run, in words. */
  is: string;
  /** A sentence on what is wrong. */
  detail?: string;
}

/** In JUnit's terms, each tool is a test suite and each file is a test. */
export interface JunitSupport<Results> {
  listSuites(results: Results): JunitSuite[];
}

export interface JunitSuite {
  tool: string;
  testCount: number;
  seconds?: number;
  /** May be called more than once. */
  listTests(): Iterable<JunitTest> | AsyncIterable<JunitTest>;
}

export interface JunitTest {
  document: string;
  seconds?: number;
  /** What the tool said, or what was wrong with its output. */
  message?: string;
  /** The test fails if it has any. Where there is a baseline, the changes that broke take their place. */
  faults: string[];
  /** Faults that are too mild to fail the test. */
  remarks?: string[];
}

export interface BenchSupport<Results, Baseline> {
  /** Refuses a baseline that the gate would refuse, before the tools have run and the earlier results are gone. */
  checkBaseline(baseline: Baseline, request: BenchRequest): Promise<void>;
  /** Scores tools that have all been run. `spoolFolder` is a scratch folder that lasts as long as the results are in use. */
  scoreTools(request: BenchRequest, readExtraction: ExtractionReader, spoolFolder: string): Promise<Results>;
}

export interface BenchRequest extends ThreadOptions {
  testSet: TestSet;
  tools: readonly ToolDescription[];
  threshold?: number;
}

export interface ToolDescription {
  name: string;
  /** The formats of the files that it is run on. */
  formats: readonly string[];
  version?: string;
  /** Its command line, as a user would write it. */
  command: string;
  /** The arguments that make `shrink` run the same tool, such as `['--tool', 'pandoc']`. They are not quoted. */
  selectingArguments?: readonly string[];
}

/** Gives what the tool of this name made of a file. */
export type ExtractionReader = (file: TestFile, toolName: string) => Promise<StoredExtraction>;

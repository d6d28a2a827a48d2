// What `score` and `bench` do with the results of any protocol: compare them with the baseline, write the files that were
// asked for, and hand over the text to be printed.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../base/errors.js';
import { writeAtomically } from '../../base/files.js';
import { makePrintable } from '../../base/xml.js';
import { checkOutsideCorpus } from '../../corpus/output-folder.js';
import { MANIFEST_FILE } from '../../corpus/paths.js';
import type { BaselineComparison, Protocol, TextChunks } from '../../protocols/protocol.js';
import { formatComparison } from './gate.js';
import { checkJunitPath, formatJunit } from './junit.js';
import { checkResultsFolder, isSameFile, writeResultsFolder } from './results-folder.js';

/** The options that `score` and `bench` share, under the names of their flags. */
export interface ResultOptions {
  formats?: string[];
  threshold?: number;
  /** The most threads to score with. For `bench`, it is also the number of runs at once. */
  jobs?: number;
  /** The folder for the JSON, the baseline file, the CSV and the report. */
  out?: string;
  /** The baseline file or the JSON of an earlier run. */
  baseline?: string;
  /** The file for JUnit XML. */
  junit?: string;
  /** Whether the results are to be printed as JSON, and not as a summary. */
  json?: boolean;
}

/** How `score` and `bench` talk to the user. */
export interface ResultsListener {
  /** `unit` is given for the stage that follows the first. */
  onProgress(done: number, total: number, unit?: string): void;
  onMessage(message: string): void;
  /** Called once, at the end. The text may come from scratch files, so it can be read only until this call settles. */
  onResults(text: TextChunks, hasPassedGate: boolean): Promise<void>;
}

/** Refuses, before any work is done, the files and folders that could not be written afterwards. */
export async function checkDestinations(
  truthPath: string,
  { baseline, junit, out }: ResultOptions,
): Promise<void> {
  if (baseline && junit && isSameFile(junit, baseline)) {
    throw new InputError('--junit names the baseline, which it would replace');
  }
  if (out) await checkResultsFolder(out);
  if (junit) await checkJunitPath(junit);
  const isCorpus = existsSync(join(truthPath, MANIFEST_FILE));
  if (isCorpus && out) checkOutsideCorpus(truthPath, out);
  if (isCorpus && junit) checkOutsideCorpus(truthPath, junit, '--junit');
}

async function* formatForTerminal(
  protocol: Protocol,
  results: unknown,
  comparison: BaselineComparison | undefined,
): TextChunks {
  const sections = [protocol.formatSummary(results)];
  if (comparison) sections.push(formatComparison(comparison));
  yield `${makePrintable(sections.join('\n\n'))}\n`;
}

/** `results` and `baseline` are values that this protocol has given. */
export async function deliverResults(
  protocol: Protocol,
  results: unknown,
  baseline: unknown,
  options: ResultOptions,
  listener: ResultsListener,
): Promise<void> {
  const { out, junit, json } = options;
  const comparison = baseline === undefined ? undefined : await protocol.gate?.compare(baseline, results);
  if (out && protocol.report) {
    const contents = {
      json: protocol.formatJson(results, comparison),
      baseline: protocol.gate?.formatBaseline?.(results),
      csvRows: protocol.report.listCsvRows(results),
      page: protocol.report.buildPage(results, out),
    };
    const names = await writeResultsFolder(out, contents, options.baseline);
    listener.onMessage(`Wrote ${names.slice(0, -1).join(', ')} and ${names.at(-1)} in ${out}`);
  }
  if (junit && protocol.junit)
    await writeAtomically(junit, formatJunit(protocol.junit.listSuites(results), comparison));
  for (const warning of protocol.listWarnings(results)) listener.onMessage(makePrintable(warning));
  if (comparison?.note) listener.onMessage(comparison.note);

  const text = json
    ? protocol.formatJson(results, comparison)
    : formatForTerminal(protocol, results, comparison);
  const hasPassedGate = !comparison || comparison.broke.length === 0;
  await listener.onResults(text, hasPassedGate);
}

// The folder that `--out` names. Each run replaces the files of the last, so a marker file shows that the folder is ours.
import { existsSync, realpathSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import { InputError } from '../../base/errors.js';
import { writeAtomically } from '../../base/files.js';
import { checkCanBeFolder } from '../../corpus/output-folder.js';
import type { CsvRows, ReportPage, TextChunks } from '../../protocols/protocol.js';
import { renderHtmlPage } from '../html-page.js';

const MARKER_NAME = '.truthpress-results';
const RESULT_FILE_NAMES = {
  json: 'results.json',
  baseline: 'results.baseline.json',
  csv: 'results.csv',
  html: 'report.html',
};

/** Whether `path` exists, and is the same file as `existingPath`. */
export function isSameFile(path: string, existingPath: string): boolean {
  return existsSync(path) && realpathSync(path) === realpathSync(existingPath);
}

function isBaseline(path: string, baselinePath: string | undefined): boolean {
  return baselinePath !== undefined && isSameFile(path, baselinePath);
}

/** Refuses a folder that is neither new, nor empty, nor one of ours. */
export async function checkResultsFolder(folder: string): Promise<void> {
  checkCanBeFolder(folder);
  // Another shard may claim the folder at any moment, so the marker and the other files are looked for in one listing.
  const names = existsSync(folder) ? await readdir(folder) : [];
  if (!names.includes(MARKER_NAME) && names.some((name) => !name.startsWith('.'))) {
    throw new InputError(
      `${folder} holds files that are not truthpress’s results. Choose an empty or a new folder for --out.`,
    );
  }
}

/** Makes the folder if it is not there, and marks it as ours. */
export async function claimResultsFolder(folder: string): Promise<void> {
  await checkResultsFolder(folder);
  const marker = join(folder, MARKER_NAME);
  if (!existsSync(marker))
    await writeAtomically(marker, 'truthpress replaces the results in this folder on each run.\n');
}

/** Removes the last run's results, which would otherwise pass for those of a run that does not finish. A baseline stays. */
export async function removeEarlierResults(folder: string, baselinePath: string | undefined): Promise<void> {
  for (const name of Object.values(RESULT_FILE_NAMES)) {
    const path = join(folder, name);
    if (!isBaseline(path, baselinePath)) await rm(path, { force: true });
  }
}

/** A cell that a spreadsheet would take for a formula gets an apostrophe before it. */
async function* formatCsv(rows: CsvRows): AsyncGenerator<string> {
  for await (const row of rows) yield stringify([row], { escape_formulas: true, cast: { boolean: String } });
}

/** Writes the files of a run, and returns their names. */
export async function writeResultsFolder(
  folder: string,
  contents: { json: TextChunks; baseline: TextChunks | undefined; csvRows: CsvRows; page: ReportPage },
  baselinePath: string | undefined,
): Promise<string[]> {
  const { title, style, body } = contents.page;
  const files = [
    [RESULT_FILE_NAMES.csv, formatCsv(contents.csvRows)],
    [RESULT_FILE_NAMES.html, renderHtmlPage(title, style, body)],
    [RESULT_FILE_NAMES.baseline, contents.baseline],
    [RESULT_FILE_NAMES.json, contents.json],
  ] as const;
  const names: string[] = [];
  for (const [usualName, content] of files) {
    if (!content) continue;
    // Replacing the baseline would let the next run pass.
    const name = isBaseline(join(folder, usualName), baselinePath)
      ? usualName.replace('.json', '.new.json')
      : usualName;
    await writeAtomically(join(folder, name), content);
    names.push(name);
  }
  return names;
}

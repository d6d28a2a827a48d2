// Rewrites the tables of docs/faults.md from the folder of a bench on the profile `features`. The outputs that the folder
// keeps are scored again, so the tables can follow a change in the scorer without the extractors being run.
// To list another fault, add a row with its first three cells. It is then shrunk, as is any fault whose tool has changed.
// Usage: node scripts/faults.js CORPUS BENCH-FOLDER
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { withScratchFolder } from '../build/base/programs/scratch.js';
import { describeFeatures } from '../build/formats/catalogue.js';
import { openTestSet } from '../build/protocols/inputs/open-test-set.js';
import { findCommonest } from '../build/protocols/text/presentation/frequencies.js';
import { scoreTools } from '../build/protocols/text/score-tools.js';
import { findOutputPath } from '../build/tools/bench/journal.js';
import { loadPresets } from '../build/tools/bench/presets.js';
import {
  COMMAND_PATH,
  formatCode,
  formatRow,
  formatTable,
  MAX_SHRUNK_WORDS,
  rewriteSections,
} from './manual-tables.js';

/**
 * The columns of each format's grids, which have one preset for each extractor. An extractor is left out of a format
 * that it reads through another one's engine. So is docx2txt, which fails on nearly every twin.
 */
const GRID_TOOLS = {
  docx: ['pandoc', 'mammoth', 'python-docx', 'officeparser', 'anydoc'],
  odt: ['pandoc', 'officeparser', 'anydoc', 'odt2txt'],
  pdf: [
    'pdftotext',
    'mutool',
    'pdf.js',
    'pdfminer',
    'pdfplumber',
    'pypdf',
    'pypdfium2',
    'pdf-inspector',
    'liteparse',
    'opendataloader',
  ],
};

const [corpus, benchFolder] = process.argv.slice(2);
const testSet = await openTestSet(corpus);
const features = describeFeatures();

/** Gives the summary and the version of each tool of the bench, under its name. */
async function scoreKeptOutputs() {
  const presets = loadPresets();
  const runs = JSON.parse(readFileSync(join(benchFolder, 'results.json'), 'utf8')).tools;
  async function readExtraction(file, name) {
    const { outcome } = runs[name].documents.find(({ document }) => document === file.document);
    const syntax = presets.get(name)?.writes;
    const bytes = readFileSync(findOutputPath(benchFolder, { name, syntax }, file));
    return { bytes, syntax, failure: ['ok', 'empty'].includes(outcome) ? undefined : outcome };
  }
  const tools = Object.entries(runs).map(([name, run]) => ({ ...run, name }));
  const { scorecards } = await withScratchFolder((scratch) =>
    scoreTools({ testSet, tools }, readExtraction, scratch),
  );
  return Object.fromEntries(
    scorecards.map(({ tool, summary }) => [tool.name, { ...summary, version: tool.version }]),
  );
}

const resultsByTool = await scoreKeptOutputs();

function getResults(tool) {
  if (!resultsByTool[tool]) throw new Error(`${benchFolder} has no results of ${tool}`);
  return resultsByTool[tool];
}

function formatToolWithVersion(tool) {
  return `${tool} ${getResults(tool).version}`;
}

/** Gives a tool's commonest verdict on a feature. Where the twin failed, it gives the further verdicts, or "?". */
function formatVerdictCell(tool, feature, format) {
  const { byFeature, notJudged } = getResults(tool);
  const unjudged = notJudged.find((entry) => entry.feature === feature && entry.format === format);
  if (unjudged) return unjudged.beyondTwin.length > 0 ? `(${unjudged.beyondTwin.join(', ')})` : '?';
  return findCommonest(byFeature[feature]?.byFormat[format]?.verdicts ?? {}) ?? '';
}

/** Formats the grid of one format's failing features, if it has any. Features that fare alike with every tool share a row. */
function formatGrid(format, answer) {
  const tools = GRID_TOOLS[format];
  const featuresByVerdicts = new Map();
  for (const feature of features) {
    if (feature.answer !== answer || !feature.formats.includes(format)) continue;
    const verdicts = tools.map((tool) => formatVerdictCell(tool, feature.name, format)).join(' | ');
    const hasVerdict = /\w/.test(verdicts);
    if (hasVerdict)
      featuresByVerdicts.set(verdicts, [...(featuresByVerdicts.get(verdicts) ?? []), feature.name]);
  }
  if (featuresByVerdicts.size === 0) return undefined;
  const rows = [...featuresByVerdicts].map(([verdicts, names]) => [
    names.map(formatCode).join(', '),
    verdicts,
  ]);
  return formatTable([format.toUpperCase(), ...tools], rows);
}

/** `answer` is "one" for the features that have one right answer, and "policy" for those on which tools differ on purpose. */
function formatGrids(answer) {
  const grids = Object.keys(GRID_TOOLS).map((format) => formatGrid(format, answer));
  return grids.filter(Boolean).join('\n\n');
}

/** Finds the file of the corpus that shows a feature. For a plain kind of element, that is the first file that shows none. */
function findFileShowing(format, feature) {
  const shownFeature = feature.startsWith('plain-') ? undefined : feature;
  const { path } = [...testSet].find((file) => file.format === format && file.feature === shownFeature);
  return relative(corpus, path);
}

function countShrunkWords(path, options) {
  const args = [COMMAND_PATH, 'shrink', join(corpus, path), ...options, '--json'];
  return JSON.parse(execFileSync(process.execPath, args)).words;
}

/**
 * A fault's row keeps its tool, its feature and its description, and gets its version, word count and command anew.
 * There is no row if the tool does not fail on the feature.
 */
function refreshFaultRow(row) {
  const [toolCell, featureCell, description, earlierWords, earlierCommand] = row.slice(2, -2).split(' | ');
  const [tool] = toolCell.split(' ');
  const [formatName, feature] = featureCell.replaceAll('`', '').split(' ');
  const format = formatName.toLowerCase();
  if (!/\w/.test(formatVerdictCell(tool, feature, format))) {
    console.error(
      `Removed, because ${formatToolWithVersion(tool)} is not seen to fail on it: ${featureCell}`,
    );
    return undefined;
  }
  const path = findFileShowing(format, feature);
  const options = ['--tool', tool, '--feature', feature];
  const command = formatCode(`truthpress shrink out/features/${path} ${options.join(' ')}`);
  const isUpToDate = toolCell === formatToolWithVersion(tool) && earlierCommand === command;
  const words = isUpToDate ? earlierWords : countShrunkWords(path, options);
  if (words > MAX_SHRUNK_WORDS) throw new Error(`${tool} on ${feature} shrinks only to ${words} words`);
  return formatRow([formatToolWithVersion(tool), featureCell, description, words, command]);
}

await rewriteSections('faults.md', {
  faults: ([heads, rule, ...rows]) => [heads, rule, ...rows.map(refreshFaultRow).filter(Boolean)].join('\n'),
  one: () => formatGrids('one'),
  policy: () => formatGrids('policy'),
});

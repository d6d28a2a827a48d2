// Compares a run with its baseline, tool by tool and file by file, and refuses a baseline that does not fit the run.

import { InputError } from '../../../base/errors.js';
import { readScorableTruth } from '../../inputs/read-truth.js';
import type { BaselineComparison, BenchRequest } from '../../protocol.js';
import { calculateFingerprint } from '../fingerprint.js';
import { DEFAULT_THRESHOLD } from '../score.js';
import type { TextResults } from '../scorecard.js';
import { type BaselineTool, findBaselineTool, type SpoolEntry, type TextBaseline } from './baseline.js';
import { listDifferences } from './differences.js';
import type { DocumentRecord } from './record.js';
import { SCORER_VERSION } from './versions.js';

const EARLIER_SCORER_NOTE = [
  'The baseline is from an earlier scorer, which did not read markup or judge structure, signs,',
  'typography and added text. Those are not compared, and what is listed as fixed may be due to the',
  'scorer. To gate them too, replace the baseline with the one that --out writes.',
].join('\n');

/** Finds a tool's earlier results, and refuses those that were scored with another threshold. */
function findComparableTool(
  baseline: TextBaseline,
  name: string,
  isNamed: boolean,
  threshold: number,
): BaselineTool | undefined {
  const tool = findBaselineTool(baseline, name, isNamed);
  if (tool && tool.threshold !== threshold) {
    throw new InputError(
      `${baseline.path} was scored with --threshold ${tool.threshold}, and this run with ${threshold}`,
    );
  }
  return tool;
}

function indexByDocument(tool: BaselineTool | undefined): Map<string, SpoolEntry> {
  return new Map(tool?.documents.map((entry) => [entry.document, entry]));
}

function checkSameTruth({ path }: TextBaseline, earlier: DocumentRecord, fingerprint: string): void {
  if (earlier.fingerprint !== fingerprint) {
    throw new InputError(`${path} is from another corpus: the truth of ${earlier.document} differs`);
  }
}

function createNothingInCommonError({ path, tools }: TextBaseline): InputError {
  return new InputError(
    `${path} has no tool and file in common with this run. Its tools: ${[...tools.keys()].join(', ')}.`,
  );
}

/**
 * Refuses, before any tool has run, what `compareWithBaseline` would refuse afterwards. Scoring reads the same truths
 * again later, because keeping them would make memory grow with the corpus.
 */
export async function checkBaselineFits(
  baseline: TextBaseline,
  { testSet, tools, threshold = DEFAULT_THRESHOLD }: BenchRequest,
): Promise<void> {
  const earlierRuns = tools.map(({ name, formats }) => ({
    formats,
    entriesByDocument: indexByDocument(findComparableTool(baseline, name, true, threshold)),
  }));
  let hasFileInCommon = false;
  for (const file of testSet) {
    const entries = earlierRuns
      .filter(({ formats }) => formats.includes(file.format))
      .flatMap(({ entriesByDocument }) => entriesByDocument.get(file.document) ?? []);
    if (entries.length === 0) continue;
    hasFileInCommon = true;
    const fingerprint = calculateFingerprint(
      (await readScorableTruth(testSet.corpus, file.truthSource)).elements,
    );
    for (const entry of entries) checkSameTruth(baseline, baseline.readDocument(entry), fingerprint);
  }
  if (!hasFileInCommon) throw createNothingInCommonError(baseline);
}

export async function compareWithBaseline(
  baseline: TextBaseline,
  { scorecards, hasNamedTools }: TextResults,
): Promise<BaselineComparison> {
  const comparison: BaselineComparison = { compared: 0, notCompared: 0, broke: [], fixed: [] };
  const isSameScorer = baseline.scorer === SCORER_VERSION;
  if (!isSameScorer) comparison.note = EARLIER_SCORER_NOTE;
  const toolsNotRun = new Set(baseline.tools.values());
  for (const scorecard of scorecards) {
    const { name, threshold } = scorecard.tool;
    const earlierTool = findComparableTool(baseline, name, hasNamedTools, threshold);
    if (earlierTool) toolsNotRun.delete(earlierTool);
    const remainingEntries = indexByDocument(earlierTool);
    for await (const score of scorecard.readDocumentScores()) {
      const { document, fingerprint } = score;
      const entry = remainingEntries.get(document);
      if (!entry) {
        comparison.notCompared++;
        continue;
      }
      remainingEntries.delete(document);
      comparison.compared++;
      const earlierScore = baseline.readDocument(entry);
      checkSameTruth(baseline, earlierScore, fingerprint);
      for (const { hasBroken, ...change } of listDifferences(earlierScore, score, isSameScorer)) {
        const changes = hasBroken ? comparison.broke : comparison.fixed;
        changes.push({ tool: name, document, ...change });
      }
    }
    comparison.notCompared += remainingEntries.size;
  }
  for (const { documents } of toolsNotRun) comparison.notCompared += documents.length;
  if (comparison.compared === 0) throw createNothingInCommonError(baseline);
  return comparison;
}

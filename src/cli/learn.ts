// The `learn` command. With `--compare`, its tables have the figures of two collections side by side.
import type { Command } from 'commander';
import { formatCount, formatPercent, formatWholeNumber, sum, sumOf } from '../base/numbers.js';
import { formatTable } from '../base/text-table.js';
import type { LearnResult } from '../tools/learn/learn.js';
import type { TraitName } from '../tools/learn/measurement.js';
import type { CollectionSummary, CountStatistics, SizeDistances } from '../tools/learn/summary.js';
import type { CountName } from '../tools/learn/totals.js';
import { createJobsOption, parsePath } from './options.js';
import { print, printJson, printMessage, withProgress } from './print.js';

interface LearnFlags {
  out?: string;
  compare?: string;
  jobs?: number;
  json?: boolean;
}

/** Stands for a figure that no document could tell. */
const UNKNOWN = '–';

/** Only this many of a trait's values are printed, except that all platforms are. `--json` has them all. */
const MAX_PRINTED_VALUES = 5;

const STATISTIC_KEYS = ['count', 'p10', 'median', 'p90', 'max'] as const;
const STATISTIC_HEADINGS = ['seen', '10%', 'median', '90%', 'most'];

function listKeys<Key extends string>(record: Record<Key, unknown>): Key[] {
  return Object.keys(record) as Key[];
}

function formatStatistics(statistics: CountStatistics | null): string[] {
  return STATISTIC_KEYS.map((key) => (statistics ? formatWholeNumber(statistics[key]) : UNKNOWN));
}

function formatDistance(comparison: SizeDistances[CountName]): string[] {
  if (!comparison) return [UNKNOWN];
  return [comparison.distance.toFixed(2), comparison.distance > comparison.chance ? 'differs' : ''];
}

function formatSizeTable({ sizes, compared }: LearnResult): string {
  const headings = ['', ...STATISTIC_HEADINGS];
  if (compared) headings.push('|', ...STATISTIC_HEADINGS, 'distance', '');
  const rows = listKeys(sizes).map((name) => {
    const row = [name, ...formatStatistics(sizes[name])];
    if (compared)
      row.push('|', ...formatStatistics(compared.sizes[name]), ...formatDistance(compared.distances[name]));
    return row;
  });
  return formatTable([headings, ...rows], 1);
}

/** The share of a collection's documents that have a value, among those that tell the trait. */
function findTraitShare({ traits }: CollectionSummary, trait: TraitName, value: string): number | null {
  const frequencies = traits[trait];
  return frequencies && (frequencies[value] ?? 0) / sum(Object.values(frequencies));
}

function listTraitRows(summaries: CollectionSummary[], trait: TraitName): string[][] {
  const values = new Set(summaries.flatMap(({ traits }) => Object.keys(traits[trait] ?? {})));
  const sumShares = (value: string) =>
    sumOf(summaries, (summary) => findTraitShare(summary, trait, value) ?? 0);
  const commonestFirst = [...values].sort((a, b) => sumShares(b) - sumShares(a));
  const printedValues = trait === 'platform' ? commonestFirst : commonestFirst.slice(0, MAX_PRINTED_VALUES);
  return printedValues.map((value) => [
    `${trait} ${value}`,
    ...summaries.map((summary) => formatPercent(findTraitShare(summary, trait, value))),
  ]);
}

/** The table of correlations, traits and encodings. A row that no collection has a figure for is left out. */
function formatShareTable(result: LearnResult, summaries: CollectionSummary[], sources: string[]): string {
  const correlationRows = listKeys(result.correlation).map((size) => [
    `${size} follow words`,
    ...summaries.map(({ correlation }) => correlation[size]?.toFixed(2) ?? UNKNOWN),
  ]);
  const traitRows = listKeys(result.traits).flatMap((trait) => listTraitRows(summaries, trait));
  const encodingRows = listKeys(result.encodings).map((name) => [
    name,
    ...summaries.map(({ encodings }) => formatPercent(encodings[name]?.share ?? null)),
  ]);
  const rows = [...correlationRows, ...traitRows, ...encodingRows].filter(([, ...figures]) =>
    figures.some((figure) => figure !== UNKNOWN),
  );
  if (result.compared) rows.unshift(['', ...sources]);
  return formatTable(rows, 1);
}

/** Lists each group with the habits of its commonest producer. */
function formatGroupTable({ groups }: CollectionSummary): string {
  const rows = groups.map(({ name, documents, platforms, languages, producers: [producer] }) => [
    `${name}: ${formatCount(documents, 'document')}`,
    [...platforms, ...languages].join(', '),
    Object.keys(producer?.features ?? {}).join(', '),
  ]);
  return formatTable([['group', 'platforms and languages', 'commonest habits'], ...rows], 3);
}

function formatTotals(label: string, { documents, passedOver }: CollectionSummary): string {
  const reasons = Object.entries(passedOver)
    .filter(([, count]) => count > 0)
    .map(([reason, count]) => `${formatWholeNumber(count)} ${reason}`);
  const passedOverClause = reasons.length > 0 ? `; passed over ${reasons.join(', ')}` : '';
  return `${label}: ${formatCount(documents, 'document')} measured${passedOverClause}.`;
}

function formatProfileNote({ out, measured, defaults }: LearnResult['profile']): string {
  if (!out) return 'No profile was written; --out names a file for it.';
  return `Wrote ${out}, with ${formatCount(measured.length, 'distribution')} measured and ${defaults.length} left as defaults.`;
}

function formatResult(result: LearnResult, source: string, comparedSource = ''): string {
  const { compared } = result;
  const summaries = compared ? [result, compared] : [result];
  const totals = compared
    ? [formatTotals(`${source} (left)`, result), formatTotals(`${comparedSource} (right)`, compared)]
    : [formatTotals(source, result)];
  const sections = [
    totals.join('\n'),
    formatSizeTable(result),
    formatShareTable(result, summaries, [source, comparedSource]),
    formatGroupTable(result),
    formatProfileNote(result.profile),
  ];
  return sections.filter(Boolean).join('\n\n');
}

export function addLearn(program: Command): void {
  program
    .command('learn')
    .description('measure real documents, and write a profile that generates their like')
    .argument('<documents>', 'a DOCX, ODT or PDF file, a folder of them, or a CSV of counts', parsePath)
    .option('--out <file>', 'the profile to write', parsePath)
    .option('--compare <corpus>', 'set a corpus, or another folder or CSV, beside it', parsePath)
    .addOption(createJobsOption())
    .option('--json', 'print the figures as JSON')
    .action(async (source: string, { out, compare, jobs, json }: LearnFlags) => {
      const { learn } = await import('../tools/learn/learn.js');
      const result = await withProgress('files', (onProgress, clearProgress) =>
        learn(source, {
          out,
          compare,
          jobs,
          onProgress,
          onPassedOver(location, reason) {
            clearProgress();
            printMessage(`${location}: passed over as ${reason}`);
          },
        }),
      );
      if (json) printJson(result);
      else print(formatResult(result, source, compare));
    });
}

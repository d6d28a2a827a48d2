// Writes a collection as a profile. It has `groups` only if the documents fall into several.
//
// The text is put together line by line and not by the YAML library, because about half of it is comments, some of which
// stand in for entries. Nothing needs quoting, since every value is a number or a name of our own.

import { formatCount } from '../../../base/numbers.js';
import { PLATFORMS } from '../../../formats/platforms.js';
import type { Producer } from '../../../model/producer.js';
import { PROFILE_FORMAT } from '../../../model/profile.js';
import { describePassedOver, type MeasuredCollection } from '../collection.js';
import type { MeasuredGroup } from '../groups/groups.js';
import { type FrequencyTable, sortByFrequency, sumFrequencies } from '../statistics/frequencies.js';
import type { CollectionSummary } from '../summary.js';
import { formatDistributions } from './distributions.js';
import { formatEncodings } from './encodings.js';
import { listUsedDistributions } from './model-distributions.js';

const DEFAULT_DOCUMENT_COUNT = 100;

/** Matches about a hundred characters of a list, up to a comma. */
const LINE_OF_LIST = /\S.{0,100}(?:,|$)/g;

export interface LearnedProfile {
  text: string;
  /** The names of the distributions that were measured. */
  measured: string[];
  /** The names of those that stay as the model has them. */
  defaults: string[];
}

function formatOpening(collection: MeasuredCollection, { sizes: { pages } }: CollectionSummary): string[] {
  const passedOver = describePassedOver(collection);
  const passedOverNote = passedOver ? ` Passed over: ${passedOver}.` : '';
  const comments = [
    `# Learned from ${formatCount(collection.documents, 'document')}.${passedOverNote}`,
    '# Each figure says whether it was measured or is a default. A weight is the number that were seen.',
  ];
  if (pages) {
    const figures = `median ${pages.median}, most ${pages.max}`;
    comments.push(
      `# Pages follow from the rest. Measured on ${formatCount(pages.count, 'document')}: ${figures}.`,
    );
  }
  return [
    ...comments,
    `format: ${PROFILE_FORMAT}`,
    'seed: 1 # Default',
    `count: ${DEFAULT_DOCUMENT_COUNT} # Default`,
  ];
}

function formatPlatforms(frequencies: FrequencyTable<string>): string[] {
  const names = PLATFORMS.map(({ name }) => name).filter((name) => frequencies.has(name));
  if (names.length === 0) return ['# Default: the platforms.'];
  return [
    `# Measured: ${names.map((name) => `${frequencies.get(name)} ${name}`).join(', ')}.`,
    '# Each generated document is written on all of them.',
    `platforms: [${names.join(', ')}]`,
  ];
}

function indent(lines: string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

function formatProducers(producers: Producer[]): string[] {
  if (producers.length === 0) return [];
  const entries = producers.map(({ name, weight, features }) => {
    const shares = Object.entries(features).map(([feature, share]) => `${feature}: ${share}`);
    return `${name}: { weight: ${weight}, features: { ${shares.join(', ')} } }`;
  });
  return [
    '# Measured: the habits that occur together, each with its share of the text.',
    'producers:',
    ...indent(entries),
  ];
}

function formatScanSettings({ traits: { skew } }: MeasuredCollection): string[] {
  if (skew.size === 0) return [];
  const weights = sortByFrequency(skew).map(([degrees, frequency]) => `${degrees}: ${frequency}`);
  return [
    `# Measured on the text layers of ${formatCount(sumFrequencies(skew), 'scan')}.`,
    `scan: { textLayer: invisible, skew: { choice: { ${weights.join(', ')} } } }`,
  ];
}

function formatDefaults(names: string[]): string[] {
  const listLines = names.join(', ').match(LINE_OF_LIST) ?? [];
  return [
    '# Default: these were not measured, and stay as the model has them.',
    ...listLines.map((line) => `#   ${line}`),
  ];
}

/** Formats the keys that a group has in common with a profile that has no groups. */
function formatGroupSettings(group: MeasuredGroup, usedNames: string[]) {
  const entries = formatDistributions(group).filter(({ name }) => usedNames.includes(name));
  const measured = entries.map(({ name }) => name);
  const defaults = usedNames.filter((name) => !measured.includes(name));
  const lines = [
    ...formatPlatforms(group.totals.traits.platform),
    ...formatProducers(group.producers),
    'distributions:',
    ...indent([...entries.flatMap((entry) => entry.lines), ...formatDefaults(defaults)]),
  ];
  return { group, lines, measured, defaults };
}

export function formatProfile(collection: MeasuredCollection, summary: CollectionSummary): LearnedProfile {
  const genres = [...new Set(collection.groups.map(({ genre }) => genre))];
  const usedByGenre = new Map(genres.map((genre) => [genre, listUsedDistributions(genre)]));
  const settings = collection.groups.map((group) =>
    formatGroupSettings(group, usedByGenre.get(group.genre) ?? []),
  );
  const groupSections = settings.map(({ group: { name, genre, totals }, lines }, index) => {
    if (settings.length === 1) return [`models: [${genre}]`, ...lines];
    const own = indent([`${name}:`, ...indent([`weight: ${totals.documents}`, `model: ${genre}`, ...lines])]);
    return index === 0 ? ['groups:', ...own] : own;
  });
  const sections = [
    formatOpening(collection, summary),
    formatEncodings(summary),
    formatScanSettings(collection),
    ...groupSections,
  ];
  const measured = [...new Set(settings.flatMap((each) => each.measured))];
  const defaults = [...new Set(settings.flatMap((each) => each.defaults))].filter(
    (name) => !measured.includes(name),
  );
  return {
    text: sections
      .filter(({ length }) => length > 0)
      .map((lines) => `${lines.join('\n')}\n`)
      .join('\n'),
    measured,
    defaults,
  };
}

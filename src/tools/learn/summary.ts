// Reduces a collection to the figures that `learn` reports. The keys here are those of `learn --json`, and a figure is
// `null` if no document could tell it.
import type { Producer } from '../../model/producer.js';
import type { MeasuredCollection } from './collection.js';
import type { Genre } from './groups/genres.js';
import type { MeasuredGroup } from './groups/groups.js';
import {
  ENCODING_NAMES,
  type MeasuredEncoding,
  type PassOverReason,
  TRAIT_NAMES,
  type TraitName,
} from './measurement.js';
import { estimateCorrelation } from './statistics/correlation.js';
import {
  type FrequencyTable,
  findMean,
  findQuantile,
  measureKsDistance,
  sortByFrequency,
  sumFrequencies,
} from './statistics/frequencies.js';
import {
  CORRELATED_SIZES,
  COUNT_NAMES,
  type CorrelatedSize,
  type CountName,
  createRecord,
  type EncodingCount,
} from './totals.js';

export interface CountStatistics {
  /** The number of observations. */
  count: number;
  mean: number;
  min: number;
  p10: number;
  median: number;
  p90: number;
  max: number;
}

export interface GroupSummary {
  name: string;
  model: Genre;
  documents: number;
  platforms: string[];
  languages: string[];
  producers: Producer[];
}

export interface CollectionSummary {
  documents: number;
  passedOver: Record<PassOverReason, number>;
  /** Both the sizes and the shapes. */
  sizes: Record<CountName, CountStatistics | null>;
  /** How closely each size follows the number of words, from 0 to 1. */
  correlation: Record<CorrelatedSize, number | null>;
  /** The number of documents that have each value, with the commonest first. */
  traits: Record<TraitName, Record<string, number> | null>;
  encodings: Record<MeasuredEncoding, (EncodingCount & { share: number }) | null>;
  groups: GroupSummary[];
}

/** For each count, the Kolmogorov–Smirnov distance between two collections, and the most that chance would give. */
export type SizeDistances = Record<CountName, { distance: number; chance: number } | null>;

/** Samples of n and m from one distribution are further apart than this times √(1/n + 1/m) once in a hundred times. */
const KS_CRITICAL_VALUE = 1.63;

function summariseCounts(table: FrequencyTable<number>): CountStatistics | null {
  const count = sumFrequencies(table);
  if (count === 0) return null;
  return {
    count,
    mean: findMean(table),
    min: findQuantile(table, 0),
    p10: findQuantile(table, 0.1),
    median: findQuantile(table, 0.5),
    p90: findQuantile(table, 0.9),
    max: findQuantile(table, 1),
  };
}

function summariseTrait(table: FrequencyTable<string>): Record<string, number> | null {
  return table.size > 0 ? Object.fromEntries(sortByFrequency(table)) : null;
}

function summariseEncoding({ found, of }: EncodingCount) {
  return of > 0 ? { found, of, share: found / of } : null;
}

function summariseGroup({
  name,
  genre,
  totals: { documents, traits },
  producers,
}: MeasuredGroup): GroupSummary {
  const listValues = (trait: TraitName) => sortByFrequency(traits[trait]).map(([value]) => value);
  return {
    name,
    model: genre,
    documents,
    platforms: listValues('platform'),
    languages: listValues('language'),
    producers,
  };
}

export function summariseCollection(collection: MeasuredCollection): CollectionSummary {
  const { documents, passedOver, counts, traits, sizesByWords, encodings } = collection;
  return {
    documents,
    passedOver,
    sizes: createRecord(COUNT_NAMES, (name) => summariseCounts(counts[name])),
    correlation: createRecord(CORRELATED_SIZES, (name) => estimateCorrelation(sizesByWords[name]) ?? null),
    traits: createRecord(TRAIT_NAMES, (name) => summariseTrait(traits[name])),
    encodings: createRecord(ENCODING_NAMES, (name) => summariseEncoding(encodings[name])),
    groups: collection.groups.map(summariseGroup),
  };
}

function compareCounts(first: FrequencyTable<number>, second: FrequencyTable<number>, secondLimit: number) {
  if (first.size === 0 || second.size === 0) return null;
  const secondSize = Math.min(sumFrequencies(second), secondLimit);
  const criticalDistance = KS_CRITICAL_VALUE * Math.sqrt(1 / sumFrequencies(first) + 1 / secondSize);
  return { distance: measureKsDistance(first, second), chance: Math.min(1, criticalDistance) };
}

/** `secondLimit` is the number of different documents in the second collection, if several of its files show the same one. */
export function compareCollections(
  first: MeasuredCollection,
  second: MeasuredCollection,
  secondLimit = Number.POSITIVE_INFINITY,
): SizeDistances {
  return createRecord(COUNT_NAMES, (name) =>
    compareCounts(first.counts[name], second.counts[name], secondLimit),
  );
}

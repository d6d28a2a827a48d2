// A profile says which corpus to make: how many documents, from which models, for which platforms and with which
// encodings. A recipe is a profile together with its models, and is all that decides a corpus's bytes.

import { z } from 'zod';
import { LIMITS } from '../base/limits.js';
import { formatWholeNumber } from '../base/numbers.js';
import { createStreams } from '../base/random/stream.js';
import { findWeightedIndex } from './distribution.js';
import { LANGUAGE } from './document-settings.js';
import {
  ALL_WEIGHTS_ZERO,
  type DrawableSettings,
  hasPositiveWeight,
  weightListSchema,
  weightSchema,
} from './drawable.js';
import { namedDistributionsSchema, type ResolvedModel } from './model.js';
import { exportNameSchema, type ModuleEntry, moduleEntrySchema } from './modules.js';
import { type ProfilePicture, profilePicturesSchema } from './pictures.js';
import { createProducersSchema, createResolvedProducersSchema, type Producer } from './producer.js';
import { type Scan, scanModelSchema } from './scan.js';
import {
  enumSchema,
  formatVersionSchema,
  identifierSchema,
  listSchema,
  numberSchema,
  objectSchema,
  reportExpected,
  stringSchema,
  unionSchema,
} from './schema.js';
import { pathListSchema, USER_FILE_SHAPE, type UserFile } from './user-files.js';
import { fontChoicesSchema } from './user-fonts.js';
import type { UserText } from './user-text.js';
import { ENCODING_KINDS, type EncodingKind, type Vocabulary } from './vocabulary.js';

export const PROFILE_FORMAT = 1;

/** Relative weights, by name. */
export type Weights = Record<string, number>;

/** The weights of the encodings of each kind. */
export type Encodings = Partial<Record<EncodingKind, Weights>>;

/** A whole number, or any other text. */
export type Seed = number | string;

const COVERAGE_MODES = ['each', 'pairs'] as const;

/** With `each`, there is a file for each feature, and a plain twin of it. With `pairs`, every feasible pair of features meets. */
export type CoverageMode = (typeof COVERAGE_MODES)[number];

/** One document of a coverage plan. It is composed from the recipe's model of the same index, and has one platform. */
export interface PlannedDocument {
  platform: string;
  /** The feature that the document shows. The document before it is its plain twin. */
  feature?: string;
}

/** The documents that a profile's `coverage` calls for. A pair is two names of features with a space between them. */
export interface CoveragePlan {
  documents: PlannedDocument[];
  /** The pairs that have to meet on one element. */
  nested?: string[];
  /** The pairs that cannot meet, by the reason. Pairs that share no platform are not listed. */
  impossible?: Record<string, string[]>;
}

/** What the documents of one model have in the place of the profile's own settings. */
export interface DocumentGroup {
  name: string;
  platforms?: string[];
  producers?: Producer[];
}

/**
 * A profile with `extends`, the defaults and the command's options applied. The public `Profile` in input.ts is what a
 * user writes for one.
 */
export interface ResolvedProfile {
  format: typeof PROFILE_FORMAT;
  name: string;
  seed: Seed;
  /** The number of documents. */
  count: number;
  /** The weight of each of the recipe's models, in their order. */
  modelWeights: number[];
  /** With `groups`, these are the platforms of all the groups together. */
  platforms: string[];
  /** One for each of the recipe's models, in their order. */
  groups?: DocumentGroup[];
  /** Each document draws one of these. */
  producers?: Producer[];
  /** The languages that the documents take in turn, in the place of their models' own. */
  languages?: string[];
  /** The npm packages, with their versions, that have the fonts for its Chinese, Japanese and Korean text. */
  fontPackages?: string[];
  /** A kind that is left out takes each platform's own weights. */
  encodings: Encodings;
  /** The share of the documents that get each feature's sample. With a coverage, the features to cover. */
  features?: Weights;
  coverage?: CoverageMode;
  modules?: ModuleEntry[];
  /** The names of the modules' transformations that each document goes through, in order. */
  transformations?: string[];
  plan?: CoveragePlan;
  /** The user's pictures, which take the place of generated ones that have no motif or the motif `photo`. */
  pictures?: ProfilePicture[];
  /** The user's text files, which all generated words are drawn from. */
  text?: UserFile[];
  /** The settings for `pdf-scan`. They take the place of a model's own, key by key. */
  scan?: DrawableSettings<Scan>;
}

/** The text of a user's module, and the path by which it was named. */
export interface ModuleCode {
  path: string;
  source: string;
}

/** All that decides a corpus's bytes. The models hold the profile's distributions in place of their own. */
export interface Recipe {
  profile: ResolvedProfile;
  models: ResolvedModel[];
  /** Where each of the user's own files is on this machine, by its SHA-256, and each font package, by its name and version. No path reaches the output. */
  paths?: Record<string, string>;
  /** What the files of the profile's `text` hold. */
  userText?: UserText;
  /** The modules, by their SHA-256. A recipe that was read from a corpus has none, and so can run none. */
  code?: Record<string, ModuleCode>;
  /** For a rebuild, the folder of the corpus whose bytes it must give. */
  original?: string;
}

/** A whole number that a JavaScript number holds exactly, and that is written back the same. */
const CANONICAL_INTEGER = /^(0|-?[1-9]\d{0,14})$/;

export const seedSchema = z.preprocess(
  (input) => (typeof input === 'number' ? String(input) : input),
  z
    .string(reportExpected('a number or a word'))
    .min(1, 'the seed is empty')
    .meta({ type: ['string', 'number'] })
    .transform((text): Seed => (CANONICAL_INTEGER.test(text) ? Number(text) : text)),
);

export const documentCountSchema = numberSchema(1, LIMITS.documents, 1);

export const modulePathsSchema = z
  .array(stringSchema, reportExpected('a list of modules, such as [./mine.mjs]'))
  .optional();

export function createPlatformListSchema({ platforms }: Vocabulary) {
  return listSchema(enumSchema('platform', platforms), 'platforms').superRefine((names, context) => {
    const repeatIndex = names.findIndex((name, index) => names.indexOf(name) < index);
    if (repeatIndex < 0) return;
    const message = `"${names[repeatIndex]}" is listed twice`;
    context.addIssue({ code: 'custom', path: [repeatIndex], message });
  });
}

function createEncodingsSchema(vocabulary: Vocabulary) {
  const createWeightsSchema = (kind: EncodingKind) => {
    const shape = Object.fromEntries(
      vocabulary.encodings[kind].map((name) => [name, weightSchema.optional()]),
    );
    return objectSchema(shape, `${kind} encoding`)
      .refine((weights) => hasPositiveWeight(Object.values(weights)), ALL_WEIGHTS_ZERO)
      .optional();
  };
  const shape = Object.fromEntries(ENCODING_KINDS.map((kind) => [kind, createWeightsSchema(kind)]));
  return objectSchema(shape) as z.ZodType<Encodings>;
}

function createFeatureSharesSchema({ features }: Vocabulary) {
  const shape = Object.fromEntries(features.map((name) => [name, numberSchema(0, 1).optional()]));
  return objectSchema(shape, 'feature') as z.ZodType<Weights>;
}

function createTransformationListSchema({ transformations }: Vocabulary) {
  const name = transformations ? enumSchema('transformation', transformations) : exportNameSchema;
  return z.array(name, reportExpected('a list of transformations'));
}

const coverageModeSchema = enumSchema('coverage', COVERAGE_MODES);

const languageListSchema = listSchema(LANGUAGE.literal, 'languages');

const TOO_MANY_MODELS = `a profile lists at most ${formatWholeNumber(LIMITS.models)} models`;

const modelListSchema = unionSchema<string[] | Weights>('a list of models, or models with weights', {
  list: listSchema(stringSchema, 'models').max(LIMITS.models, TOO_MANY_MODELS),
  mapping: z
    .record(z.string(), weightSchema)
    .refine((weights) => hasPositiveWeight(Object.values(weights)), ALL_WEIGHTS_ZERO)
    .refine((weights) => Object.keys(weights).length <= LIMITS.models, TOO_MANY_MODELS),
});

function createGroupsSchema(vocabulary: Vocabulary) {
  const group = objectSchema({
    weight: weightSchema.optional(),
    model: stringSchema,
    platforms: createPlatformListSchema(vocabulary).optional(),
    producers: createProducersSchema(vocabulary).optional(),
    distributions: namedDistributionsSchema.optional(),
  });
  return z
    .record(
      identifierSchema,
      group,
      reportExpected('groups by their names, such as {papers: {model: paper}}'),
    )
    .refine(
      (groups) => hasPositiveWeight(Object.values(groups).map(({ weight = 1 }) => weight)),
      ALL_WEIGHTS_ZERO,
    )
    .refine((groups) => Object.keys(groups).length <= LIMITS.models, TOO_MANY_MODELS);
}

/** The schema of a profile as a user writes it. */
export function createProfileSchema(vocabulary: Vocabulary) {
  return objectSchema({
    format: formatVersionSchema(PROFILE_FORMAT).optional(),
    name: identifierSchema.optional(),
    description: stringSchema.optional(),
    extends: stringSchema.optional(),
    seed: seedSchema.optional(),
    count: documentCountSchema.optional(),
    models: modelListSchema.optional(),
    groups: createGroupsSchema(vocabulary).optional(),
    platforms: createPlatformListSchema(vocabulary).optional(),
    producers: createProducersSchema(vocabulary).optional(),
    languages: languageListSchema.optional(),
    scan: scanModelSchema.optional(),
    encodings: createEncodingsSchema(vocabulary).optional(),
    features: createFeatureSharesSchema(vocabulary).optional(),
    coverage: coverageModeSchema.optional(),
    modules: modulePathsSchema,
    transformations: createTransformationListSchema(vocabulary).optional(),
    fonts: fontChoicesSchema.optional(),
    pictures: pathListSchema.optional(),
    text: pathListSchema.optional(),
    distributions: namedDistributionsSchema.optional(),
  });
}

function createPlanSchema({ platforms }: Vocabulary) {
  const plannedDocument = objectSchema({
    platform: enumSchema('platform', platforms),
    feature: stringSchema.optional(),
  });
  return objectSchema({
    documents: listSchema(plannedDocument, 'documents'),
    nested: z.array(stringSchema).optional(),
    impossible: z.record(z.string(), z.array(stringSchema)).optional(),
  });
}

/** The schema of a profile as a manifest holds it. The manifest has the keys in this order. */
export function createResolvedProfileSchema(vocabulary: Vocabulary): z.ZodType<ResolvedProfile> {
  const producers = createResolvedProducersSchema(vocabulary).optional();
  const group = objectSchema({
    name: identifierSchema,
    platforms: createPlatformListSchema(vocabulary).optional(),
    producers,
  });
  return objectSchema({
    format: formatVersionSchema(PROFILE_FORMAT),
    name: identifierSchema,
    seed: seedSchema,
    count: documentCountSchema,
    modelWeights: weightListSchema,
    platforms: createPlatformListSchema(vocabulary),
    groups: listSchema(group, 'groups').optional(),
    producers,
    languages: languageListSchema.optional(),
    fontPackages: z.array(stringSchema).optional(),
    encodings: createEncodingsSchema(vocabulary),
    scan: scanModelSchema.optional(),
    features: createFeatureSharesSchema(vocabulary).optional(),
    coverage: coverageModeSchema.optional(),
    modules: z.array(moduleEntrySchema).optional(),
    transformations: createTransformationListSchema(vocabulary).optional(),
    plan: createPlanSchema(vocabulary).optional(),
    pictures: profilePicturesSchema.optional(),
    text: listSchema(objectSchema(USER_FILE_SHAPE), 'files').max(LIMITS.textFiles).optional(),
  });
}

/** The part of a profile that says which files its corpus has. */
export type CorpusExtent = Pick<
  ResolvedProfile,
  'count' | 'platforms' | 'plan' | 'seed' | 'modelWeights' | 'groups'
>;

/** Draws the model of one document by the profile's weights. A coverage plan has a model for each document. */
export function chooseModelIndex({ plan, seed, modelWeights }: CorpusExtent, index: number): number {
  return plan ? index : findWeightedIndex(modelWeights, createStreams(seed, index)('model').next()).index;
}

export function findGroup(extent: CorpusExtent, index: number): DocumentGroup | undefined {
  return extent.groups?.[chooseModelIndex(extent, index)];
}

/** The names of the platforms that one document is written for. */
export function listDocumentPlatforms(extent: CorpusExtent, index: number): string[] {
  const { platforms, plan } = extent;
  if (plan) return plan.documents.slice(index, index + 1).map(({ platform }) => platform);
  return findGroup(extent, index)?.platforms ?? platforms;
}

export function countCorpusFiles(extent: CorpusExtent): number {
  const { count, platforms, plan, groups } = extent;
  if (!groups) return plan ? count : count * platforms.length;
  let files = 0;
  for (let index = 0; index < count; index++) files += listDocumentPlatforms(extent, index).length;
  return files;
}

/** Draws the producer of one document, if its group or the profile has any. */
export function chooseProducer(profile: ResolvedProfile, index: number): Producer | undefined {
  const producers = findGroup(profile, index)?.producers ?? profile.producers;
  if (!producers) return undefined;
  const weights = producers.map(({ weight }) => weight);
  return producers[findWeightedIndex(weights, createStreams(profile.seed, index)('producer').next()).index];
}

/** The index that a document's random streams are keyed by. One that shows a feature has the index of its plain twin. */
export function findStreamIndex({ plan }: CorpusExtent, index: number): number {
  return plan?.documents[index]?.feature ? index - 1 : index;
}

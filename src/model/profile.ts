import { z } from 'zod';
import { fontChoices } from './fonts.js';
import { LIMITS } from './limits.js';
import { distributions, ENCODABLE, type Encodable, type Model, type Vocabulary } from './model.js';
import { type Scan, scanSchema } from './scan.js';
import { expected, formatVersion, identifier, list, mapping, named, number, oneOf, typed } from './schema.js';
import { ALL_ZERO, someWeight, type Values, weight } from './value.js';

export const PROFILE_FORMAT = 1;

export type Weights = Record<string, number>;
export type Encodings = Partial<Record<Encodable, Weights>>;

/** A whole number, or any other text. */
export type Seed = number | string;

/** A profile with `extends`, defaults and the command's options applied. */
export interface Profile {
  format: typeof PROFILE_FORMAT;
  name: string;
  seed: Seed;
  count: number;
  /** The weight of each of the recipe's models, in their order. */
  modelWeights: number[];
  platforms: string[];
  /** A kind of element that is left out takes each platform's own weights. */
  encodings: Encodings;
  /** For pdf-scan. It takes the place of a model's own, key by key. */
  scan?: Values<Scan>;
}

/** All that decides a corpus's bytes. The models hold the profile's distributions in place of their own. */
export interface Recipe {
  profile: Profile;
  models: Model[];
  /** Where each of the user's own files is on this machine, by its SHA-256. No path reaches the output. */
  paths?: Record<string, string>;
}

export const seed = z.preprocess(
  (input) => (typeof input === 'number' ? String(input) : input),
  z
    .string(expected('a number or a word'))
    .min(1, 'the seed is empty')
    .meta({ type: ['string', 'number'] })
    .transform((text): Seed => (/^(0|-?[1-9]\d{0,14})$/.test(text) ? Number(text) : text)),
);

export const count = number(1, LIMITS.documents, 1);

export function platformList({ platforms }: Vocabulary) {
  return list(named('platform', platforms), 'platforms').superRefine((names, context) => {
    const again = names.findIndex((name, index) => names.indexOf(name) < index);
    if (again >= 0)
      context.addIssue({ code: 'custom', path: [again], message: `"${names[again]}" is listed twice` });
  });
}

function encodings(vocabulary: Vocabulary) {
  const weights = (kind: Encodable) => {
    const shape = Object.fromEntries(vocabulary.encodings[kind].map((name) => [name, weight.optional()]));
    return mapping(shape, `${kind} encoding`)
      .refine((given) => someWeight(Object.values(given)), ALL_ZERO)
      .optional();
  };
  return mapping(Object.fromEntries(ENCODABLE.map((kind) => [kind, weights(kind)]))) as z.ZodType<Encodings>;
}

/** A profile as a user writes it. */
export function profileSchema(vocabulary: Vocabulary) {
  return mapping({
    format: formatVersion(PROFILE_FORMAT).optional(),
    name: identifier.optional(),
    description: typed.optional(),
    extends: typed.optional(),
    seed: seed.optional(),
    count: count.optional(),
    models: oneOf<string[] | Weights>('a list of models, or models with weights', {
      list: list(typed, 'models'),
      mapping: z.record(z.string(), weight).refine((given) => someWeight(Object.values(given)), ALL_ZERO),
    }).optional(),
    platforms: platformList(vocabulary).optional(),
    scan: scanSchema.optional(),
    encodings: encodings(vocabulary).optional(),
    fonts: fontChoices.optional(),
    distributions: distributions.optional(),
  });
}

/** A profile as a manifest holds it. */
export function resolvedProfileSchema(vocabulary: Vocabulary): z.ZodType<Profile> {
  return mapping({
    format: formatVersion(PROFILE_FORMAT),
    name: identifier,
    seed,
    count,
    modelWeights: list(weight, 'weights').refine(someWeight, ALL_ZERO),
    platforms: platformList(vocabulary),
    encodings: encodings(vocabulary),
    scan: scanSchema.optional(),
  }) as z.ZodType<Profile>;
}

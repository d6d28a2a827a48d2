import { z } from 'zod';
import type { Vocabulary } from './model.js';
import { count, platformList, type Recipe, resolvedProfileSchema, seed } from './profile.js';
import { formatVersion, list, mapping, named, typed } from './schema.js';

export const CORPUS_FORMAT = 1;

/** `manifest.json`: all that a rebuild needs. */
export interface Manifest extends Recipe {
  format: typeof CORPUS_FORMAT;
  /** The version that wrote the corpus. Another version may give other bytes. */
  truthpress: string;
}

/** The models are checked one by one, as a user's are. */
export function manifestSchema(vocabulary: Vocabulary) {
  return mapping({
    format: formatVersion(CORPUS_FORMAT),
    truthpress: typed,
    profile: resolvedProfileSchema(vocabulary),
    models: list(z.record(z.string(), z.unknown()), 'models'),
  }).refine(({ profile, models }) => profile.modelWeights.length === models.length, {
    path: ['models'],
    error: 'the profile has one weight for each model, and these do not match',
  });
}

/**
 * What the commands that read a corpus need of its manifest. The rest is not checked against today's rules,
 * since another version may have written it: the corpus's hashes vouch for it.
 */
export function storedManifestSchema(vocabulary: Vocabulary) {
  const planned = z.object({ platform: named('platform', vocabulary.platforms), feature: typed.optional() });
  return z.object({
    format: formatVersion(CORPUS_FORMAT),
    truthpress: typed,
    profile: z.object({
      name: typed,
      seed,
      count,
      platforms: platformList(vocabulary),
      plan: z.object({ documents: z.array(planned) }).optional(),
    }),
    models: z.array(z.record(z.string(), z.unknown())),
  });
}

const hashed = z.object({ path: z.string(), sha256: z.string() });

/** A row of `index.jsonl`. */
export const indexRowSchema = z.object({
  ...hashed.shape,
  platform: z.string(),
  truth: hashed,
  meta: hashed,
  /** An index from 0.1.0 lacks it. */
  manifest: hashed.optional(),
});

export type IndexRow = z.infer<typeof indexRowSchema>;

import { z } from 'zod';
import type { Vocabulary } from './model.js';
import { type Recipe, resolvedProfileSchema } from './profile.js';
import { formatVersion, list, mapping, typed } from './schema.js';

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

const hashed = z.object({ path: z.string(), sha256: z.string() });

/** A row of `index.jsonl`. */
export const indexRowSchema = z.object({
  ...hashed.shape,
  platform: z.string(),
  truth: hashed,
  meta: hashed,
});

export type IndexRow = z.infer<typeof indexRowSchema>;

// What a manifest says of the user's modules: enough to read their corpus without running them.
import { z } from 'zod';
import type { Vocabulary } from './model.js';
import { expected, mapping, named, typed } from './schema.js';

export const OWN_KINDS = ['paragraph', 'table'] as const;

export const ownName = z
  .string(expected('a name'))
  .regex(/^[A-Za-z][\w-]{0,63}$/, expected('a name of letters, digits and hyphens'));

export const moduleSchema = mapping({
  /** The file's name, without its folder. */
  file: typed,
  sha256: z.string().regex(/^[0-9a-f]{64}$/, expected('a SHA-256')),
  transformations: z.array(ownName),
  distributions: z.array(ownName),
  /** The kind of element that each is for. */
  features: z.record(ownName, named('kind of element', OWN_KINDS)),
});

export type ModuleEntry = z.infer<typeof moduleSchema>;

/** The modules of a manifest that has not been checked yet. Its check needs their names, and reports their faults. */
export function modulesIn(manifest: unknown): ModuleEntry[] {
  const schema = z.object({ profile: z.object({ modules: z.array(moduleSchema) }) });
  return schema.safeParse(manifest).data?.profile.modules ?? [];
}

export function withModules(base: Vocabulary, modules: readonly ModuleEntry[] = []): Vocabulary {
  if (modules.length === 0) return base;
  const own = modules.flatMap(({ features }) => Object.entries(features));
  const encodings = { ...base.encodings };
  for (const [name, kind] of own) encodings[kind] = [...encodings[kind], name];
  return {
    ...base,
    encodings,
    features: [...base.features, ...own.map(([name]) => name)],
    transformations: modules.flatMap(({ transformations }) => transformations),
  };
}

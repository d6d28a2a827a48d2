// A profile's file, with those that it extends → a Recipe.

import { dirname, isAbsolute, join } from 'node:path';
import { z } from 'zod';
import { InputError, type Place, unknownName } from '../model/errors.js';
import type { FontChoices } from '../model/fonts.js';
import { LIMITS } from '../model/limits.js';
import { type ModuleEntry, withModules } from '../model/modules.js';
import { modulePaths, PROFILE_FORMAT, profileSchema, type Recipe } from '../model/profile.js';
import { typed } from '../model/schema.js';
import { DEFAULT_PLATFORMS, VOCABULARY } from '../platform/platforms.js';
import { checkDistributions, distributionsOf, resolveModel } from './model.js';
import type { NamedModule } from './modules.js';
import { locateFonts } from './own-fonts.js';
import { findFile, nameFromPath, realPath } from './reference.js';
import { check, locate, placeOf } from './tree.js';
import { type Root, readYaml } from './yaml.js';

const DEFAULTS = { seed: 1, count: 10, models: ['report'] };

/** The profile first, then the one that it extends, and so on. */
function lineage<Given extends { extends?: string }>(
  firstPath: string,
  firstRoot: Root,
  schema: z.ZodType<Given>,
) {
  const line = [];
  for (let [path, root] = [firstPath, firstRoot]; ; ) {
    if ('body' in root) {
      throw new InputError(
        'this is a model, not a profile: press it with "truthpress render"',
        locate(root, ['body'], true),
      );
    }
    const given = check(root, schema);
    line.push({ path, root, given });
    if (given.extends === undefined) return line;
    const from: Place | undefined = locate(root, ['extends']);
    path = findFile('profile', given.extends, from);
    const real = realPath(path);
    if (line.some((each) => realPath(each.path) === real)) {
      throw new InputError(
        `"extends" makes a cycle: ${[...line.map((each) => each.path), path].join(' → ')}`,
        from,
      );
    }
    root = readYaml(path, LIMITS.profileBytes, from);
  }
}

/** The modules of a profile and of those that it extends. They have to be loaded before the rest can be checked. */
export function modulesNamed(path: string, root: Root): NamedModule[] {
  return lineage(path, root, z.object({ extends: typed.optional(), modules: modulePaths }))
    .toReversed()
    .flatMap((each) =>
      (each.given.modules ?? []).map((name, index) => {
        const written = name.replaceAll('\\', '/');
        return {
          path: isAbsolute(written) ? written : join(dirname(each.path), written),
          from: locate(each.root, ['modules', index]),
        };
      }),
    );
}

export function resolveProfile(path: string, root: Root, modules: ModuleEntry[] = []): Recipe {
  const [unloaded] = modules.length === 0 ? modulesNamed(path, root) : [];
  if (unloaded)
    throw new InputError('only "generate" and openProfile load the modules of a profile', unloaded.from);
  const line = lineage(
    path,
    root,
    profileSchema({ transformations: [], ...withModules(VOCABULARY, modules) }),
  );
  const nearest = (key: keyof (typeof line)[number]['given']) =>
    line.find(({ given }) => given[key] !== undefined);
  const furthestFirst = line.toReversed();
  const overrides = new Map(furthestFirst.flatMap((each) => [...distributionsOf(each.root)]));

  for (const key of nearest('coverage')
    ? (['count', 'models', 'encodings', 'distributions', 'fonts'] as const)
    : []) {
    const stray = nearest(key);
    if (stray)
      throw new InputError(
        `a coverage chooses its own documents, so it takes no "${key}"`,
        locate(stray.root, [key], true),
      );
  }

  if (nearest('coverage') && modules.length > 0)
    throw new InputError(
      'a coverage is of the built-in features, so it takes no modules',
      locate(root, ['modules'], true),
    );
  for (const { given } of line) checkDistributions({ scan: given.scan }, modules);

  const paths: Record<string, string> = {};
  const fonts: FontChoices = {};
  for (const { path: file, given } of line) {
    const fresh = Object.entries(given.fonts ?? {}).filter(([font]) => !(font in fonts));
    Object.assign(fonts, locateFonts(Object.fromEntries(fresh), file, paths));
  }

  const listing = nearest('models');
  const listed = listing?.given.models ?? DEFAULTS.models;
  const references = Array.isArray(listed)
    ? listed.map((reference, index) => ({ reference, weight: 1, key: index }))
    : Object.entries(listed).map(([reference, weight]) => ({ reference, weight, key: reference }));
  const resolved = references.map(({ reference, key }) => {
    const from = listing && locate(listing.root, ['models', key], true);
    const file = findFile('model', reference, from);
    return resolveModel(readYaml(file, LIMITS.modelBytes, from), {
      file,
      defaultName: nameFromPath(file),
      distributions: overrides,
      fonts,
      modules,
      paths,
    });
  });

  // An inherited distribution may be meant for other models. One that stands beside these is a slip.
  const used = [...new Set(resolved.flatMap((each) => [...each.used]))];
  for (const each of line.slice(0, listing ? line.indexOf(listing) + 1 : undefined)) {
    for (const [name, { entry }] of distributionsOf(each.root)) {
      if (used.includes(name)) continue;
      const cause = `${unknownName('distribution', name, used)} No model of this profile has {use: ${name}}.`;
      throw new InputError(cause, placeOf(entry.key ?? entry.value));
    }
  }

  return {
    profile: {
      format: PROFILE_FORMAT,
      name: line[0]?.given.name ?? nameFromPath(path),
      seed: nearest('seed')?.given.seed ?? DEFAULTS.seed,
      count: nearest('count')?.given.count ?? DEFAULTS.count,
      modelWeights: references.map(({ weight }) => weight),
      platforms: nearest('platforms')?.given.platforms ?? [...DEFAULT_PLATFORMS],
      encodings: Object.assign({}, ...furthestFirst.map(({ given }) => given.encodings)),
      ...(nearest('scan') && { scan: Object.assign({}, ...furthestFirst.map(({ given }) => given.scan)) }),
      features: nearest('features') && Object.assign({}, ...furthestFirst.map(({ given }) => given.features)),
      coverage: nearest('coverage')?.given.coverage,
      modules: modules.length > 0 ? modules : undefined,
      transformations: nearest('transformations')?.given.transformations,
    },
    models: resolved.map(({ model }) => model),
    paths,
  };
}

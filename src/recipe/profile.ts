// A profile's file, with those that it extends → a Recipe.
import { realpathSync } from 'node:fs';
import { InputError, type Place, unknownName } from '../model/errors.js';
import type { FontChoices } from '../model/fonts.js';
import { LIMITS } from '../model/limits.js';
import { PROFILE_FORMAT, profileSchema, type Recipe } from '../model/profile.js';
import { DEFAULT_PLATFORMS, VOCABULARY } from '../platform/platforms.js';
import { distributionsOf, resolveModel } from './model.js';
import { locateFonts } from './own-fonts.js';
import { findFile, nameFromPath } from './reference.js';
import { check, locate, placeOf } from './tree.js';
import { type Root, readYaml } from './yaml.js';

const schema = profileSchema(VOCABULARY);

const DEFAULTS = { seed: 1, count: 10, models: ['report'] };

/** The profile first, then the one that it extends, and so on. */
function lineage(firstPath: string, firstRoot: Root) {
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
    const real = realpathSync(path);
    if (line.some((each) => realpathSync(each.path) === real)) {
      throw new InputError(
        `"extends" makes a cycle: ${[...line.map((each) => each.path), path].join(' → ')}`,
        from,
      );
    }
    root = readYaml(path, LIMITS.profileBytes, from);
  }
}

export function resolveProfile(path: string, root: Root): Recipe {
  const line = lineage(path, root);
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
    },
    models: resolved.map(({ model }) => model),
    paths,
  };
}

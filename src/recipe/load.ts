// Loads a profile, a manifest or a model as a fully checked Recipe. Nothing here runs a user's module; open.ts does that.
//
// The work is in the folders beside this file. yaml/ reads a file, resolve/ merges it with what it extends and names,
// checks/ finds what its schema cannot, and coverage/ plans the documents of a profile that has a `coverage`.

import type { z } from 'zod';
import { ErrorLog, InputError } from '../base/errors.js';
import { LIMITS } from '../base/limits.js';
import { DEFAULT_PLATFORMS } from '../formats/platforms.js';
import { ALL_PLAIN, VOCABULARY } from '../formats/vocabulary.js';
import { extendVocabulary } from '../model/modules.js';
import {
  createPlatformListSchema,
  createResolvedProfileSchema,
  documentCountSchema,
  PROFILE_FORMAT,
  type Recipe,
  type ResolvedProfile,
  seedSchema,
} from '../model/profile.js';
import { findFirstFault } from '../model/schema.js';
import { checkModelsFitPlatforms, removeUnusablePdfHabits } from './capabilities/models.js';
import { applyCoveragePlan } from './coverage/plan.js';
import { FontPackageNeeds } from './fonts/package-needs.js';
import { narrowToPlatforms } from './group-platforms.js';
import { isMarkdownPath } from './markdown/model.js';
import type { LoadedModules } from './modules/load.js';
import { deriveNameFromPath, findRecipeFile } from './resolve/find-file.js';
import { resolveManifest } from './resolve/manifest.js';
import { type ModelResolution, resolveModel } from './resolve/model.js';
import { readModelFile } from './resolve/model-inheritance.js';
import { resolveProfile } from './resolve/profile.js';
import { readYaml } from './yaml/read.js';
import { locatePath, type YamlMapping } from './yaml/tree.js';

/** Settings that take the place of a profile's own. */
export interface Overrides {
  count?: number | string;
  seed?: number | string;
  platforms?: string[];
}

/** A file without a `body` that has one of these keys is a profile. */
const PROFILE_KEYS = ['models', 'groups', 'extends', 'platforms'];

function parseOption<Value>(name: string, schema: z.ZodType<Value>, value: unknown): Value | undefined {
  if (value === undefined) return undefined;
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw new InputError(`--${name}: ${findFirstFault(result.error.issues).message}`);
}

/** The platforms are final after this, so it also checks that they can hold what the models may draw. */
function applyOverrides({ profile, ...rest }: Recipe, overrides: Overrides): Recipe {
  const platforms =
    parseOption('platform', createPlatformListSchema(VOCABULARY), overrides.platforms) ?? profile.platforms;
  // The platforms take a fixed order, so that listing them in another does not make another recipe.
  const orderedPlatforms = VOCABULARY.platforms.filter((name) => platforms.includes(name));
  const recipe = {
    profile: {
      ...narrowToPlatforms(profile, orderedPlatforms),
      seed: parseOption('seed', seedSchema, overrides.seed) ?? profile.seed,
      count: parseOption('count', documentCountSchema, overrides.count) ?? profile.count,
    },
    ...rest,
  };
  checkModelsFitPlatforms(recipe);
  return recipe;
}

/** Puts the profile's keys in the order that they have when a manifest is read back. A corpus's bytes depend on it. */
function orderProfileKeys({ profile, ...rest }: Recipe): Recipe {
  const ordered = createResolvedProfileSchema(extendVocabulary(VOCABULARY, profile.modules)).parse(profile, {
    jitless: true,
  });
  // Parsing made copies of the scan's values. Only the originals know where they were written, which errors need.
  if (ordered.scan) Object.assign(ordered.scan, profile.scan);
  return { profile: ordered, ...rest };
}

/** A manifest holds its models, so it may be as large as a model. */
export function readProfile(path: string): YamlMapping {
  if (isMarkdownPath(path))
    throw new InputError(
      `${path} is Markdown, not a profile: press it with "truthpress render", or list it under "models"`,
    );
  return readYaml(path, path.endsWith('manifest.json') ? LIMITS.modelBytes : LIMITS.profileBytes);
}

/** Makes the recipe of a profile or a manifest that has been read, and whose modules have been loaded. */
export function createRecipeFromProfile(
  root: YamlMapping,
  path: string,
  overrides: Overrides,
  modules?: LoadedModules,
): Recipe {
  const isManifest = 'truthpress' in root;
  const resolved = isManifest ? resolveManifest(path, root) : resolveProfile(path, root, modules?.entries);
  const recipe = applyOverrides({ ...resolved, code: modules?.code }, overrides);
  if (overrides.platforms) removeUnusablePdfHabits(recipe);
  // A manifest has its coverage plan in it already, which holds as long as nothing is overridden.
  const hasOverrides = Object.values(overrides).some((value) => value !== undefined);
  if (resolved.profile.plan && !hasOverrides) return recipe;
  const maxDocuments = overrides.count === undefined ? undefined : recipe.profile.count;
  return orderProfileKeys(applyCoveragePlan(recipe, maxDocuments));
}

/** Makes the recipe of a model that has been read. The files that it names are looked for from `path`. */
export function createRecipeFromModel(
  root: YamlMapping,
  path: string,
  overrides: Overrides = {},
  loadedModules?: LoadedModules,
): Recipe {
  const profileKey = 'body' in root ? undefined : PROFILE_KEYS.find((key) => key in root);
  if (profileKey) {
    const cause = 'this is a profile, not a model: run it with "truthpress generate"';
    throw new InputError(cause, locatePath(root, [profileKey], 'key'));
  }
  const filePaths = {};
  const modules = loadedModules?.entries.length ? loadedModules.entries : undefined;
  const packageNeeds = new FontPackageNeeds(filePaths);
  const context = { path, defaultName: deriveNameFromPath(path), modules, filePaths, packageNeeds };
  const errors = new ErrorLog();
  const resolution = errors.attempt(() => resolveModel(root, context));
  packageNeeds.logMissing(errors);
  errors.throwIfAny();
  const { model } = resolution as ModelResolution;
  const profile: ResolvedProfile = {
    format: PROFILE_FORMAT,
    name: model.name,
    seed: 1,
    count: 1,
    modelWeights: [1],
    platforms: model.platform ? [model.platform] : [...DEFAULT_PLATFORMS],
    ...packageNeeds.describe(),
    encodings: ALL_PLAIN,
    modules,
  };
  const recipe = { profile, models: [model], paths: filePaths, code: loadedModules?.code };
  return orderProfileKeys(applyOverrides(recipe, overrides));
}

/** Reads a profile, by a built-in's name or a path, or the `manifest.json` of a corpus to be rebuilt. It runs no module. */
export function loadProfile(reference: string, overrides: Overrides = {}): Recipe {
  const path = findRecipeFile('profile', reference);
  return createRecipeFromProfile(readProfile(path), path, overrides);
}

/** Reads a model, a Document or a Variant as a recipe for one document. It has only the encodings that the model names. */
export function loadModel(reference: string, overrides: Overrides = {}): Recipe {
  const path = findRecipeFile('model', reference);
  return createRecipeFromModel(readModelFile(path), path, overrides);
}

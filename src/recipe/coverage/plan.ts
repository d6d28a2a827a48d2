// Turns a recipe that asks for a coverage into one that has a model and a platform for each of its documents.
import { InputError } from '../../base/errors.js';
import { ALL_PLAIN, VOCABULARY } from '../../formats/vocabulary.js';
import { createModelSchema, type ResolvedModel } from '../../model/model.js';
import type { Recipe } from '../../model/profile.js';
import { findSeparatePackage } from '../fonts/bundled.js';
import { bundledFonts } from '../fonts/faces.js';
import { describeMissingFonts, findPackageFolder } from '../fonts/packages.js';
import { expandPairPlan, findStoredPlan } from './pair-plan.js';
import { planEach } from './plan-each.js';
import { planPairs } from './plan-pairs.js';
import { findCoverageScope } from './scope.js';

/** The plan lays its samples out, and would stop at the first font that is missing. This names them all. */
function requireFontPackages(profile: Recipe['profile']): void {
  const needed = findCoverageScope(profile).features.flatMap(
    ({ coverage }) => (coverage?.script && findSeparatePackage(coverage.script)) ?? [],
  );
  const missing = [...new Set(needed)].filter((specifier) => !findPackageFolder(specifier));
  if (missing.length > 0) throw new InputError(describeMissingFonts(missing));
}

/** A recipe without a coverage is returned as it is. `maxDocuments` cuts the plan short. */
export function applyCoveragePlan(recipe: Recipe, maxDocuments = Infinity): Recipe {
  const { profile } = recipe;
  if (!profile.coverage) return recipe;
  requireFontPackages(profile);
  const { models: allModels, ...plan } =
    profile.coverage === 'each'
      ? planEach(profile, bundledFonts)
      : expandPairPlan(findStoredPlan(profile) ?? planPairs(profile, bundledFonts));
  if (allModels.length === 0)
    throw new InputError(
      `there is nothing to cover: ${profile.platforms.join(', ')} can write too few of these features`,
    );
  const schema = createModelSchema(VOCABULARY);
  // Parsing puts the keys in the schema's order, which is the order that they have when a manifest is read back.
  const models = allModels.slice(0, maxDocuments).map((model) => schema.parse(model) as ResolvedModel);
  return {
    ...recipe,
    profile: {
      ...profile,
      count: models.length,
      modelWeights: models.map(() => 1),
      encodings: ALL_PLAIN,
      plan: { ...plan, documents: plan.documents.slice(0, maxDocuments) },
    },
    models,
  };
}

// The plan of `coverage: pairs` in a short form, which names features in place of holding their samples. Planning takes
// as long as writing the files, so the plan of the built-in profile `pairwise` is stored with the package.
import { readFileSync } from 'node:fs';
import { sha256 } from '../../base/hash.js';
import { PAIRWISE_PLAN_PATH } from '../../base/package.js';
import { getFeatureSample, type SampleWithFeatures } from '../../engine/compose/samples.js';
import { CATALOGUE } from '../../formats/features.js';
import type { Feature } from '../../model/feature.js';
import type { ResolvedModel } from '../../model/model.js';
import type { CoveragePlan, ResolvedProfile } from '../../model/profile.js';
import { findCoverageScope } from './scope.js';
import { createSampleModel } from './trial-layout.js';

/** The names of a sample's features, with spaces between them, and the index of the one whose sample it is. */
type NamedSample = [featureNames: string, ownerIndex: number];

export interface PairPlan extends CoveragePlan {
  /** A hash of all in the profile that the plan depends on. */
  key: string;
  /** The samples of each document. */
  samples: NamedSample[][];
}

export function hashPlanInputs(profile: ResolvedProfile): string {
  const { features, platforms } = findCoverageScope(profile);
  const names = [features, platforms].map((list) => list.map(({ name }) => name));
  return sha256(JSON.stringify([profile.seed, ...names]));
}

export function nameSample({ sample, features }: SampleWithFeatures): NamedSample {
  const ownerIndex = features.map(getFeatureSample).findIndex(({ body }) => body === sample.body);
  return [features.map(({ name }) => name).join(' '), ownerIndex];
}

function findSample([featureNames, ownerIndex]: NamedSample): SampleWithFeatures {
  const features = featureNames.split(' ').map((name) => CATALOGUE.get(name) as Feature);
  return { sample: getFeatureSample(features[ownerIndex] as Feature), features };
}

export function createPairsModel(inserts: SampleWithFeatures[]): ResolvedModel {
  return createSampleModel('pairs', inserts);
}

export function expandPairPlan({
  key,
  samples,
  ...plan
}: PairPlan): CoveragePlan & { models: ResolvedModel[] } {
  return { ...plan, models: samples.map((named) => createPairsModel(named.map(findSample))) };
}

/** The stored plan, if it is that of this profile. A test keeps it equal to what the planner makes. */
export function findStoredPlan(profile: ResolvedProfile): PairPlan | undefined {
  const plan: PairPlan = JSON.parse(readFileSync(PAIRWISE_PLAN_PATH, 'utf8'));
  return plan.key === hashPlanInputs(profile) ? plan : undefined;
}

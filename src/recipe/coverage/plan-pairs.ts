// Plans `coverage: pairs`, which is a few documents that together cover every feasible pair of features. Each document
// is built around a pair that is still uncovered. It is then laid out, so that only the features it really has count.
import { InputError } from '../../base/errors.js';
import type { SampleWithFeatures } from '../../engine/compose/samples.js';
import { isShutOutBy } from '../../engine/specialise/script-support.js';
import { type Feature, findClash, isOffered } from '../../model/feature.js';
import type { Fonts } from '../../model/fonts.js';
import type { Platform } from '../../model/platform.js';
import type { PlannedDocument, ResolvedProfile } from '../../model/profile.js';
import type { Truth } from '../../model/truth.js';
import { chooseExtraSamples, createSoloInsert, type UncoveredPairs } from './extra-samples.js';
import {
  coversPair,
  type FeaturePair,
  isDocumentFeature,
  listCoveredPairs,
  listPairs,
  namePair,
} from './feature-pairs.js';
import { createPairsModel, hashPlanInputs, nameSample, type PairPlan } from './pair-plan.js';
import { SampleTester } from './sample-tester.js';
import { findCoverageScope, listPlatformsOffering } from './scope.js';
import { buildTrialTruth, layOutTrial } from './trial-layout.js';

/** The pair that a document is built around, and the platform that the document is for. */
interface Goal {
  name: string;
  pair: FeaturePair;
  platform: Platform;
}

/** A possible document that is known to cover its goal. */
interface Candidate {
  inserts: SampleWithFeatures[];
  truth: Truth;
}

/** Whether an element can have two features may depend on its words. Each copy of a sample has different words. */
const SAMPLE_COPIES = 12;

function hasTruthWithoutLines(pair: FeaturePair): boolean {
  return pair.some(({ truth }) => truth?.hasNoLines);
}

/**
 * Pairs of a lower rank are planned first. A truth without lines checks less, so the pairs that cause one come last,
 * after all others have been covered in documents with lines. Document features leave the least freedom, so they lead.
 */
function rankPair(pair: FeaturePair): number {
  const penalty = hasTruthWithoutLines(pair) ? pair.length + 1 : 0;
  return penalty - pair.filter(isDocumentFeature).length;
}

function findScriptConflict({ coverage }: Feature, other: Feature): string | undefined {
  return coverage?.script && isShutOutBy(coverage.script, other)
    ? 'one needs a script that the other is not offered for'
    : undefined;
}

function findReasonAgainst([first, second]: FeaturePair): string | undefined {
  return (
    first.coverage?.rulesOut?.[second.name] ??
    second.coverage?.rulesOut?.[first.name] ??
    findClash(first, second) ??
    findScriptConflict(first, second) ??
    findScriptConflict(second, first)
  );
}

function splitInHalf<Item>(items: Item[]): Item[][] {
  const middle = Math.ceil(items.length / 2);
  return [items.slice(0, middle), items.slice(middle)];
}

class PairPlanner {
  readonly #documents: PlannedDocument[] = [];
  readonly #samples: PairPlan['samples'] = [];
  readonly #nestedPairs = new Set<string>();
  /** The pairs that are uncovered and have not been a goal yet, by name. */
  readonly #pending = new Map<string, FeaturePair>();
  /** The pairs that no small document could cover. A larger document may still do so. */
  readonly #failed = new Map<string, FeaturePair>();
  readonly #platforms: Platform[];
  readonly #tester: SampleTester;
  readonly #seed: ResolvedProfile['seed'];
  readonly #fonts: Fonts;

  constructor(profile: ResolvedProfile, fonts: Fonts) {
    const { features, platforms } = findCoverageScope(profile);
    this.#platforms = platforms;
    this.#tester = new SampleTester(profile.seed, fonts);
    this.#seed = profile.seed;
    this.#fonts = fonts;
    const pairs = listPairs(features).filter((pair) => listPlatformsOffering(platforms, pair).length > 0);
    for (const pair of pairs.sort((a, b) => rankPair(a) - rankPair(b))) {
      const name = namePair(pair[0].name, pair[1].name);
      if (this.#canNest(pair)) this.#nestedPairs.add(name);
      this.#pending.set(name, pair);
    }
  }

  #canNest(pair: FeaturePair): boolean {
    if (pair.some(isDocumentFeature) || findReasonAgainst(pair)) return false;
    const platform = listPlatformsOffering(this.#platforms, pair)[0] as Platform;
    return this.#tester.findCommonSample(pair, platform) !== undefined;
  }

  /** Lays out a document of these samples, and returns it if it covers the goal. */
  #tryDocument({ pair, platform }: Goal, inserts: SampleWithFeatures[]): Candidate | undefined {
    const model = createPairsModel(inserts);
    try {
      const trial = layOutTrial(model, this.#seed, this.#documents.length, this.#fonts);
      const truth = buildTrialTruth(trial, platform);
      return coversPair(truth, pair, this.#nestedPairs) ? { inserts, truth } : undefined;
    } catch (error) {
      // One sample's page or columns may be too narrow for another sample.
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }

  #findSmallestDocument(goal: Goal): Candidate | undefined {
    const { name, pair, platform } = goal;
    if (pair.every(isDocumentFeature) && findClash(...pair)) return undefined;
    const sample = this.#nestedPairs.has(name) && this.#tester.findCommonSample(pair, platform);
    if (sample) {
      const copySample = (length: number) => Array.from({ length }, () => ({ sample, features: pair }));
      return this.#tryDocument(goal, copySample(1)) ?? this.#tryDocument(goal, copySample(SAMPLE_COPIES));
    }
    const documentFeatureFirst = pair.toSorted(
      (a, b) => Number(isDocumentFeature(b)) - Number(isDocumentFeature(a)),
    );
    const inserts = documentFeatureFirst.map(createSoloInsert);
    return this.#tryDocument(goal, inserts) ?? this.#tryDocument(goal, inserts.toReversed());
  }

  /** Drops the extra samples that spoil the goal by themselves. That takes far smaller trials than to add them in turn. */
  #dropSpoilers(goal: Goal, smallest: Candidate, extras: SampleWithFeatures[]): SampleWithFeatures[] {
    if (extras.length <= 1) return [];
    return splitInHalf(extras).flatMap((half) =>
      this.#tryDocument(goal, [...smallest.inserts, ...half])
        ? half
        : this.#dropSpoilers(goal, smallest, half),
    );
  }

  /** Adds every extra sample that leaves the goal covered. The samples that spoil it are found by bisection. */
  #addSamples(goal: Goal, candidate: Candidate, extras: SampleWithFeatures[]): Candidate {
    if (extras.length === 0) return candidate;
    const withAllExtras = this.#tryDocument(goal, [...candidate.inserts, ...extras]);
    if (withAllExtras) return withAllExtras;
    if (extras.length === 1) return candidate;
    return splitInHalf(extras).reduce((grown, half) => this.#addSamples(goal, grown, half), candidate);
  }

  /** The pending pairs that the goal's document may also cover. None may take away lines that the goal leaves it. */
  #listCompanionPairs(goal: Goal): UncoveredPairs {
    const uncovered: UncoveredPairs = { nested: [], loose: [] };
    const needsLines = !hasTruthWithoutLines(goal.pair);
    for (const [name, pair] of this.#pending) {
      if (!pair.every((feature) => isOffered(feature, goal.platform))) continue;
      if (needsLines && hasTruthWithoutLines(pair)) continue;
      uncovered[this.#nestedPairs.has(name) ? 'nested' : 'loose'].push(pair);
    }
    return uncovered;
  }

  /** Adds a document that covers the goal to the plan, and returns whether there is one. */
  #planDocument(goal: Goal): boolean {
    const smallest = this.#findSmallestDocument(goal);
    if (!smallest) return false;
    const companions = this.#listCompanionPairs(goal);
    const extras = chooseExtraSamples(smallest.inserts, companions, this.#tester, goal.platform);
    const { inserts, truth } =
      this.#tryDocument(goal, [...smallest.inserts, ...extras]) ??
      this.#addSamples(goal, smallest, this.#dropSpoilers(goal, smallest, extras));
    for (const name of listCoveredPairs(truth, this.#nestedPairs)) {
      this.#pending.delete(name);
      this.#failed.delete(name);
    }
    this.#samples.push(inserts.map(nameSample));
    this.#documents.push({ platform: goal.platform.name });
    return true;
  }

  /** A failed pair that no feature gives a reason against stays feasible, and the summary reports it as missing. */
  #groupImpossiblePairs(): Record<string, string[]> {
    const namesByReason: Record<string, string[]> = {};
    for (const [name, pair] of this.#failed) {
      const reason = findReasonAgainst(pair);
      if (reason) namesByReason[reason] = [...(namesByReason[reason] ?? []), name];
    }
    return namesByReason;
  }

  plan(): Omit<PairPlan, 'key'> {
    // Each document deletes the pairs that it covers from the map, so the loop skips them.
    for (const [name, pair] of this.#pending) {
      // The platforms take turns.
      const platforms = listPlatformsOffering(this.#platforms, pair);
      const platform = platforms[this.#documents.length % platforms.length] as Platform;
      if (!this.#planDocument({ name, pair, platform })) this.#failed.set(name, pair);
      this.#pending.delete(name);
    }
    return {
      documents: this.#documents,
      nested: [...this.#nestedPairs],
      impossible: this.#groupImpossiblePairs(),
      samples: this.#samples,
    };
  }
}

export function planPairs(profile: ResolvedProfile, fonts: Fonts): PairPlan {
  return { key: hashPlanInputs(profile), ...new PairPlanner(profile, fonts).plan() };
}

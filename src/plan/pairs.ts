// Few documents in which every feasible pair of features meets. Each is built greedily round a pair
// that has not met yet, and then laid out, so that only what it really carries counts.
import { clashOf, type Feature, isOffered } from '../features/feature.js';
import { type Insert, sampleOf, withSamples } from '../features/samples.js';
import type { Fonts } from '../layout/fonts.js';
import { InputError } from '../model/errors.js';
import type { Model } from '../model/model.js';
import { sum } from '../model/numbers.js';
import type { Plan, Planned, Profile } from '../model/profile.js';
import type { Platform } from '../platform/platforms.js';
import { pairOf, pairsAmong, pairsIn } from './meeting.js';
import { Nests } from './nests.js';
import { closed, laidOut, opening, scopeOf, sharedPlatforms } from './trial.js';

type Pair = [Feature, Feature];

/** Beyond this, a failure would be hard to read. */
const MOST_INSERTS = 80;

const nameOf = (a: Feature, b: Feature) => pairOf(a.name, b.name);
const isWhole = ({ kind }: Feature) => kind === 'document';
const alone = (feature: Feature): Insert => ({ sample: sampleOf(feature), features: [feature] });

/** Yields the fitting candidate that gains most, again and again. Gains are taken anew after each. */
function* greedily(
  candidates: readonly Feature[],
  gainOf: (candidate: Feature) => number,
  fits: (candidate: Feature) => boolean,
): Generator<Feature> {
  for (let left = [...candidates]; ; ) {
    const ranked = left
      .map((candidate) => ({ candidate, gain: gainOf(candidate) }))
      .filter(({ gain }) => gain > 0)
      .sort((a, b) => b.gain - a.gain);
    const best = ranked.find(({ candidate }) => fits(candidate))?.candidate;
    if (!best) return;
    yield best;
    left = left.filter((candidate) => candidate !== best);
  }
}

class Planner {
  readonly documents: Planned[] = [];
  readonly models: Model[] = [];
  readonly nested = new Set<string>();
  readonly impossible: Record<string, string[]> = {};
  readonly #open = new Map<string, Pair>();
  readonly #scope: ReturnType<typeof scopeOf>;
  readonly #nests: Nests;
  readonly #seed: Profile['seed'];
  readonly #fonts: Fonts;

  constructor(profile: Profile, fonts: Fonts) {
    this.#scope = scopeOf(profile);
    this.#nests = new Nests(profile.seed, fonts);
    this.#seed = profile.seed;
    this.#fonts = fonts;
    // A truth with no lines checks less, so other pairs are to meet in documents that have them.
    const unplaced = (pair: Pair) => Number(pair.some((feature) => feature.unplaced));
    for (const pair of pairsAmong(this.#scope.features).sort((a, b) => unplaced(a) - unplaced(b))) {
      const [platform] = sharedPlatforms(this.#scope.platforms, ...pair);
      if (platform) this.#open.set(nameOf(...pair), pair);
      if (platform && this.#nests.sampleFor(pair, platform)) this.nested.add(nameOf(...pair));
    }
  }

  #core(pair: Pair, platform: Platform): Insert[] {
    const sample = this.nested.has(nameOf(...pair)) && this.#nests.sampleFor(pair, platform);
    return sample ? [{ sample, features: pair }] : pair.map(alone);
  }

  /** The pair, and as much else that has not met as fits with it. */
  #filled(pair: Pair, platform: Platform): Insert[] {
    const inserts = this.#core(pair, platform);
    const present = new Set(pair);
    const wanted = new Set(this.#open.keys());
    const offered = this.#scope.features.filter(
      (feature) =>
        isOffered(feature, platform) && (!feature.unplaced || pair.some(({ unplaced }) => unplaced)),
    );
    const newTo = (others: Iterable<Feature>, nested: boolean) => (candidate: Feature) =>
      sum(
        [...others]
          .map((other) => nameOf(candidate, other))
          .map((name) => Number(wanted.has(name) && this.nested.has(name) === nested)),
      );
    const agrees = (candidate: Feature) =>
      [...present].every(
        (other) =>
          other === candidate || !(isWhole(other) || isWhole(candidate)) || !clashOf(candidate, other),
      );
    const add = (insert: Insert) => {
      if (!inserts.includes(insert)) inserts.push(insert);
      for (const feature of insert.features) present.add(feature);
      for (const each of pairsAmong(insert.features)) wanted.delete(nameOf(...each));
    };
    for (const insert of inserts) add(insert);

    const absent = (wholes: boolean) =>
      offered.filter((each) => !present.has(each) && isWhole(each) === wholes);
    for (const next of greedily(absent(true), newTo(offered, false), agrees)) add(alone(next));
    const usable = offered.filter((each) => !isWhole(each) && agrees(each));
    for (const [name, seed] of this.#open) {
      if (inserts.length >= MOST_INSERTS) break;
      if (!wanted.has(name) || !this.nested.has(name) || !seed.every((each) => usable.includes(each)))
        continue;
      const sample = this.#nests.sampleFor(seed, platform);
      if (!sample) continue;
      const features = [...seed];
      const fits = (candidate: Feature) => this.#nests.holds(sample, [...features, candidate], platform);
      for (const next of greedily(usable, newTo(features, true), fits)) features.push(next);
      add({ sample, features });
    }
    for (const feature of absent(false))
      if (agrees(feature) && newTo(offered, false)(feature) > 0) add(alone(feature));
    return inserts;
  }

  /** Keeps a document if the pair meets in it. */
  #try(name: string, inserts: Insert[], platform: Platform): boolean {
    const model = closed(withSamples(opening('pairs'), inserts));
    let met: string[];
    try {
      met = pairsIn(
        laidOut(model, this.#seed, this.models.length, this.#fonts).truthOn(platform),
        this.nested,
      );
    } catch (error) {
      // One sample's page or columns may be too narrow for another's.
      if (error instanceof InputError) return false;
      throw error;
    }
    if (!met.includes(name)) return false;
    for (const each of met) this.#open.delete(each);
    this.models.push(model);
    this.documents.push({ platform: platform.name });
    return true;
  }

  run(): void {
    for (const [name, pair] of this.#open) {
      const platforms = sharedPlatforms(this.#scope.platforms, ...pair);
      const platform = platforms[this.models.length % platforms.length] as Platform;
      const clash = pair.every(isWhole) && clashOf(...pair);
      const meets = (inserts: Insert[]) => this.#try(name, inserts, platform);
      if (!clash && (meets(this.#filled(pair, platform)) || meets(this.#core(pair, platform)))) continue;
      this.nested.delete(name);
      if (!clash && (meets(pair.map(alone)) || meets(pair.map(alone).reverse()))) continue;
      const reason = clashOf(...pair) ?? 'what one needs of the document rules the other out';
      this.impossible[reason] = [...(this.impossible[reason] ?? []), name];
      this.#open.delete(name);
    }
  }
}

export function planPairs(profile: Profile, fonts: Fonts): Plan & { models: Model[] } {
  const planner = new Planner(profile, fonts);
  planner.run();
  const { documents, nested, impossible, models } = planner;
  return { documents, nested: [...nested], impossible, models };
}

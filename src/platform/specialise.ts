// Document → Variant: an encoding for each paragraph and table.
import type { Feature } from '../features/feature.js';
import { featureNamed } from '../features/registry.js';
import type { Layout, Placed } from '../layout/placed.js';
import { type Document, type Element, PLAIN, type Variant } from '../model/document.js';
import type { Encodable } from '../model/model.js';
import type { Encodings, Weights } from '../model/profile.js';
import { weightedAt } from '../random/distribution.js';
import type { Random, Streams } from '../random/stream.js';
import { ENCODABLE, type Platform, VOCABULARY } from './platforms.js';

/** The feature of each block that is not written plain. */
export type Choices = ReadonlyMap<Placed, Feature>;

export function mustBeWhole(element: Element): boolean {
  return featureNamed(element.encoding)?.needsOnePage ?? false;
}

/** The feature of that name, unless the platform's format lacks it. */
function offered(name: string | undefined, platform: Platform): Feature | undefined {
  const feature = featureNamed(name);
  return feature?.[platform.format] && feature;
}

function holds(feature: Feature, block: Placed): boolean {
  return (!feature.needsOnePage || block.frame !== undefined) && (feature.holds?.(block) ?? true);
}

/** The weights that a platform follows: those of the encodings that its format lacks go to plain. */
export function weightsOn(platform: Platform, encodings: Encodings, kind: Encodable): Weights {
  const given = encodings[kind] ?? platform.weights[kind];
  const weights: Weights = {};
  for (const name of VOCABULARY.encodings[kind]) {
    const written = offered(name, platform) ? name : PLAIN;
    weights[written] = (weights[written] ?? 0) + (given[name] ?? 0);
  }
  return weights;
}

function draw(blocks: Placed[], weights: Weights, random: Random, choices: Map<Placed, Feature>): void {
  const [names, shares] = [Object.keys(weights), Object.values(weights)];
  const owed: Feature[] = [];
  for (const block of blocks) {
    const feature = featureNamed(names[weightedAt(shares, random.next()).index]);
    if (feature && holds(feature, block)) choices.set(block, feature);
    else if (feature) owed.push(feature);
  }
  // What an element could not hold goes to a plain one that can, so that the shares are kept.
  for (const block of owed.length > 0 ? random.shuffled(blocks) : []) {
    const index = choices.has(block) ? -1 : owed.findLastIndex((feature) => holds(feature, block));
    if (index >= 0) choices.set(block, owed.splice(index, 1)[0] as Feature);
  }
}

export function specialise(
  document: Document,
  layout: Layout,
  platform: Platform,
  encodings: Encodings,
  streams: Streams,
) {
  const choices = new Map<Placed, Feature>();
  for (const block of layout.blocks) {
    const fixed = offered(block.element.encoding, platform);
    if (fixed && holds(fixed, block)) choices.set(block, fixed);
  }
  for (const kind of ENCODABLE) {
    const free = layout.blocks.filter(
      ({ element }) => element.kind === kind && element.encoding === undefined,
    );
    draw(free, weightsOn(platform, encodings, kind), streams(`encodings ${platform.name} ${kind}`), choices);
  }
  const elements = layout.blocks.map((block): Element => {
    const { element } = block;
    return element.kind in VOCABULARY.encodings
      ? { ...element, encoding: choices.get(block)?.name ?? PLAIN }
      : element;
  });
  const variant: Variant = { ...document, platform: platform.name, elements };
  return { variant, choices: choices as Choices };
}

// Document → Variant: an encoding for each paragraph and table.
import { type Feature, LAYERS } from '../features/feature.js';
import { featureNamed } from '../features/registry.js';
import { type Layout, type Placed, textsIn } from '../layout/placed.js';
import { type Document, type Element, PLAIN, type Variant } from '../model/document.js';
import { ENCODABLE, type Encodable } from '../model/model.js';
import type { Encodings, Weights } from '../model/profile.js';
import { weightedAt } from '../random/distribution.js';
import type { Random, Streams } from '../random/stream.js';
import { type Platform, VOCABULARY } from './platforms.js';

/** The features of each block that is not written plain, from the outermost in. */
export type Choices = ReadonlyMap<Placed, readonly Feature[]>;

export function mustBeWhole(element: Element): boolean {
  return element.encoding?.some((name) => featureNamed(name)?.needsOnePage) ?? false;
}

/** The feature of that name, unless the platform's format lacks it. */
function offered(name: string | undefined, platform: Platform): Feature | undefined {
  const feature = featureNamed(name);
  return feature?.[platform.format] && feature;
}

function isOfKind(block: Placed, kind: Encodable): boolean {
  if (kind !== 'fields') return block.element.kind === kind;
  return (
    block.element.kind in VOCABULARY.encodings &&
    textsIn(block).some(({ lines }) =>
      lines.some(({ pieces }) => pieces.some(({ look }) => look.inline?.role === 'value')),
    )
  );
}

/** Gives a block a feature, if it can hold that beside those that it has. */
function give(block: Placed, feature: Feature, choices: Map<Placed, Feature[]>): boolean {
  const present = choices.get(block) ?? [];
  if (present.some(({ layer }) => layer === feature.layer) || (feature.needsOnePage && !block.frame))
    return false;
  if (feature.holds?.(block) === false) return false;
  choices.set(
    block,
    [...present, feature].sort((a, b) => LAYERS.indexOf(a.layer) - LAYERS.indexOf(b.layer)),
  );
  return true;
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

function draw(blocks: Placed[], weights: Weights, random: Random, choices: Map<Placed, Feature[]>): void {
  const [names, shares] = [Object.keys(weights), Object.values(weights)];
  const owed: Feature[] = [];
  const served = new Set<Placed>();
  for (const block of blocks) {
    const feature = featureNamed(names[weightedAt(shares, random.next()).index]);
    if (feature && give(block, feature, choices)) served.add(block);
    else if (feature) owed.push(feature);
  }
  // What an element could not hold goes to a plain one that can, so that the shares are kept.
  for (const block of owed.length > 0 ? random.shuffled(blocks) : []) {
    const index = served.has(block) ? -1 : owed.findLastIndex((feature) => give(block, feature, choices));
    if (index >= 0) owed.splice(index, 1);
  }
}

export function specialise(
  document: Document,
  layout: Layout,
  platform: Platform,
  encodings: Encodings,
  streams: Streams,
) {
  const choices = new Map<Placed, Feature[]>();
  for (const block of layout.blocks) {
    for (const name of block.element.encoding ?? []) {
      const fixed = offered(name, platform);
      if (fixed && isOfKind(block, fixed.kind)) give(block, fixed, choices);
    }
  }
  for (const kind of ENCODABLE) {
    const weights = weightsOn(platform, encodings, kind);
    if (Object.entries(weights).every(([name, weight]) => name === PLAIN || weight === 0)) continue;
    const free = layout.blocks.filter((block) => !block.element.encoding && isOfKind(block, kind));
    draw(free, weights, streams(`encodings ${platform.name} ${kind}`), choices);
  }
  const elements = layout.blocks.map((block): Element => {
    const { element } = block;
    return element.kind in VOCABULARY.encodings
      ? { ...element, encoding: choices.get(block)?.map(({ name }) => name) ?? [PLAIN] }
      : element;
  });
  const variant: Variant = { ...document, platform: platform.name, elements };
  return { variant, choices: choices as Choices };
}

// Chooses the features of a laid-out document for one platform. The Document and those choices make up a Variant.

import type { Random, Streams } from '../../base/random/stream.js';
import { findWeightedIndex } from '../../model/distribution.js';
import { type Document, type Element, PLAIN, type Variant } from '../../model/document.js';
import { type Feature, type FeatureCatalogue, isOffered } from '../../model/feature.js';
import type { PlacedBlock } from '../../model/layout/blocks.js';
import type { Layout } from '../../model/layout/layout.js';
import type { Platform } from '../../model/platform.js';
import type { FeatureShares, Producer } from '../../model/producer.js';
import type { Encodings, Weights } from '../../model/profile.js';
import { ENCODING_KINDS, type EncodingKind } from '../../model/vocabulary.js';
import { FeatureChoices, isOfKind } from './choices.js';

/** What the features of a file are drawn from. */
export interface FeatureSource<Entry extends Feature> {
  catalogue: FeatureCatalogue<Entry>;
  /** The profile's weights. For a kind that it leaves out, the platform's apply. */
  encodings: Encodings;
  producer?: Producer;
  streams: Streams;
}

/**
 * Chooses a file's features: first those that are fixed, then the producer's, then one for the document, and then one
 * for each free element.
 */
export function specialise<Entry extends Feature>(
  document: Document,
  layout: Layout,
  platform: Platform,
  { catalogue, encodings: ownEncodings, producer, streams }: FeatureSource<Entry>,
): FeatureChoices<Entry> {
  const choices = chooseFixedFeatures(document, layout, platform, catalogue);
  if (producer) addProducerFeatures(producer.features, layout, catalogue, streams, choices);
  const encodings = producer ? replacePlatformWeights(ownEncodings) : ownEncodings;
  for (const kind of ['document', ...ENCODING_KINDS.filter((each) => each !== 'document')] as const) {
    const weights = resolveWeights(platform, encodings, kind, catalogue);
    if (Object.entries(weights).every(([name, weight]) => name === PLAIN || weight === 0)) continue;
    const random = streams(`encodings ${platform.name} ${kind}`);
    const drawFeature = createFeatureDraw(weights, catalogue, random);
    if (kind === 'document') {
      const feature = document.encoding ? undefined : drawFeature();
      if (feature) choices.addToDocument(feature);
    } else {
      const freeBlocks = layout.blocks.filter((block) => !block.element.encoding && isOfKind(block, kind));
      drawForBlocks(freeBlocks, drawFeature, random, choices);
    }
  }
  return choices;
}

/** A document that has a producer stays plain wherever the profile gives no weights. */
export function replacePlatformWeights(encodings: Encodings): Encodings {
  return Object.fromEntries(ENCODING_KINDS.map((kind) => [kind, encodings[kind] ?? { [PLAIN]: 1 }]));
}

/** A feature goes to blocks at even steps from a random start, so that even a short document has its share. */
function addProducerFeatures<Entry extends Feature>(
  shares: FeatureShares,
  { blocks }: Layout,
  catalogue: FeatureCatalogue<Entry>,
  streams: Streams,
  choices: FeatureChoices<Entry>,
): void {
  const freeBlocks = blocks.filter(({ element }) => !element.encoding);
  for (const [name, share] of Object.entries(shares)) {
    const feature = catalogue.get(name);
    if (!feature || !isOffered(feature, choices.platform)) continue;
    let credit = streams(`producer ${name}`).next();
    if (feature.scope === 'document') {
      if (credit < share) choices.addToDocument(feature);
      continue;
    }
    const earnShare = () => {
      credit += share;
      return credit >= 1;
    };
    for (const block of freeBlocks) if (choices.addToBlock(block, feature, earnShare)) credit--;
  }
}

/** Chooses the features that involve no chance: those that the document names, and the inherent ones. */
export function chooseFixedFeatures<Entry extends Feature>(
  document: Document,
  layout: Layout,
  platform: Platform,
  catalogue: FeatureCatalogue<Entry>,
): FeatureChoices<Entry> {
  const choices = new FeatureChoices<Entry>(layout, platform);
  const lookUp = (names: readonly string[] = []) => names.flatMap((name) => catalogue.get(name) ?? []);
  const inherent = [...catalogue.values()].filter(
    (feature) => feature.inherent && isOffered(feature, platform),
  );
  for (const feature of [
    ...inherent.filter(({ scope }) => scope === 'document'),
    ...lookUp(document.encoding),
  ])
    choices.addToDocument(feature);
  const inherentInElements = inherent.filter(({ scope }) => scope === 'element');
  for (const block of layout.blocks) {
    for (const feature of inherentInElements) choices.addToBlock(block, feature);
    for (const feature of lookUp(block.element.encoding)) choices.addToBlock(block, feature);
  }
  return choices;
}

/** The weights that a platform follows for one kind. The weight of a feature that it does not offer goes to `plain`. */
export function resolveWeights(
  platform: Platform,
  encodings: Encodings,
  kind: EncodingKind,
  catalogue: FeatureCatalogue,
): Weights {
  const weights: Weights = { [PLAIN]: 0 };
  for (const [name, weight] of Object.entries(encodings[kind] ?? platform.weights[kind])) {
    const feature = catalogue.get(name);
    const written = feature && isOffered(feature, platform) ? name : PLAIN;
    weights[written] = (weights[written] ?? 0) + weight;
  }
  return weights;
}

/** Returns a function that draws a feature by the weights, or `undefined` for `plain`. */
function createFeatureDraw<Entry extends Feature>(
  weights: Weights,
  catalogue: FeatureCatalogue<Entry>,
  random: Random,
): () => Entry | undefined {
  const features = Object.keys(weights).map((name) => catalogue.get(name));
  const shares = Object.values(weights);
  return () => features[findWeightedIndex(shares, random.next()).index];
}

/** Draws a feature for each block. One that its block cannot take goes to a plain block that can, to keep the shares. */
function drawForBlocks<Entry extends Feature>(
  blocks: PlacedBlock[],
  drawFeature: () => Entry | undefined,
  random: Random,
  choices: FeatureChoices<Entry>,
): void {
  const leftOver: Entry[] = [];
  const served = new Set<PlacedBlock>();
  for (const block of blocks) {
    const feature = drawFeature();
    if (feature && choices.addToBlock(block, feature)) served.add(block);
    else if (feature) leftOver.push(feature);
  }
  if (leftOver.length === 0) return;
  for (const block of random.shuffled(blocks)) {
    if (served.has(block)) continue;
    const added = [...new Set(leftOver)].findLast((feature) => choices.addToBlock(block, feature));
    if (added) leftOver.splice(leftOver.lastIndexOf(added), 1);
    if (leftOver.length === 0) return;
  }
}

/** Whether an element names a feature that needs it on one page, so that the layout must not split it. */
export function needsOnePage(element: Element, catalogue: FeatureCatalogue): boolean {
  return element.encoding?.some((name) => catalogue.get(name)?.conditions?.needsOnePage) ?? false;
}

const ONLY_PLAIN = [PLAIN];

/** The Document with the names of the chosen features written into it, so that it gives the same file again. */
export function createVariant(document: Document, layout: Layout, choices: FeatureChoices): Variant {
  const listNames = (features: readonly Feature[]) => {
    const names = features.flatMap(({ name, inherent }) => (inherent ? [] : name));
    return names.length > 0 ? names : undefined;
  };
  const elements = layout.blocks.map((block): Element => {
    // Paragraphs and tables have default weights, so one that stayed plain has to say so.
    const hasDefaultWeights = block.element.kind === 'paragraph' || block.element.kind === 'table';
    const encoding =
      listNames(choices.getElementFeatures(block)) ?? (hasDefaultWeights ? ONLY_PLAIN : undefined);
    return Object.assign({}, block.element, { encoding });
  });
  return {
    ...document,
    platform: choices.platform.name,
    encoding: listNames(choices.documentFeatures),
    elements,
  };
}

// The features that have been chosen for one file, and the rules for which can go together.
import {
  type ChosenFeatures,
  type Feature,
  findClash,
  getEncodingKind,
  isOffered,
  LAYERS,
  type Layer,
} from '../../model/feature.js';
import { listBlockTexts, type PlacedBlock } from '../../model/layout/blocks.js';
import type { Layout } from '../../model/layout/layout.js';
import type { Platform } from '../../model/platform.js';
import type { EncodingKind } from '../../model/vocabulary.js';
import { supportsScriptsOf } from './script-support.js';

/** A block is of the kind `fields` if it holds the value of a form field, whatever its own kind is. */
export function isOfKind(block: PlacedBlock, kind: EncodingKind | PlacedBlock['element']['kind']): boolean {
  if (kind !== 'fields') return block.element.kind === kind;
  return listBlockTexts(block).some(({ lines }) =>
    lines.some(({ runs }) => runs.some(({ runStyle }) => runStyle.inline?.role === 'value')),
  );
}

/**
 * Whether a feature could change what a word processor shows when it updates the fields that point at a block. Any
 * markup could get into a copy of the text, and a container hides a bookmark. A table of contents is itself a field.
 */
function wouldDisturbFields({ element, target }: PlacedBlock, { layer, inherent, scope }: Feature): boolean {
  if (inherent || (scope === 'document' && (!layer || layer === 'package' || layer === 'page'))) return false;
  if ('entry' in element) return true;
  return target !== undefined && (layer === 'container' || target.bookmarks.some(({ quotes }) => quotes));
}

/** The features of these layers leave a block's text as it is. The others rewrite its runs, or put it in a box that clips it. */
const LAYERS_OUTSIDE_TEXT: readonly Layer[] = ['package', 'page', 'order', 'wrapper'];

function canHoldFormulas({ layer, inherent }: Feature): boolean {
  return !layer || inherent || LAYERS_OUTSIDE_TEXT.includes(layer);
}

function holdsFormula(block: PlacedBlock): boolean {
  return listBlockTexts(block).some(({ lines }) => lines.some(({ leeway }) => leeway));
}

function sortOutermostFirst<Entry extends Feature>(features: Entry[]): Entry[] {
  const depthOf = ({ layer }: Feature) => (layer ? LAYERS.indexOf(layer) : -1);
  return features.sort((first, second) => depthOf(first) - depthOf(second));
}

export class FeatureChoices<Entry extends Feature = Feature> implements ChosenFeatures<Entry> {
  readonly platform: Platform;
  readonly documentFeatures: Entry[] = [];
  readonly #layout: Layout;
  readonly #elementFeatures = new Map<PlacedBlock, Entry[]>();
  /** This is worked out again after each change. */
  #used: Entry[] | undefined;

  constructor(layout: Layout, platform: Platform) {
    this.#layout = layout;
    this.platform = platform;
  }

  /** The features that were chosen for this block alone. */
  getElementFeatures(block: PlacedBlock): readonly Entry[] {
    return this.#elementFeatures.get(block) ?? [];
  }

  forBlock(block: PlacedBlock): readonly Entry[] {
    if (this.documentFeatures.length === 0) return this.getElementFeatures(block);
    const fitting = this.documentFeatures.filter((feature) => this.#fits(block, feature));
    return sortOutermostFirst([...fitting, ...this.getElementFeatures(block)]);
  }

  get used(): readonly Entry[] {
    this.#used ??= sortOutermostFirst([
      ...new Set([...this.documentFeatures, ...[...this.#elementFeatures.values()].flat()]),
    ]);
    return this.#used;
  }

  /** Whether a block can take a feature beside those that it has. */
  #canAddToBlock(block: PlacedBlock, feature: Entry): boolean {
    const otherKinds = feature.scope === 'element' ? feature.otherKinds : undefined;
    if (!isOfKind(block, getEncodingKind(feature)) && !otherKinds?.some((kind) => isOfKind(block, kind)))
      return false;
    return this.#canJoin(feature, this.forBlock(block)) && this.#fits(block, feature);
  }

  /** Gives a block a feature if it can take that, and returns whether it did. `isDue` is asked only if it can. */
  addToBlock(block: PlacedBlock, feature: Entry, isDue?: () => boolean): boolean {
    if (!this.#canAddToBlock(block, feature) || isDue?.() === false) return false;
    this.#elementFeatures.set(block, sortOutermostFirst([...this.getElementFeatures(block), feature]));
    this.#used = undefined;
    return true;
  }

  /** Gives the document a feature, unless it fits no block, or clashes with a feature of a block that it fits. */
  addToDocument(feature: Entry): void {
    if (!this.#canJoin(feature, this.documentFeatures)) return;
    this.#used = undefined;
    const fitting = this.#layout.blocks.filter((block) => this.#fits(block, feature));
    if (
      fitting.length > 0 &&
      fitting.every((block) => this.#canJoin(feature, this.getElementFeatures(block)))
    )
      this.documentFeatures.push(feature);
  }

  #fits(block: PlacedBlock, feature: Feature): boolean {
    const { conditions } = feature;
    if (this.platform.capabilities.isFlowing && wouldDisturbFields(block, feature)) return false;
    if (!canHoldFormulas(feature) && holdsFormula(block)) return false;
    if (!supportsScriptsOf(block, this.#layout, feature)) return false;
    if (conditions?.needsOnePage && !block.frame) return false;
    return conditions?.fitsBlock?.(block, this.#layout) ?? true;
  }

  #canJoin(feature: Feature, present: readonly Feature[]): boolean {
    return (
      isOffered(feature, this.platform) &&
      !present.some((other) => other === feature || findClash(other, feature))
    );
  }
}

// Pairs of features, and when a file covers one. A pair is "nested" if one element can have both of its features. A
// nested pair is covered only by such an element. Any other pair is covered by a file that has both features anywhere.
import type { Feature } from '../../model/feature.js';
import type { Truth } from '../../model/truth.js';

export type FeaturePair = [first: Feature, second: Feature];

/** The name of a pair does not depend on the order of its features. */
export function namePair(first: string, second: string): string {
  return first < second ? `${first} ${second}` : `${second} ${first}`;
}

export function listPairs<Item>(items: readonly Item[]): [first: Item, second: Item][] {
  const pairs: [Item, Item][] = [];
  for (const [index, first] of items.entries())
    for (const second of items.slice(index + 1)) pairs.push([first, second]);
  return pairs;
}

function listPairNames(featureNames: string[]): string[] {
  return listPairs([...new Set(featureNames)]).map(([first, second]) => namePair(first, second));
}

/** The names of the pairs that a file covers. */
export function listCoveredPairs(
  { elements }: { elements: { features: string[] }[] },
  nestedPairs: ReadonlySet<string>,
): string[] {
  const pairsOnOneElement = new Set(elements.flatMap(({ features }) => listPairNames(features)));
  const pairsInFile = listPairNames(elements.flatMap(({ features }) => features));
  return pairsInFile.filter((name) => !nestedPairs.has(name) || pairsOnOneElement.has(name));
}

export function coversPair(
  { elements }: Truth,
  [first, second]: FeaturePair,
  nestedPairs: ReadonlySet<string>,
): boolean {
  const isInPair = (name: string) => name === first.name || name === second.name;
  const withoutOthers = elements.map(({ features }) => ({ features: features.filter(isInPair) }));
  return listCoveredPairs({ elements: withoutOthers }, nestedPairs).length > 0;
}

export function isDocumentFeature({ scope }: Feature): boolean {
  return scope === 'document';
}

// What a variant's features change in the truth of its layout.
import { featureNamed } from '../features/registry.js';
import type { Layout } from '../layout/placed.js';
import type { Truth, TruthCell, TruthElement } from '../model/truth.js';
import type { Choices } from '../platform/choices.js';

function withoutLines<Holder extends Pick<TruthCell, 'lines' | 'cells'>>(holder: Holder): Holder {
  return {
    ...holder,
    lines: [],
    frame: undefined,
    geometry: undefined,
    cells: holder.cells?.map(withoutLines),
  };
}

/** With no pages, nothing that stands on each of them can be counted. */
function unplaced(truth: Truth): Truth {
  return {
    ...truth,
    pages: [],
    elements: truth.elements.map(withoutLines),
    keys: truth.keys?.map(withoutLines),
    fields: truth.fields?.map(withoutLines),
  };
}

export function amended(truth: Truth, layout: Layout, choices: Choices): Truth {
  const { used } = choices;
  if (used.length === 0) return truth;
  for (const { name, carriedBy } of used)
    for (const element of carriedBy ? truth.elements.filter(carriedBy) : []) element.features.push(name);
  const blocks = new Map(layout.blocks.map((block) => [block.id, block]));
  truth.elements = truth.elements.flatMap((element): TruthElement[] => {
    const block = blocks.get(element.id);
    const added = block
      ? choices.of(block).flatMap((feature) => feature.truth?.(element, block, layout) ?? [])
      : [];
    if (element.features.some((name) => featureNamed(name)?.answer === 'none')) element.expect = 'optional';
    return [element, ...added];
  });
  for (const { finishTruth } of used) finishTruth?.(truth, layout);
  return used.some((feature) => feature.unplaced) ? unplaced(truth) : truth;
}

import type { Region, Truth, TruthLine } from '../model/truth.js';

export type Placement = Region & Pick<TruthLine, 'words'>;

/** A copy of a truth with each line and frame changed, wherever in it they stand. */
export function mapRegions(truth: Truth, change: (region: Placement) => Placement): Truth {
  const visit = (node: unknown): unknown => {
    if (typeof node !== 'object' || node === null) return node;
    if (Array.isArray(node)) return node.map(visit);
    if ('page' in node && 'box' in node) return change(node as Placement);
    return Object.fromEntries(Object.entries(node).map(([key, child]) => [key, visit(child)]));
  };
  return visit(truth) as Truth;
}

/** For DOCX and ODT. An office suite rounds each space of a justified line, so only the line's ends are exact. */
export function withoutWords(truth: Truth): Truth {
  return mapRegions(truth, ({ words: _, ...region }) => region);
}

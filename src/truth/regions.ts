import { tiltOf } from '../layout/page.js';
import type { PageGeometry } from '../layout/placed.js';
import { boundsOf, cornersOf, inTurn, projected, rotation, type Transform } from '../model/polygon.js';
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

/** A region of the upright sheet, where a transform takes it. Text that was turned already has no upright place. */
export function transformed({ words, ...region }: Placement, transform: Transform): Placement {
  const polygon = projected(transform, region.polygon ?? cornersOf(region.box));
  const flat = !region.polygon && { flat: { box: region.box, ...(words && { words }) } };
  return { ...region, box: boundsOf(polygon), polygon, ...flat };
}

/** The truth of pages that are tilted, or that a viewer turns. */
export function asShown(truth: Truth, page: PageGeometry): Truth {
  const { width, height, rotate, tilt } = page;
  if (!rotate && !tilt) return truth;
  const transform = inTurn(tiltOf(page), rotation(rotate, width, height)).map(
    (entry) => Number(entry.toFixed(10)) || 0,
  );
  const size = rotate % 180 ? { width: height, height: width } : { width, height };
  return {
    ...mapRegions(truth, (region) => transformed(region, transform)),
    pages: truth.pages.map(() => ({ ...size, transform })),
  };
}

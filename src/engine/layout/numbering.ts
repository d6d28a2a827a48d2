// Numbers the items of lists and the headings, counting as a word processor does.
import type { Element, Heading, Item } from '../../model/document.js';
import type { RunStyle } from '../../model/layout/text.js';
import {
  formatListNumber,
  type LabelEmphasis,
  type ListDefinition,
  type ListLabel,
  type ListLevel,
  type Marker,
  parseMarker,
} from '../../model/marker.js';
import type { ResolvedStyle } from './styles.js';

/** A list definition, with the number that each of its levels has reached. */
interface CountedSeries extends ListDefinition {
  counts: (number | undefined)[];
}

/** The marker of a level that has had no label of its own. */
const DECIMAL_MARKER: Marker = { prefix: '', parents: 0, numeral: '1', suffix: '.' };

/** What an element asks of its label. */
interface LabelRequest {
  kind: ListDefinition['kind'];
  /** Levels count from 1. */
  level: number;
  marker: Marker;
  font: string;
  emphasis: LabelEmphasis | undefined;
  /** The number at which a new list starts with this element. */
  start: number | undefined;
}

/** Numbers one list, or all the headings. A level whose marker changes goes on in a series of its own. */
class OutlineCounter {
  /** The series that is in use at each level, down to the level of the last label. */
  #activeSeries: (CountedSeries | undefined)[] = [];
  readonly #createSeries: (kind: ListDefinition['kind']) => CountedSeries;

  constructor(createSeries: (kind: ListDefinition['kind']) => CountedSeries) {
    this.#createSeries = createSeries;
  }

  /**
   * Only some word processors can pad a number. So the zeros become part of the prefix, and a new series starts at 10, at
   * 100 and so on, as in the templates for patents.
   */
  #moveZerosToPrefix(request: LabelRequest): LabelRequest {
    const { level, marker, start } = request;
    if ('bullet' in marker || !marker.digits) return request;
    const { prefix, digits } = marker;
    const padFor = (number: number) => ({
      ...request,
      marker: { ...marker, prefix: prefix + '0'.repeat(Math.max(0, digits - String(number).length)) },
    });
    const series = this.#activeSeries[level - 1];
    const lastCount = series?.counts[level - 1];
    if (!series || lastCount === undefined || !canContinue(series, padFor(lastCount)))
      return padFor(start ?? 1);
    const next = padFor(lastCount + 1);
    return canContinue(series, next) ? next : { ...next, start: lastCount + 1 };
  }

  /**
   * A level that a deeper label has skipped counts as at its first number. Word processors differ on whether the level's
   * own first label then repeats that number, so that label starts a series at the next one.
   */
  #startAfterSkippedNumber(request: LabelRequest): LabelRequest {
    const levelIndex = request.level - 1;
    if (this.#activeSeries[levelIndex] || 'bullet' in request.marker) return request;
    const parent = this.#findParent(levelIndex);
    const skippedNumber = parent?.counts[levelIndex];
    if (!parent || skippedNumber === undefined || !canContinue(parent, request)) return request;
    return { ...request, start: skippedNumber + 1 };
  }

  #findParent(levelIndex: number): CountedSeries | undefined {
    return this.#activeSeries.slice(0, levelIndex).findLast(Boolean);
  }

  createNextLabel(typedRequest: LabelRequest): ListLabel {
    const request = this.#startAfterSkippedNumber(this.#moveZerosToPrefix(typedRequest));
    const { level, marker, font, emphasis, start } = request;
    const levelIndex = level - 1;
    const parent = this.#findParent(levelIndex);
    const current = this.#activeSeries[levelIndex] ?? parent;
    const series = current && canContinue(current, request) ? current : this.#createSeries(request.kind);
    defineLevelsAbove(series, request, series === parent ? undefined : parent);

    const definition = series.levels[levelIndex] ?? {
      marker,
      font,
      emphasis,
      start: start ?? 1,
      indent: 0,
      hang: 0,
    };
    series.levels[levelIndex] = definition;
    // The deeper levels start again.
    series.counts.length = level;
    const lastCount = series.counts[levelIndex];
    series.counts[levelIndex] = lastCount === undefined ? definition.start : lastCount + 1;

    this.#activeSeries = this.#activeSeries.slice(0, levelIndex);
    this.#activeSeries[levelIndex] = series;
    return { series, level, text: spellLabel(series, level, marker) };
  }
}

function wantsDecimalParents(marker: Marker): boolean {
  return 'numeral' in marker && marker.hasDecimalParents === true;
}

/** A label can go on in a series unless it starts a new list, or the series has another marker at its level. */
function canContinue(
  series: ListDefinition,
  { level, marker, font, emphasis, start }: LabelRequest,
): boolean {
  if (start !== undefined) return false;
  const definition = series.levels[level - 1];
  const isNonDecimal = (above: ListLevel | undefined) =>
    above && 'numeral' in above.marker && above.marker.numeral !== '1';
  if (wantsDecimalParents(marker) && series.levels.slice(0, level - 1).some(isNonDecimal)) return false;
  if (!definition) return true;
  if ('bullet' in marker && definition.font !== font) return false;
  return JSON.stringify([definition.marker, definition.emphasis]) === JSON.stringify([marker, emphasis]);
}

/** The levels above a label that have had no label yet take the parent's numbers, or else count as at their first. */
function defineLevelsAbove(
  series: CountedSeries,
  { level, font, marker }: LabelRequest,
  parent: CountedSeries | undefined,
): void {
  for (let levelIndex = 0; levelIndex < level - 1; levelIndex++) {
    const inherited = parent?.levels[levelIndex]?.marker ?? DECIMAL_MARKER;
    series.levels[levelIndex] ??= {
      marker: wantsDecimalParents(marker) && 'numeral' in inherited ? DECIMAL_MARKER : inherited,
      font,
      start: parent?.counts[levelIndex] ?? 1,
      indent: 0,
      hang: 0,
    };
    series.counts[levelIndex] ??= series.levels[levelIndex]?.start;
  }
}

function getMarker(series: ListDefinition, level: number): Marker {
  return series.levels[level - 1]?.marker ?? DECIMAL_MARKER;
}

function spellLabel(series: CountedSeries, level: number, marker: Marker): string {
  if ('bullet' in marker) return marker.bullet;
  const numerals = listShownLevels(series, level).map((shownLevel) => {
    const shownMarker = getMarker(series, shownLevel);
    return formatListNumber(
      series.counts[shownLevel - 1] ?? 1,
      'bullet' in shownMarker ? '1' : shownMarker.numeral,
    );
  });
  return marker.prefix + numerals.join('.') + marker.suffix;
}

/** Lists the levels whose numbers a label shows, such as 1 and 2 for "3.1". It stops short of a level with a bullet. */
export function listShownLevels(series: ListDefinition, level: number): number[] {
  const marker = getMarker(series, level);
  const parentCount = 'parents' in marker ? marker.parents : 0;
  const levels = [level];
  for (let above = level - 1; above >= Math.max(1, level - parentCount); above--) {
    if ('bullet' in getMarker(series, above)) break;
    levels.unshift(above);
  }
  return levels;
}

/** Returns the label of each element that has one. `styles` has the style of each element. */
export function numberElements(
  elements: readonly Element[],
  styles: readonly ResolvedStyle[],
  getRunStyle: (style: ResolvedStyle, bullet: string | undefined) => RunStyle,
  createSeriesId: () => number,
): Map<Element, ListLabel> {
  const createSeries = (kind: ListDefinition['kind']): CountedSeries => ({
    id: createSeriesId(),
    kind,
    levels: [],
    counts: [],
  });
  const labels = new Map<Element, ListLabel>();
  const addLabel = (
    counter: OutlineCounter,
    element: Item | Heading,
    style: ResolvedStyle,
    start?: number,
  ) => {
    const marker = parseMarker(style.marker);
    if (!marker) return;
    const { kind, level } = element;
    const { font, bold, italic } = getRunStyle(
      style,
      kind === 'item' && 'bullet' in marker ? marker.bullet : undefined,
    );
    const emphasis = kind === 'heading' && 'bullet' in marker ? { bold, italic } : undefined;
    labels.set(element, counter.createNextLabel({ kind, level, marker, font, emphasis, start }));
  };

  const headingCounter = new OutlineCounter(createSeries);
  let listCounter = new OutlineCounter(createSeries);
  for (const [index, element] of elements.entries()) {
    const style = styles[index] as ResolvedStyle;
    if (element.kind === 'heading') addLabel(headingCounter, element, style);
    if (element.kind === 'item') {
      const opensList = elements[index - 1]?.kind !== 'item' && element.start !== 'continue';
      if (opensList) listCounter = new OutlineCounter(createSeries);
      addLabel(listCounter, element, style, typeof element.start === 'number' ? element.start : undefined);
    }
  }
  return labels;
}

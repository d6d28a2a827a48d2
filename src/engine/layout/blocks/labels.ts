// Measures the labels of list items and numbered headings, and works out the indents that lists need for them.
import { errorAt } from '../../../base/origins.js';
import type { Element, Item } from '../../../model/document.js';
import type { RunStyle, TextFragment } from '../../../model/layout/text.js';
import type { ListLabel, ListLevel } from '../../../model/marker.js';
import { createFragment, markAsGenerated, sumWidths } from '../fragments.js';
import type { TextMeasurer } from '../inline/text-measurer.js';
import { numberElements } from '../numbering.js';
import { changeStyle, type ResolvedStyle, removeDecoration } from '../styles.js';

/** The least gap between an item's label and its text, in ems. */
const LABEL_GAP = 0.5;

/** The least width of the margin that a list's labels stand in, in ems. */
const NARROWEST_LABEL_MARGIN = 1.2;

/** The indent for each level above an item that has no item of a higher level before it. */
const INDENT_PER_LEVEL = 18;

/** The labels of a document's body, or of one cell's. */
export class LabelMeasurer {
  readonly #measurer: TextMeasurer;
  readonly #labels: Map<Element, ListLabel>;
  /** Where the text of the last item at each level starts. */
  #itemIndents: number[] = [];

  /** `styles` has the style of each element. */
  constructor(
    elements: readonly Element[],
    styles: readonly ResolvedStyle[],
    measurer: TextMeasurer,
    createSeriesId: () => number,
  ) {
    this.#measurer = measurer;
    this.#labels = numberElements(
      elements,
      styles,
      (style, bullet) => findLabelStyle(style, bullet, measurer),
      createSeriesId,
    );
    for (const [index, element] of elements.entries()) {
      if (element.kind === 'item') this.#widenLabelMargin(element, styles[index] as ResolvedStyle);
    }
  }

  getLabel(element: Element): ListLabel | undefined {
    return this.#labels.get(element);
  }

  /** Measures an element's label and the gap after it. An element that has no label gets no fragments. */
  measureLabelWithGap(element: Element, style: ResolvedStyle): TextFragment[] {
    if (!this.#labels.has(element)) return [];
    const fragments = this.#measureLabel(element, style);
    const { runStyle, firstIndent } = this.#measurer.getParagraphStyle(style);
    const gap = { ...createFragment(' ', runStyle), generated: true };
    // A heading's label is followed by a space, and an item's by a tab that leads to the item's indent.
    if (element.kind === 'item') gap.width = -firstIndent - sumWidths(fragments);
    return [...fragments, gap];
  }

  /**
   * Returns an item's style with the hanging indent for its label, which stands under the text of the item one level up.
   * It has to be called for the items in their order.
   */
  indentItem(item: Item, style: ResolvedStyle): ResolvedStyle {
    const levelIndex = item.level - 1;
    const parentIndents = this.#itemIndents.slice(0, levelIndex);
    const labelIndent =
      levelIndex === 0
        ? Math.round(style.indent)
        : (parentIndents.findLast(Number.isFinite) ?? INDENT_PER_LEVEL * levelIndex);
    const definition = this.#findLevelDefinition(item);
    const labelMargin = definition?.hang ?? 0;
    const indent = labelIndent + labelMargin;
    this.#itemIndents = parentIndents;
    this.#itemIndents[levelIndex] = indent;
    if (definition) definition.indent = indent;
    return changeStyle(style, {
      indent,
      firstIndent: -labelMargin,
      align: style.align === 'justify' ? 'justify' : 'left',
    });
  }

  /** Where the text of the last item of a level starts. */
  findItemIndent(level: number): number {
    return this.#itemIndents.slice(0, level).findLast(Number.isFinite) ?? INDENT_PER_LEVEL * level;
  }

  #findLevelDefinition(item: Item): ListLevel | undefined {
    const label = this.#labels.get(item);
    return label?.series.levels[label.level - 1];
  }

  /** The labels of one level of a list stand in a margin that is as wide as the widest of them needs. */
  #widenLabelMargin(item: Item, style: ResolvedStyle): void {
    const definition = this.#findLevelDefinition(item);
    if (!definition) return;
    const widthWithGap = sumWidths(this.#measureLabel(item, style)) + LABEL_GAP * style.size;
    const margin = Math.ceil(Math.max(widthWithGap, NARROWEST_LABEL_MARGIN * style.size));
    definition.hang = Math.max(definition.hang, margin);
  }

  #measureLabel(element: Element, style: ResolvedStyle): TextFragment[] {
    const text = this.#labels.get(element)?.text ?? '';
    const fragments = this.#measurer.measureText(
      [{ text, role: 'label', optional: true }],
      removeDecoration(style),
      element.origin,
    );
    const label = this.#labels.get(element);
    const definition = label?.series.levels[label.level - 1];
    const hasOwnFont = element.kind === 'item' && definition && 'bullet' in definition.marker;
    const { font } = hasOwnFont ? definition : this.#measurer.getParagraphStyle(style).runStyle;
    if (fragments.some(({ runStyle }) => runStyle.font !== font))
      throw errorAt(element.origin, `the ${style.font} font has no "${text}" for a marker`);
    return markAsGenerated(fragments);
  }
}

/** The bullet of a list has a font of its own in a file, so it may come from another font than the item's text. */
function findLabelStyle(style: ResolvedStyle, bullet: string | undefined, measurer: TextMeasurer): RunStyle {
  const [fragment] = bullet
    ? measurer.measureText([{ text: bullet }], removeDecoration(style), undefined)
    : [];
  return (fragment ?? measurer.getParagraphStyle(style)).runStyle;
}

// Measures every element of a document in the width of its column, and reports all the elements that cannot be set.

import { findPartitionPoint } from '../../base/binary-search.js';
import { ErrorLog } from '../../base/errors.js';
import type { Element } from '../../model/document.js';
import { measureChart } from './blocks/chart.js';
import { measureImage } from './blocks/image.js';
import { ParagraphMeasurer } from './blocks/paragraph.js';
import { measureSidebar } from './blocks/sidebar.js';
import type { LayoutContext } from './context.js';
import { measureEquation } from './math/equation.js';
import type { MeasuredBlock, Section } from './results/measured.js';
import { changeStyle, type ResolvedStyle } from './styles.js';
import { measureTable } from './table/measure-table.js';

export function measureBlocks(context: LayoutContext): MeasuredBlock[] {
  const { elements } = context.document;
  const { styles, sections } = context;
  const findSection = (index: number) =>
    sections[findPartitionPoint(sections, ({ from }) => from <= index) - 1] as Section;
  const paragraphMeasurer = new ParagraphMeasurer(context, styles);

  const measureElement = (element: Element, index: number, style: ResolvedStyle): MeasuredBlock => {
    const section = findSection(index);
    switch (element.kind) {
      case 'paragraph':
      case 'heading':
      case 'item':
      case 'code':
      case 'rule':
        return paragraphMeasurer.measure(element, style, section);
      case 'sidebar': {
        const next = elements[index + 1];
        const mayStandBesideNext =
          next?.kind === 'paragraph' &&
          !next.break &&
          !context.mustBeWhole(next) &&
          findSection(index + 1) === section;
        return measureSidebar(element, style, section, mayStandBesideNext, context);
      }
      case 'equation':
        return measureEquation(element, style, section, context);
      case 'table':
        return measureTable(element, style, section, context);
      case 'image':
        return measureImage(element, style, section);
      case 'chart':
        return measureChart(element, style, section, context);
    }
  };

  const errors = new ErrorLog();
  const blocks: MeasuredBlock[] = [];
  let previous: MeasuredBlock | undefined;
  for (const [index, element] of elements.entries()) {
    const style = makeRoomForSidebar(styles[index] as ResolvedStyle, previous);
    const block = errors.attempt(() => measureElement(element, index, style));
    if (block) blocks.push(block);
    previous = block;
  }
  errors.throwIfAny();
  return blocks;
}

function makeRoomForSidebar(style: ResolvedStyle, previous: MeasuredBlock | undefined): ResolvedStyle {
  if (previous?.kind !== 'sidebar' || previous.widthTakenFromNext === 0) return style;
  // The room is on the side where the document's lines end, so the paragraph has to run that way too.
  return changeStyle(style, {
    indentRight: style.indentRight + previous.widthTakenFromNext,
    isRightToLeft: previous.paragraphStyle.isRightToLeft ?? false,
  });
}

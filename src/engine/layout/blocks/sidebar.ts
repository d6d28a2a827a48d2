// Measures a sidebar: a filled box of text at the right of its column, which may stand beside the next paragraph.
import { errorAt } from '../../../base/origins.js';
import type { Sidebar } from '../../../model/document.js';
import { SIDEBAR_PADDING } from '../../../model/layout/blocks.js';
import type { LayoutContext } from '../context.js';
import { breakIntoLines } from '../inline/break-into-lines.js';
import { EMPTY_LIST, type MeasuredSidebar, measureLinesHeight, type Section } from '../results/measured.js';
import { changeStyle, type ResolvedStyle } from '../styles.js';

const DEFAULT_FILL = 'eef1f5';

/** The measures of a sidebar that stands beside a paragraph. */
const BESIDE_PARAGRAPH = {
  /** In a narrower column, a sidebar takes the whole width unless its style gives one. */
  narrowestColumn: 300,
  /** The share of the column's width that the sidebar takes by default. */
  defaultShare: 0.34,
  /** A sidebar that takes more of the column than this stands alone. */
  largestShare: 0.5,
  /** The distance from the paragraph. */
  gap: 12,
  /** The height that the sidebar takes in the flow of blocks, so that the paragraph starts almost level with it. */
  heightInFlow: 1,
};

export function measureSidebar(
  element: Sidebar,
  style: ResolvedStyle,
  section: Section,
  mayStandBesideNext: boolean,
  { measurer }: LayoutContext,
): MeasuredSidebar {
  const { origin } = element;
  const isNarrowByDefault = mayStandBesideNext && section.width >= BESIDE_PARAGRAPH.narrowestColumn;
  const share = style.width ?? (isNarrowByDefault ? BESIDE_PARAGRAPH.defaultShare : 1);
  const width = Math.floor(section.width * share);
  const offset = Math.floor(section.width) - width;
  const left = section.left + offset;

  // The fill belongs to the box, and not to the paragraph in it.
  const paragraphStyle = measurer.getParagraphStyle(changeStyle(style, { spaceAfter: 0, fill: undefined }));
  const textExtent = { left: left + SIDEBAR_PADDING, width: width - 2 * SIDEBAR_PADDING };
  const text = breakIntoLines(measurer.measureText(element.text, style, origin), paragraphStyle, textExtent, {
    origin,
  });
  const boxHeight = measureLinesHeight(text) + 2 * SIDEBAR_PADDING;
  if (boxHeight >= section.page.textHeight) throw errorAt(origin, 'this sidebar is higher than a page');

  const standsBesideNext = mayStandBesideNext && share <= BESIDE_PARAGRAPH.largestShare;
  return {
    kind: 'sidebar',
    element,
    style,
    section,
    height: standsBesideNext ? BESIDE_PARAGRAPH.heightInFlow : boxHeight,
    notes: EMPTY_LIST,
    ...text,
    box: { left, width, height: boxHeight },
    fill: style.fill ?? DEFAULT_FILL,
    offset,
    widthTakenFromNext: standsBesideNext ? Math.ceil(section.width - offset) + BESIDE_PARAGRAPH.gap : 0,
  };
}

// Breaks a header or a footer into lines, with room for its picture beside them.
import { errorAt } from '../../../base/origins.js';
import type { Document, Image, Text } from '../../../model/document.js';
import type { PageGeometry } from '../../../model/layout/page.js';
import type { RunningHeadKind } from '../../../model/layout/sections.js';
import { addBorder } from '../blocks/borders.js';
import { fitPicture } from '../blocks/image.js';
import { LEFT_SHARE_OF_SLACK } from '../inline/align-line.js';
import { breakIntoLines } from '../inline/break-into-lines.js';
import { breakTabbedText } from '../inline/tabs.js';
import type { TextMeasurer } from '../inline/text-measurer.js';
import { type HorizontalExtent, type MeasuredLines, measureLinesHeight } from '../results/measured.js';
import { changeStyle, type ResolvedStyle, resolveNamedStyle } from '../styles.js';

/** A picture takes at most these shares of the page's height and, beside text, of the text width. */
const LARGEST_PICTURE = { heightShare: 0.2, widthShare: 0.5 };

/** The distance between a picture and the text beside it. */
const PICTURE_GAP = 10;

interface MeasuredHeadPicture {
  element: Image;
  box: HorizontalExtent & { height: number };
}

/** A running head as it stands on one page. */
export interface MeasuredHead extends MeasuredLines {
  /** The height of the text with its border. A head that is only a picture has one empty line. */
  textHeight: number;
  /** The height of the text or of the picture, whichever is greater. */
  height: number;
  picture: MeasuredHeadPicture | undefined;
}

/** Returns a function that measures a running head with the numbers of one page. */
export function createHeadMeasurer(
  kind: RunningHeadKind,
  head: Text,
  page: PageGeometry,
  { document, measurer }: { document: Document; measurer: TextMeasurer },
): (pageNumber: number, pageCount: number) => MeasuredHead {
  if (head.some(({ role }) => role === 'key' || role === 'value'))
    throw errorAt(head, `a field cannot stand in the ${kind}, which is on every page`);
  if (head.some(({ math }) => math)) throw errorAt(head, `a formula cannot stand in the ${kind}`);
  const text = head.filter(({ image }) => !image);
  const namedStyle = resolveNamedStyle([kind], document, { spaceAfter: 0 });
  const { picture, style } = placePicture(head, text.length > 0, namedStyle, page);
  const headStyle = addBorder(measurer.getParagraphStyle(style), style);
  const extent = { left: page.margins.left, width: page.textWidth };
  const breakText = text.some(({ tab }) => tab) ? breakTabbedText : breakIntoLines;

  return (pageNumber, pageCount) => {
    const advanceCounter = (name: string) => {
      if (name === 'pages') return pageCount;
      return name === 'page' ? pageNumber : undefined;
    };
    const fragments = measurer.measureText(text, style, head, { advanceCounter, allowsTabs: true });
    const { paragraphStyle, lines } = breakText(fragments, headStyle, extent, { origin: head });
    const textHeight =
      measureLinesHeight({ paragraphStyle, lines }) + (lines.length > 0 ? 0 : paragraphStyle.lineHeight);
    return {
      paragraphStyle,
      lines,
      textHeight,
      height: Math.max(textHeight, picture?.box.height ?? 0),
      picture,
    };
  };
}

/** Sizes a head's picture, and returns the style with the indent that keeps the text clear of it. */
function placePicture(
  head: Text,
  hasText: boolean,
  style: ResolvedStyle,
  { margins, textWidth, height }: PageGeometry,
): { picture?: MeasuredHeadPicture; style: ResolvedStyle } {
  const { image: element, place = 'left' } = head.find(({ image }) => image) ?? {};
  if (!element) return { style };
  if (hasText && place === 'center')
    throw errorAt(head, 'a picture with text beside it stands on the left or on the right');
  const { widthShare, heightShare } = LARGEST_PICTURE;
  const size = fitPicture(element, textWidth * (hasText ? widthShare : 1), height * heightShare);
  const picture = {
    element,
    box: { ...size, left: margins.left + (textWidth - size.width) * LEFT_SHARE_OF_SLACK[place] },
  };
  if (!hasText) return { picture, style: changeStyle(style, { border: 'none', fill: undefined }) };
  const side = place === 'left' ? 'indent' : 'indentRight';
  const firstIndent = Math.max(style.firstIndent, -style.indent);
  return {
    picture,
    style: changeStyle(style, { firstIndent, [side]: style[side] + size.width + PICTURE_GAP }),
  };
}

// Lays out the turned text that stands on every page: a slanted watermark, once or in tiles, and a stamp in the margin.

import { createRotation, transformPoint } from '../../../base/geometry.js';
import { roundToHundredths } from '../../../base/numbers.js';
import type { Style, Text } from '../../../model/document.js';
import type { Line } from '../../../model/layout/text.js';
import { normaliseRuns } from '../../../model/text.js';
import type { LayoutContext } from '../context.js';
import { sumWidths } from '../fragments.js';
import { breakIntoLines } from '../inline/break-into-lines.js';
import { UNLIMITED_WIDTH } from '../inline/fill-lines.js';
import type { MeasuredLine } from '../results/measured.js';
import type { PageRange } from '../results/pagination.js';
import { changeStyle, resolveNamedStyle } from '../styles.js';

/** The degrees by which the text is rotated clockwise. */
const SLANT = -45;

const TILED_GRID = { across: 2, down: 3 };
const SINGLE_TILE = { across: 1, down: 1 };

/** The share of a tile's diagonal that the text may take. */
const DIAGONAL_SHARE = 0.8;

/** A margin stamp takes up to this share of the page's height, and has the document's font. */
const STAMP = { heightShare: 0.8, maxSize: 16, style: { bold: false, italic: false, color: '555555' } };

/** No style of the document can change these. */
const FIXED_STYLE: Style = { align: 'left', indent: 0, indentRight: 0, firstIndent: 0, lineHeight: 1.2 };

export function layOutWatermarks(
  { section, firstPage, lastPage }: PageRange,
  context: LayoutContext,
): Line[] {
  const { watermark = '', tiled } = section.setup;
  const text = toOneLine(watermark);
  if (text.length === 0) return [];
  const { across, down } = tiled ? TILED_GRID : SINGLE_TILE;
  const tileWidth = section.page.width / across;
  const tileHeight = section.page.height / down;
  const diagonal = DIAGONAL_SHARE * Math.SQRT2 * Math.min(tileWidth, tileHeight);
  const line = fitLine(text, { length: diagonal }, section.setup, context);

  // The line turns about its top left corner, and its centre has to land on the centre of the tile.
  const [centreX, centreY] = transformPoint(createRotation(SLANT), [line.width / 2, line.height / 2]);
  const lines: Line[] = [];
  for (let page = firstPage; page <= lastPage; page++) {
    for (let row = 0; row < down; row++) {
      for (let column = 0; column < across; column++) {
        const left = roundToHundredths((column + 0.5) * tileWidth - centreX);
        const top = roundToHundredths((row + 0.5) * tileHeight - centreY);
        lines.push({ ...line, page, left, top, rotation: SLANT });
      }
    }
  }
  return lines;
}

/** The stamp reads upwards along the middle of the left margin. */
export function layOutMarginStamps(
  { section, firstPage, lastPage }: PageRange,
  context: LayoutContext,
): Line[] {
  const text = toOneLine(section.setup.marginStamp ?? '');
  if (text.length === 0) return [];
  const { height, margins } = section.page;
  const room = { length: STAMP.heightShare * height, size: Math.min(STAMP.maxSize, margins.left / 3) };
  const line = fitLine(text, room, section.setup, context, STAMP.style);
  const left = roundToHundredths((margins.left - line.height) / 2);
  const top = roundToHundredths((height + line.width) / 2);
  return Array.from({ length: lastPage - firstPage + 1 }, (_, index) => ({
    ...line,
    page: firstPage + index,
    left,
    top,
    rotation: -90,
  }));
}

function toOneLine(text: string): Text {
  return normaliseRuns([{ text: text.replace(/\s+/g, ' ') }]);
}

/** Sets the text on one line, in the largest whole font size that the room allows. */
function fitLine(
  text: Text,
  room: { length: number; size?: number },
  origin: object,
  { document, measurer }: LayoutContext,
  ownStyle?: Style,
): MeasuredLine {
  const style = resolveNamedStyle(ownStyle ? [] : ['watermark'], document, FIXED_STYLE, ownStyle);
  const measureAtSize = (size: number) => measurer.measureText(text, changeStyle(style, { size }), origin);
  const widthInEms = sumWidths(measureAtSize(style.size)) / style.size;
  const size = Math.max(
    1,
    Math.floor(Math.min(room.size ?? Infinity, room.length / (widthInEms + style.lineHeight))),
  );
  const fragments = measureAtSize(size);
  const paragraphStyle = measurer.getParagraphStyle(changeStyle(style, { size }));
  return breakIntoLines(fragments, paragraphStyle, { left: 0, width: UNLIMITED_WIDTH })
    .lines[0] as MeasuredLine;
}

// Measures a chart, which takes its place in the text as any picture does.

import type { ChartContent } from '../../../model/chart.js';
import type { Chart, Image } from '../../../model/document.js';
import { FONT_SIZE_RANGE } from '../../../model/document-settings.js';
import type { ChartDrawing } from '../../../model/layout/chart.js';
import { RIGHT_TO_LEFT_CHARACTER } from '../../../model/scripts.js';
import { composeMotifChart, isChartMotif } from '../../compose/chart/motif-chart.js';
import { type ChartLettering, drawChart, NO_LETTERING } from '../chart/draw-chart.js';
import { LabelTypesetter } from '../chart/label-text.js';
import { LOOKS } from '../chart/looks.js';
import type { LayoutContext } from '../context.js';
import type { MeasuredChart, Section } from '../results/measured.js';
import { changeStyle, type ResolvedStyle } from '../styles.js';
import { alignPicture, fitInColumn } from './image.js';

/** A chart that is smaller than this has no room for text. */
const MIN_LETTERED_SIZE = { width: 100, height: 60 };

/** If some text has no room, the font is made smaller by each of these points in turn. */
const SIZE_REDUCTIONS = [1, 2];

/** A chart's text takes none of these from the document's style. */
const UNDECORATED = { underline: false, strike: false, smallCaps: false, highlight: undefined };

/** The title's size, as a multiple of the labels'. */
const TITLE_SCALE = 1.25;

function drawAtFontSize(
  chart: ChartContent,
  style: ResolvedStyle,
  origin: object | undefined,
  { measurer, document }: LayoutContext,
): Pick<MeasuredChart, 'drawing' | 'textStyles'> {
  const titleStyle = changeStyle(style, {
    size: Math.round(2 * style.size * TITLE_SCALE) / 2,
    bold: style.bold || LOOKS[chart.look].hasBoldTitle,
  });
  const createTypesetter = (textStyle: ResolvedStyle) =>
    new LabelTypesetter(textStyle.size, (text) =>
      measurer.measureText(
        [{ text }],
        changeStyle(textStyle, { isRightToLeft: RIGHT_TO_LEFT_CHARACTER.test(text) }),
        origin,
      ),
    );
  const hasRoomForText = chart.width >= MIN_LETTERED_SIZE.width && chart.height >= MIN_LETTERED_SIZE.height;
  const lettering: ChartLettering = hasRoomForText
    ? { label: createTypesetter(style), title: createTypesetter(titleStyle), language: document.language }
    : NO_LETTERING;
  const drawing = drawChart(chart, lettering);
  if (!hasRoomForText) return { drawing };
  const label = measurer.getParagraphStyle(style).runStyle;
  return { drawing, textStyles: { label, title: measurer.getParagraphStyle(titleStyle).runStyle } };
}

/** Draws the chart in the largest font size at which it is complete, or else in the smallest that is tried. */
function drawToFit(
  chart: ChartContent,
  style: ResolvedStyle,
  origin: object | undefined,
  context: LayoutContext,
) {
  const drawReducedBy = (points: number) =>
    drawAtFontSize(
      chart,
      changeStyle(style, { ...UNDECORATED, size: Math.max(FONT_SIZE_RANGE.min, style.size - points) }),
      origin,
      context,
    );
  let result = drawReducedBy(0);
  for (const points of SIZE_REDUCTIONS)
    if (!result.drawing.isComplete && result.textStyles) result = drawReducedBy(points);
  return result;
}

export function measureChart(
  element: Chart,
  style: ResolvedStyle,
  section: Section,
  context: LayoutContext,
): MeasuredChart {
  const drawn = drawToFit({ ...element, ...fitInColumn(element, section) }, style, element.origin, context);
  return { kind: 'chart', element, ...drawn, ...alignPicture(drawn.drawing, style, section) };
}

/** Draws a generated picture whose motif is a chart. It has no labels, because a generated picture holds no text. */
export function drawUnlabelledPicture(
  element: Image,
  width: number,
  height: number,
): ChartDrawing | undefined {
  if (!isChartMotif(element.motif)) return undefined;
  return drawChart({ ...composeMotifChart(element.motif, element), width, height }, NO_LETTERING);
}

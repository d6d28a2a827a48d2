// The report's chart of the sizes of documents, as SVG. It follows a figure of the JCDL paper. Lengths are in pixels.
import { formatWholeNumber, roundToHundredths } from '../../../../base/numbers.js';
import { el, type Xml } from '../../../../base/xml.js';
import type { DocumentSize } from '../../score-file.js';

const GRIDLINE_COLOR = '#dde2ea';
const POINT_COLOR = '#2f6fbf';

function drawLabel(
  x: number,
  y: number,
  anchor: 'start' | 'middle' | 'end',
  text: string,
  weight?: 'bold',
): Xml {
  const attributes = {
    x: roundToHundredths(x),
    y: roundToHundredths(y),
    'text-anchor': anchor,
    'font-size': 12,
    'font-weight': weight,
  };
  return el('text', attributes, text);
}

function drawLine(x1: number, y1: number, x2: number, y2: number, stroke: string): Xml {
  return el('line', {
    x1: roundToHundredths(x1),
    y1: roundToHundredths(y1),
    x2: roundToHundredths(x2),
    y2: roundToHundredths(y2),
    stroke,
  });
}

const PLOT_AREA = { left: 64, top: 10, width: 340, height: 220, marginRight: 30, marginBottom: 44 };

/** A logarithmic axis from 1 to the first power of ten that holds all of the values. */
function createLogAxis(values: number[]) {
  const decades = Math.max(1, Math.ceil(Math.log10(Math.max(...values))));
  return {
    ticks: Array.from({ length: decades + 1 }, (_, power) => Number(`1e${power}`)),
    toFraction: (value: number) => Math.log10(Math.max(1, value)) / decades,
  };
}

/** Draws a scatter plot of the documents' pages against their paragraphs. */
export function drawSizeChart(sizes: DocumentSize[]): Xml {
  const { left, top, width, height, marginRight, marginBottom } = PLOT_AREA;
  const right = left + width;
  const bottom = top + height;
  const pageAxis = createLogAxis(sizes.map(({ pages }) => pages));
  const paragraphAxis = createLogAxis(sizes.map(({ paragraphs }) => paragraphs));
  const toX = (pages: number) => left + pageAxis.toFraction(pages) * width;
  const toY = (paragraphs: number) => bottom - paragraphAxis.toFraction(paragraphs) * height;

  const pageTicks = pageAxis.ticks.map((tick) => [
    drawLine(toX(tick), top, toX(tick), bottom, GRIDLINE_COLOR),
    drawLabel(toX(tick), bottom + 18, 'middle', formatWholeNumber(tick)),
  ]);
  const paragraphTicks = paragraphAxis.ticks.map((tick) => [
    drawLine(left, toY(tick), right, toY(tick), GRIDLINE_COLOR),
    drawLabel(left - 8, toY(tick) + 4, 'end', formatWholeNumber(tick)),
  ]);
  const axisTitles = [
    drawLabel(left + width / 2, bottom + 38, 'middle', 'Pages', 'bold'),
    el('g', { transform: 'rotate(-90)' }, drawLabel(-top - height / 2, 12, 'middle', 'Paragraphs', 'bold')),
  ];
  const points = sizes.map(({ pages, paragraphs }) =>
    el('circle', {
      cx: roundToHundredths(toX(pages)),
      cy: roundToHundredths(toY(paragraphs)),
      r: 4,
      fill: POINT_COLOR,
      opacity: 0.55,
    }),
  );
  const attributes = {
    class: 'sizes',
    viewBox: `0 0 ${right + marginRight} ${bottom + marginBottom}`,
    role: 'img',
    'aria-label': 'Pages against paragraphs',
  };
  return el('svg', attributes, pageTicks, paragraphTicks, axisTitles, points);
}

// Paints a picture of a chart.
import type { Point } from '../../base/geometry.js';
import { type ChartDrawing, listChartLines } from '../../model/layout/chart.js';
import { Canvas } from './canvas.js';
import { encodePng } from './png.js';
import { paintLine } from './text.js';

/** Returns a rectangle round each segment of a line. */
function outlineStroke(points: Point[], lineWidth: number): Point[][] {
  return points.slice(1).flatMap(([x1, y1], index): Point[][] => {
    const [x0, y0] = points[index] as Point;
    const length = Math.sqrt((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0));
    if (length === 0) return [];
    const dx = ((y0 - y1) * lineWidth) / (2 * length);
    const dy = ((x1 - x0) * lineWidth) / (2 * length);
    return [
      [
        [x0 + dx, y0 + dy],
        [x1 + dx, y1 + dy],
        [x1 - dx, y1 - dy],
        [x0 - dx, y0 - dy],
      ],
    ];
  });
}

function paintChart(drawing: ChartDrawing, pixelsPerPoint: number): Canvas {
  const canvas = new Canvas(drawing.width, drawing.height, pixelsPerPoint);
  for (const { points, color, lineWidth } of drawing.shapes) {
    // Filling each segment by itself spares the canvas the empty pixels between the sides of a box.
    const outlines = lineWidth ? outlineStroke(points, lineWidth) : [points];
    for (const outline of outlines) canvas.fill([outline], color);
  }
  for (const line of listChartLines(drawing)) paintLine(canvas, line);
  return canvas;
}

/** A chart is mostly flat colour, which the quickest compression packs nearly as well as any. */
export function encodeChart(drawing: ChartDrawing, pixelsPerPoint: number): Uint8Array {
  return encodePng(paintChart(drawing, pixelsPerPoint), 1);
}

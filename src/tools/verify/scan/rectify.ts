// Undoes the skew and the perspective of a scanned page. This shares no code with the warp that made the scan, so a
// fault in that warp cannot cancel itself out.
import {
  asMatrixEntries,
  type Box,
  composeTransforms,
  createScaling,
  listCorners,
  type Transform,
  transformPolygon,
} from '../../../base/geometry.js';
import { clamp } from '../../../base/numbers.js';
import type { OpenPdf } from '../../../formats/raster/pdfium.js';
import { type Raster, toGray, toPixelSize } from '../../../formats/raster/raster.js';
import { renderPage } from '../../../formats/raster/render.js';
import { blur } from '../../../formats/scan/blur.js';
import type { Scan } from '../../../model/scan.js';
import { getDeviceTraits } from './device-traits.js';
import { removeFlaws } from './flaws.js';
import type { ScanPageTruth } from './page-truth.js';

/** A finer scan is checked at this resolution. */
const MAX_DPI = 200;
const POINTS_PER_INCH = 72;

/** The harshest settings shrink a page of a usual shape by less than this. */
const MAX_ENLARGEMENT = 2;

/** A gray picture of the upright sheet. */
export interface SheetImage {
  raster: Raster;
  pixelsPerPoint: number;
  /** A photograph shows the sheet small, so rectifying enlarges its blur by this factor. It is 1 for other devices. */
  enlargement: number;
}

/** Converts a box in points to whole pixels. */
export function toPixelBox(box: Box, pixelsPerPoint: number): Box {
  return box.map((edge) => Math.round(edge * pixelsPerPoint)) as Box;
}

/** Resamples a gray picture by bilinear interpolation. The transform takes each pixel of the result to its source. */
function resample(source: Raster, resultToSource: Transform): Raster {
  const { width, height, pixels: sourcePixels } = source;
  const [a, b, c, d, e, f, g, h, i] = asMatrixEntries(resultToSource);
  const pixels = new Uint8Array(sourcePixels.length);
  // Interpolation also reads the next column and the next row, so a sample stays just short of the last.
  const maxX = width - 1.001;
  const maxY = height - 1.001;
  let target = 0;
  // The centre of a pixel lies at half a pixel.
  for (let y = 0.5; y < height; y++) {
    for (let x = 0.5; x < width; x++) {
      const depth = g * x + h * y + i;
      const sourceX = clamp((a * x + b * y + c) / depth - 0.5, 0, maxX);
      const sourceY = clamp((d * x + e * y + f) / depth - 0.5, 0, maxY);
      const fractionX = sourceX - Math.floor(sourceX);
      const fractionY = sourceY - Math.floor(sourceY);
      const above = Math.floor(sourceY) * width + Math.floor(sourceX);
      const below = above + width;
      const upper =
        (sourcePixels[above] as number) * (1 - fractionX) + (sourcePixels[above + 1] as number) * fractionX;
      const lower =
        (sourcePixels[below] as number) * (1 - fractionX) + (sourcePixels[below + 1] as number) * fractionX;
      pixels[target++] = upper + (lower - upper) * fractionY + 0.5;
    }
  }
  return { ...source, pixels };
}

/** Compares the sheet's area with that of its outline in the scan, which is half the cross product of its diagonals. */
function measureEnlargement({ width, height, transform }: ScanPageTruth): number {
  const [a, b, c, d] = transformPolygon(transform, listCorners([0, 0, width, height]));
  const shownArea = Math.abs((c[0] - a[0]) * (d[1] - b[1]) - (c[1] - a[1]) * (d[0] - b[0])) / 2;
  return clamp(Math.sqrt((width * height) / shownArea) || 1, 1, MAX_ENLARGEMENT);
}

export function rectifyPage(pdf: OpenPdf, page: ScanPageTruth, scan: Scan): SheetImage {
  const dpi = Math.min(scan.dpi, MAX_DPI);
  const pixelsPerPoint = dpi / POINTS_PER_INCH;
  const size = toPixelSize(page, dpi);
  const sheetPixelsToScanPixels = composeTransforms(
    createScaling(1 / pixelsPerPoint, 1 / pixelsPerPoint),
    page.transform,
    createScaling(size.width / page.width, size.height / page.height),
  );
  const scanned = toGray(renderPage(pdf, page.pageNumber, size));
  removeFlaws(scanned, scan, page.pageNumber, dpi);
  const { descreening } = getDeviceTraits(scan);
  if (descreening > 0) blur(scanned, descreening, new Uint8Array(scanned.pixels.length));
  return {
    raster: resample(scanned, sheetPixelsToScanPixels),
    pixelsPerPoint,
    enlargement: scan.device === 'phone' ? measureEnlargement(page) : 1,
  };
}

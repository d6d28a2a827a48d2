// Finds the rubber stamps on a scanned page and takes their ink out, so that the words under them can be checked.
import {
  composeTransforms,
  createScaling,
  findBoundingBox,
  invertTransform,
  listCorners,
  type Transform,
  transformPolygon,
} from '../../../base/geometry.js';
import { type Raster, toGray } from '../../../formats/raster/raster.js';
import { blur } from '../../../formats/scan/blur.js';
import { paintStamp, STAMP_KIND } from '../../../formats/scan/stamps.js';
import { findThreshold } from '../../../formats/scan/threshold.js';
import type { Scan } from '../../../model/scan.js';
import type { PageLine } from '../../../model/truth-lines.js';
import { bundledFonts } from '../../../recipe/fonts/faces.js';
import { POSITION_TOLERANCE, type TruthDifference } from '../findings.js';
import { correlateImages, fitsBetterShifted } from './correlation.js';
import { getDeviceTraits } from './device-traits.js';
import { describeLineFault, type ScanPageTruth } from './page-truth.js';
import type { SheetImage } from './rectify.js';

/** The least correlation with its drawing that shows a stamp to be there. It is low, since a stamp may cross any text. */
const MIN_STAMP_CORRELATION = 0.1;

/** The blur, in pixels, that warping the sheet and rectifying it add to the scanner's own. */
const RESAMPLING_BLUR = 0.6;

const WHITE = 255;

/** Draws the stamps alone on a white sheet, as the rectified scan should show them. */
function drawStamps(stamps: PageLine[], pageToSheet: Transform, sheet: SheetImage, scan: Scan): Raster {
  const { raster, pixelsPerPoint } = sheet;
  const pixelCount = raster.pixels.length;
  const drawing: Raster = { ...raster, channels: 3, pixels: new Uint8Array(3 * pixelCount).fill(WHITE) };
  const pageToPixels = composeTransforms(pageToSheet, createScaling(pixelsPerPoint, pixelsPerPoint));
  for (const stamp of stamps) paintStamp(drawing, stamp, bundledFonts, pageToPixels);
  // A device that has a threshold adds its stamps after the blur.
  const sigma = Math.hypot(
    findThreshold(scan) ? 0 : scan.blur * pixelsPerPoint,
    RESAMPLING_BLUR,
    getDeviceTraits(scan).descreening,
  );
  return blur(toGray(drawing), sigma, new Uint8Array(pixelCount));
}

/** A stamp's ink multiplies the levels under it, so a division takes it out again. */
function divideOut({ pixels }: Raster, stampDrawing: Raster): void {
  for (let index = 0; index < pixels.length; index++)
    pixels[index] = Math.min(
      WHITE,
      ((pixels[index] as number) * WHITE) / (stampDrawing.pixels[index] as number),
    );
}

/** Reports the stamps that are not where the truth has them, and removes the ink of all stamps from `sheet`. */
export function checkAndRemoveStamps(sheet: SheetImage, page: ScanPageTruth, scan: Scan): TruthDifference[] {
  const stamps = page.lines.filter(({ element }) => element.kind === STAMP_KIND);
  if (stamps.length === 0) return [];
  const pageToSheet = invertTransform(page.transform);
  const expected = drawStamps(stamps, pageToSheet, sheet, scan);
  const pair = { expected, scanned: sheet.raster, pixelsPerPoint: sheet.pixelsPerPoint, noiseDeviation: 0 };
  const missingStamps = stamps.filter(({ line }) => {
    const box = findBoundingBox(transformPolygon(pageToSheet, line.polygon ?? listCorners(line.box)));
    return (
      correlateImages(pair, box) < MIN_STAMP_CORRELATION || fitsBetterShifted(pair, box, POSITION_TOLERANCE)
    );
  });
  divideOut(sheet.raster, expected);
  return missingStamps.map((stamp) => describeLineFault(stamp, 'the stamp’s ink is not in its polygon'));
}

// How each device turns a page of the clean PDF into the picture of a scan.
import {
  type Box,
  composeTransforms,
  createScaling,
  invertTransform,
  listCorners,
  type Transform,
  transformPolygon,
} from '../../base/geometry.js';
import { Random } from '../../base/random/stream.js';
import type { Fonts } from '../../model/fonts.js';
import type { Scan } from '../../model/scan.js';
import type { Region, Truth, TruthLine } from '../../model/truth.js';
import type { PageLine } from '../../model/truth-lines.js';
import { getUprightBox } from '../../model/truth-lines.js';
import type { JpegEncoder } from '../raster/jpeg.js';
import { borrowPageBuffers, type PageBuffers } from '../raster/page-buffers.js';
import type { OpenPdf } from '../raster/pdfium.js';
import { type Dimensions, POINTS_PER_INCH, type Raster, toPixelSize } from '../raster/raster.js';
import { renderPage } from '../raster/render.js';
import { blur } from './blur.js';
import {
  addDarkEdge,
  addDrumStreaks,
  addSensorStreaks,
  addSpecks,
  addWeakPatches,
  listLineShifts,
  mergeRowsIntoLines,
  shiftLines,
} from './flaws.js';
import { renderMonochrome } from './monochrome.js';
import { lightSheetOnDesk } from './phone.js';
import { addShadowAndNoise, findDarkestPaper } from './sensor.js';
import { isOneBit } from './settings.js';
import { paintStamp } from './stamps.js';
import {
  applyThreshold,
  countRowsPerLine,
  findLightestLevel,
  findThreshold,
  findThresholdReach,
  packBits,
  type Threshold,
} from './threshold.js';
import { warp } from './warp.js';

/** The brightness of what shows round the sheet. */
const SURROUNDINGS = { scannerLid: 215, openLid: 20, white: 255 };

/** A threshold makes up for uneven light, so only this share of `shadow` acts, by thickening the strokes in the dark. */
const SHADOW_BEFORE_THRESHOLD = 0.15;

/** The points by which a frame is widened, so that the figure's own edge lies inside it. */
const FRAME_MARGIN = 1;

/** A page of the scan's truth, with its number and what stands on it. */
export type ScannedPage = Truth['pages'][number] & {
  number: number;
  /** All its lines, the stamps among them. */
  lines: TruthLine[];
  stamps: PageLine[];
  frames: (Region & { isPicture: boolean })[];
};

/** What all the pages of one scan share. */
export interface ScanJob {
  cleanPdf: OpenPdf;
  scan: Scan;
  fonts: Fonts;
  encodeJpeg: JpegEncoder;
}

/** A JPEG, or the rows of a picture that has one bit for each pixel. */
export type ScannedImage = Dimensions & ({ channels: 1 | 3; jpeg: Uint8Array } | { bits: Uint8Array });

/** The truth has places on the scanned page, where the sheet lies askew. A rendering still shows the upright sheet. */
function findTransforms(page: ScannedPage, { width, height }: Dimensions) {
  const pointsToPixels = createScaling(width / page.width, height / page.height);
  const pageToSheetPixels = composeTransforms(invertTransform(page.transform ?? []), pointsToPixels);
  const scanToSheetPixels: Transform = composeTransforms(invertTransform(pointsToPixels), pageToSheetPixels);
  return { pointsToPixels, pageToSheetPixels, scanToSheetPixels };
}

/**
 * Takes the picture of a sheet into `target`, as the lens and the sensor see it. This overwrites the sheet's pixels.
 * `whiteLevel` is the level from which a later threshold makes everything white.
 */
function expose(
  sheet: Raster,
  page: ScannedPage,
  scan: Scan,
  surroundings: number,
  target: Uint8Array,
  whiteLevel = 256,
): Raster {
  const { inkedBoxes, picture } = warp(
    sheet,
    findTransforms(page, sheet).scanToSheetPixels,
    surroundings,
    target.subarray(0, sheet.pixels.length),
  );
  blur(picture, (scan.blur * scan.dpi) / POINTS_PER_INCH, sheet.pixels, inkedBoxes);
  // Bare paper needs no noise if the threshold would take all of it away again.
  const boxes: Box[] =
    findDarkestPaper(scan) >= whiteLevel ? inkedBoxes : [[0, 0, sheet.width, sheet.height]];
  addShadowAndNoise(picture, scan, new Random(scan.seed, page.number, 'light'), boxes);
  return picture;
}

function renderStampedSheet(
  page: ScannedPage,
  { cleanPdf, scan, fonts }: ScanJob,
  buffer: Uint8Array,
): Raster {
  const colorsUnlessGray = page.stamps.length > 0 ? 'rgb' : 'fewest';
  const colors = scan.gray ? 'gray' : colorsUnlessGray;
  const sheet = renderPage(cleanPdf, page.number, toPixelSize(page, scan.dpi), { colors, buffer });
  const { pageToSheetPixels } = findTransforms(page, sheet);
  for (const stamp of page.stamps) paintStamp(sheet, stamp, fonts, pageToSheetPixels);
  return sheet;
}

function toJpegImage(picture: Raster, { scan, encodeJpeg }: ScanJob): ScannedImage {
  const { width, height, channels } = picture;
  return { width, height, channels, jpeg: encodeJpeg(picture, scan.quality) };
}

function scanOnFlatbed(page: ScannedPage, job: ScanJob, [buffer, spare]: PageBuffers): ScannedImage {
  const sheet = renderStampedSheet(page, job, buffer);
  return toJpegImage(expose(sheet, page, job.scan, SURROUNDINGS.scannerLid, spare), job);
}

function photograph(page: ScannedPage, job: ScanJob, [buffer, spare]: PageBuffers): ScannedImage {
  const { scan } = job;
  const sheet = renderStampedSheet(page, job, buffer);
  const { width, height } = sheet;
  const picture = expose(sheet, page, scan, SURROUNDINGS.white, spare);
  const sheetToPixels = composeTransforms(page.transform ?? [], findTransforms(page, sheet).pointsToPixels);
  const outline = transformPolygon(sheetToPixels, listCorners([0, 0, page.width, page.height]));
  const channels = scan.gray ? 1 : 3;
  const photo: Raster = { width, height, channels, pixels: buffer.subarray(0, width * height * channels) };
  lightSheetOnDesk(picture, outline, new Random(scan.seed, 'desk'), photo);
  return toJpegImage(photo, job);
}

function renderMonochromeSheet(page: ScannedPage, { cleanPdf, scan }: ScanJob, buffer: Uint8Array): Raster {
  const pixelsPerPoint = scan.dpi / POINTS_PER_INCH;
  const figures = page.frames.map((frame) => ({
    isPicture: frame.isPicture,
    box: getUprightBox(frame).map((edge, side) =>
      Math.round((edge + (side < 2 ? -FRAME_MARGIN : FRAME_MARGIN)) * pixelsPerPoint),
    ) as Box,
  }));
  return renderMonochrome(
    cleanPdf,
    { ...toPixelSize(page, scan.dpi), pageNumber: page.number, figures, pixelsPerPoint },
    buffer,
  );
}

/** Makes a photocopy, a fax or a bilevel scan. */
function scanWithThreshold(
  page: ScannedPage,
  job: ScanJob,
  threshold: Threshold,
  [buffer, spare]: PageBuffers,
): ScannedImage {
  const { scan, fonts } = job;
  const { device } = scan;
  const sheet = renderMonochromeSheet(page, job, buffer);
  const { width, height } = sheet;
  const regions = [...page.lines, ...page.frames];
  const flaws = {
    pixelsPerPoint: scan.dpi / POINTS_PER_INCH,
    contentBoxes: regions.map(({ box }) => box),
    random: new Random(scan.seed, page.number, 'flaws'),
  };
  if (device === 'photocopy') addDarkEdge(sheet, { ...flaws, contentBoxes: regions.map(getUprightBox) });
  if (device === 'bilevel') addWeakPatches(sheet, flaws);

  const surroundings = device === 'photocopy' ? SURROUNDINGS.openLid : SURROUNDINGS.white;
  const lighting = { ...scan, shadow: scan.shadow * SHADOW_BEFORE_THRESHOLD };
  const exposed = expose(sheet, page, lighting, surroundings, spare, findLightestLevel(threshold));
  const rowsPerLine = countRowsPerLine(scan);
  if (device === 'fax') mergeRowsIntoLines(exposed, rowsPerLine);
  // The rows of one line stay alike only if their neighbours are a whole number of lines away.
  const reach = rowsPerLine * Math.ceil(findThresholdReach(scan, scan.dpi) / rowsPerLine);
  const picture = applyThreshold(exposed, threshold, reach, sheet.pixels);

  // A stamp comes after the threshold, which would make it as black as any text under it.
  const { pointsToPixels } = findTransforms(page, sheet);
  for (const stamp of page.stamps) paintStamp(picture, stamp, fonts, pointsToPixels);
  addSpecks(picture, flaws);
  if (device === 'photocopy') addDrumStreaks(picture, scan.seed, flaws.pixelsPerPoint);
  if (device === 'fax') {
    // The stamps and the specks are made as coarse as the rest.
    mergeRowsIntoLines(picture, rowsPerLine);
    shiftLines(picture, rowsPerLine, listLineShifts(scan.seed, page.number, height));
    addSensorStreaks(picture, scan.seed);
  }
  if (isOneBit(device)) return { width, height, bits: packBits(picture, rowsPerLine) };
  return toJpegImage(picture, job);
}

export function scanPage(page: ScannedPage, job: ScanJob): ScannedImage {
  const buffers = borrowPageBuffers(toPixelSize(page, job.scan.dpi));
  const threshold = findThreshold(job.scan);
  if (threshold) return scanWithThreshold(page, job, threshold, buffers);
  return job.scan.device === 'phone' ? photograph(page, job, buffers) : scanOnFlatbed(page, job, buffers);
}

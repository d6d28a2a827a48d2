// Renders the pages of a PDF into rasters, with PDFium.
import type { Box } from '../../base/geometry.js';
import { withTextHidden } from './page-objects.js';
import type { OpenPdf, Pdfium } from './pdfium.js';
import { detectPictureFormat } from './picture-header.js';
import {
  type Dimensions,
  isColorless,
  POINTS_PER_INCH,
  type Raster,
  type RasterShape,
  toGray,
  toPixelSize,
} from './raster.js';

/** PDFium's bitmap formats FPDFBitmap_Gray and FPDFBitmap_BGR, by the number of channels. */
const BITMAP_FORMATS = { 1: 1, 3: 2 };
/** The rendering flag FPDF_REVERSE_BYTE_ORDER, which puts red first and blue last. */
const RGB_ORDER = 0x10;
/** The rendering flag FPDF_RENDER_NO_SMOOTHIMAGE. */
const NO_IMAGE_SMOOTHING = 0x2000;
/** A page of more bytes than this is rendered in bands, because WebAssembly never gives memory back. */
const MAX_WHOLE_PAGE_BYTES = 16_000_000;
const BAND_BYTES = 4_000_000;

/** The part of a page's picture that is rendered. All of it is in pixels. */
interface Viewport extends RasterShape {
  pageSize: Dimensions;
  left: number;
  top: number;
}

function listBands(pageSize: Dimensions): Viewport[] {
  const { width, height } = pageSize;
  const bandHeight =
    3 * width * height <= MAX_WHOLE_PAGE_BYTES ? height : Math.ceil(BAND_BYTES / (3 * width));
  return Array.from({ length: Math.ceil(height / bandHeight) }, (_, band) => {
    const top = band * bandHeight;
    return { width, height: Math.min(bandHeight, height - top), channels: 3, pageSize, left: 0, top };
  });
}

export interface RenderOptions {
  /** With `fewest`, a page that has no colour gets one channel. The default is `rgb`. */
  colors?: 'rgb' | 'gray' | 'fewest';
  /** Three bytes for each pixel. A caller that renders many pages can pass the same for all. */
  buffer?: Uint8Array;
}

/**
 * Renders a whole page, counted from 1. PDFium is always asked for colour, because in gray it places glyphs only to
 * the whole pixel.
 */
export function renderPage(
  pdf: OpenPdf,
  pageNumber: number,
  pageSize: Dimensions,
  { colors = 'rgb', buffer = new Uint8Array(3 * pageSize.width * pageSize.height) }: RenderOptions = {},
): Raster {
  const { width, height } = pageSize;
  let channels: 1 | 3 = colors === 'rgb' ? 3 : 1;
  pdf.withPage(pageNumber, (page) => {
    for (const band of listBands(pageSize)) {
      const start = band.top * width;
      withRendering(pdf.pdfium, page, band, RGB_ORDER, (getRaster) => {
        const raster = getRaster();
        if (colors === 'fewest' && channels === 1 && !isColorless(raster)) {
          channels = 3;
          spreadGrayToRgb(buffer, start);
        }
        if (channels === 1) toGray(raster, buffer.subarray(start));
        else buffer.set(raster.pixels, 3 * start);
      });
    }
  });
  return { width, height, channels, pixels: buffer.subarray(0, width * height * channels) };
}

/** Gives each of the first `pixelCount` gray pixels three channels, in place. */
function spreadGrayToRgb(pixels: Uint8Array, pixelCount: number): void {
  for (let index = pixelCount - 1; index >= 0; index--)
    pixels[3 * index] = pixels[3 * index + 1] = pixels[3 * index + 2] = pixels[index] as number;
}

/**
 * Renders a page in colour with its text and without it, and lends both to `use`, one band at a time. `top` is the
 * band's first row on the page.
 */
export function renderTextApart(
  { pdfium, withPage }: OpenPdf,
  pageNumber: number,
  pageSize: Dimensions,
  use: (withText: Raster, withoutText: Raster, top: number) => void,
): void {
  withPage(pageNumber, (page) => {
    for (const band of listBands(pageSize)) {
      withRendering(pdfium, page, band, RGB_ORDER, (getWithText) =>
        withTextHidden(pdfium, page, () =>
          withRendering(pdfium, page, band, RGB_ORDER, (getWithoutText) =>
            use(getWithText(), getWithoutText(), band.top),
          ),
        ),
      );
    }
  });
}

/** Renders a box of an open page. The result is for measuring, so images are not smoothed, and blue comes first. */
export function renderBox(
  pdfium: Pdfium,
  page: number,
  box: Box,
  pixelsPerPoint: number,
  channels: 1 | 3 = 3,
): Raster {
  const sizeInPoints = {
    width: pdfium.call('_GetPageWidthF', page),
    height: pdfium.call('_GetPageHeightF', page),
  };
  const pageSize = toPixelSize(sizeInPoints, POINTS_PER_INCH * pixelsPerPoint);
  const [left, top, right, bottom] = box.map((edge) => Math.round(edge * pixelsPerPoint)) as Box;
  const width = Math.max(1, right - left);
  const height = Math.max(1, bottom - top);
  const viewport = { width, height, channels, pageSize, left, top };
  const pixels = withRendering(pdfium, page, viewport, NO_IMAGE_SMOOTHING, (getRaster) =>
    getRaster().pixels.slice(),
  );
  return { width, height, channels, pixels };
}

/** Returns the JPEG that a scanned page is made of, or `undefined` if its picture has another format or size. */
export function extractScannedJpeg(
  { pdfium, withPage }: OpenPdf,
  pageNumber: number,
  size: Dimensions,
): Uint8Array | undefined {
  return withPage(pageNumber, (page) => {
    const image = pdfium.call('Page_GetObject', page, 0);
    const heightAddress = pdfium.resultAddress + Uint32Array.BYTES_PER_ELEMENT;
    if (!pdfium.call('ImageObj_GetImagePixelSize', image, pdfium.resultAddress, heightAddress))
      return undefined;
    const [width, height] = pdfium.readUint32s();
    if (width !== size.width || height !== size.height) return undefined;
    // Without a buffer, the function returns only the length.
    const length = pdfium.call('ImageObj_GetImageDataRaw', image, 0, 0);
    const data = pdfium.copyOut(length, (address) =>
      pdfium.call('ImageObj_GetImageDataRaw', image, address, length),
    );
    return detectPictureFormat(Buffer.from(data.buffer)) === 'jpeg' ? data : undefined;
  });
}

/** Renders into PDFium's own memory. A raster that `getRaster` returns is valid only until the next call to PDFium. */
function withRendering<Result>(
  pdfium: Pdfium,
  page: number,
  { width, height, channels, pageSize, left, top }: Viewport,
  flags: number,
  use: (getRaster: () => Raster) => Result,
): Result {
  const stride = width * channels;
  return pdfium.withBuffer(stride * height, (address) => {
    const getRaster = () => ({ width, height, channels, pixels: pdfium.viewBytes(address, stride * height) });
    getRaster().pixels.fill(255);
    const bitmap = pdfium.call('Bitmap_CreateEx', width, height, BITMAP_FORMATS[channels], address, stride);
    if (!bitmap) throw new Error(`PDFium cannot draw ${width} × ${height} pixels`);
    pdfium.call('_RenderPageBitmap', bitmap, page, -left, -top, pageSize.width, pageSize.height, 0, flags);
    pdfium.call('Bitmap_Destroy', bitmap);
    return use(getRaster);
  });
}

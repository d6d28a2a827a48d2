// Page images: a picture of each page of a corpus's PDF, with the places of the truth's lines and words in its pixels.
import { InputError } from '../../base/errors.js';
import {
  composeTransforms,
  createScaling,
  findBoundingBox,
  listCorners,
  type Polygon,
  transformPolygon,
} from '../../base/geometry.js';
import type { Region, Truth, TruthLine } from '../../model/truth.js';
import { groupLinesByPage, listLineWords, type PageLine } from '../../model/truth-lines.js';
import { loadJpegEncoder } from './jpeg.js';
import { DPI, IMAGE_FORMATS, type ImageOptions } from './options.js';
import { borrowPageBuffers } from './page-buffers.js';
import { type OpenPdf, openPdf } from './pdfium.js';
import { encodePagePng } from './png.js';
import { type Dimensions, type Raster, toPixelSize } from './raster.js';
import { extractScannedJpeg, renderPage } from './render.js';

/** The place of a line or a frame of the truth, on a page that is already known. */
type RegionOnPage = Omit<Region, 'page'>;

/**
 * The size of a page's image, and the way from the truth to its pixels. A polygon is in pixels from the image's top
 * left, and has its corners in the order top left, top right, bottom right, bottom left.
 */
export interface ImageGeometry extends Dimensions {
  /** Counted from 1. */
  page: number;
  /** All the text on the page, once. A table gives the lines of its cells. */
  lines: PageLine[];
  /** Returns the polygon of a line or a frame on this page. Given several, it returns one polygon around them all. */
  polygon(first: RegionOnPage, ...others: RegionOnPage[]): Polygon;
  /** Returns the words of a line on this page. */
  words(line: TruthLine): { text: string; polygon: Polygon }[];
}

export interface PageImage extends ImageGeometry {
  extension: 'png' | 'jpg';
  bytes: Uint8Array;
}

const JPEG_QUALITY = 90;

/** Finds where the truth stands in each page's image. It draws nothing, so it is quick. */
export function computeImageGeometries(truth: Truth, dpi: number = DPI.default): ImageGeometry[] {
  if (!(dpi >= DPI.min && dpi <= DPI.max))
    throw new InputError(`the resolution is from ${DPI.min} to ${DPI.max} dpi, not ${dpi}`);
  const pageLines = groupLinesByPage(truth);
  return truth.pages.map((page, index) => {
    const size = toPixelSize(page, dpi);
    return { page: index + 1, ...size, lines: pageLines[index] ?? [], ...createProjections(page, size) };
  });
}

/**
 * On a page that is scanned, turned or tilted, a region also has its `flat` box on the upright sheet. Boxes are joined
 * and split there, and then projected, so that the result leans as the text does.
 */
function createProjections(
  page: Truth['pages'][number],
  size: Dimensions,
): Pick<ImageGeometry, 'polygon' | 'words'> {
  const pageToPixels = createScaling(size.width / page.width, size.height / page.height);
  const sheetToPixels = page.transform ? composeTransforms(page.transform, pageToPixels) : pageToPixels;

  function polygon(...regions: [RegionOnPage, ...RegionOnPage[]]): Polygon {
    if (regions.length === 1 && regions[0].polygon) return transformPolygon(pageToPixels, regions[0].polygon);
    const areAllFlat = regions.every((region) => region.flat);
    const corners = regions.flatMap(({ box, flat }) => listCorners(areAllFlat && flat ? flat.box : box));
    return transformPolygon(areAllFlat ? sheetToPixels : pageToPixels, listCorners(findBoundingBox(corners)));
  }

  function words(line: TruthLine) {
    return listLineWords(line).map(({ text, box }) => ({
      text,
      polygon: line.flat
        ? transformPolygon(sheetToPixels, listCorners(box))
        : polygon({ box, polygon: line.polygon }),
    }));
  }

  return { polygon, words };
}

/** Yields the image of each page of a PDF. It makes one at a time, so a long document takes no more memory than a short one. */
export async function* pageImages(
  pdf: Uint8Array,
  truth: Truth,
  options: ImageOptions = {},
): AsyncGenerator<PageImage> {
  const { dpi, scanned = truth.document.endsWith('-pdf-scan.pdf') } = options;
  const { format = scanned ? 'jpeg' : 'png' } = options;
  if (!IMAGE_FORMATS.includes(format)) throw new InputError(`a picture is png or jpeg, not ${format}`);
  if (!truth.document.endsWith('.pdf'))
    throw new InputError(`${truth.document} is not a PDF, so it has no page images`);
  const geometries = computeImageGeometries(truth, dpi);
  const file = await openPdf(pdf);
  try {
    for (const geometry of geometries) {
      if (format === 'png') yield { ...geometry, extension: 'png', bytes: createPng(file, geometry) };
      else yield { ...geometry, extension: 'jpg', bytes: await createJpeg(file, geometry, scanned) };
    }
  } finally {
    file.close();
  }
}

/** The next page overwrites the result. */
function renderImage(file: OpenPdf, geometry: ImageGeometry): Raster {
  const [buffer] = borrowPageBuffers(geometry);
  return renderPage(file, geometry.page, geometry, { colors: 'fewest', buffer });
}

function createPng(file: OpenPdf, geometry: ImageGeometry): Uint8Array {
  return encodePagePng(renderImage(file, geometry));
}

async function createJpeg(file: OpenPdf, geometry: ImageGeometry, isScan: boolean): Promise<Uint8Array> {
  // A scan that is wanted at its own resolution is not compressed a second time.
  const scannedJpeg = isScan ? extractScannedJpeg(file, geometry.page, geometry) : undefined;
  if (scannedJpeg) return scannedJpeg;
  const encodeJpeg = await loadJpegEncoder();
  return encodeJpeg(renderImage(file, geometry), JPEG_QUALITY);
}

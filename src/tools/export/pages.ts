// The pages of an export, for the formats that have an image of each.

import type { Box, Polygon } from '../../base/geometry.js';
import { findBoundingBox } from '../../base/geometry.js';
import { clamp } from '../../base/numbers.js';
import type { ImageOptions } from '../../formats/raster/options.js';
import type { ImageGeometry } from '../../formats/raster/pages.js';
import type { Meta, Truth } from '../../model/truth.js';
import { type ExportedFile, type ExportTally, formatPageStem } from './export-format.js';
import { listBlocksByPage, type PageBlock } from './page-blocks.js';

export interface ExportedPage {
  truth: Truth;
  meta: Meta;
  /** The name of the page's image, without its extension. */
  stem: string;
  /** The name of the page's image. */
  name: string;
  geometry: ImageGeometry;
  blocks: PageBlock[];
  bytes: Uint8Array;
}

/** The smallest box of whole pixels that holds a polygon, cut to the image. */
export function toPixelBox(polygon: Polygon, { width, height }: ImageGeometry): Box {
  const [left, top, right, bottom] = findBoundingBox(polygon);

  return [
    clamp(Math.floor(left), 0, width),
    clamp(Math.floor(top), 0, height),
    clamp(Math.ceil(right), 0, width),
    clamp(Math.ceil(bottom), 0, height),
  ];
}

/** `preferred` is the kind of image that the format's readers expect. */
export async function* renderPages(
  file: ExportedFile,
  tally: ExportTally,
  preferred?: ImageOptions,
): AsyncGenerator<ExportedPage> {
  const truth = await file.truth();
  const meta = await file.meta();
  const blocksByPage = listBlocksByPage(truth, tally.leaveOut);
  if (blocksByPage.length === 0) return;
  for await (const image of file.images(preferred)) {
    const stem = formatPageStem(file.stem, image.page);
    const name = `${stem}.${image.extension}`;
    const blocks = blocksByPage[image.page - 1] ?? [];
    yield { truth, meta, stem, name, geometry: image, blocks, bytes: image.bytes };
  }
}

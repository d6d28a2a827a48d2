// Gives the writers each picture of a document as an encoded file. Of the generated pictures, only charts have
// lettering, and that is in the truth. So only one of the user's own pictures can show a character that the truth lacks.
import { drawUnlabelledPicture } from '../../engine/layout/blocks/chart.js';
import { isCodeMotif } from '../../model/bar-codes.js';
import { describeChart } from '../../model/chart.js';
import type { Document, Image } from '../../model/document.js';
import { listImages } from '../../model/document-images.js';
import type { PlacedPicture } from '../../model/layout/blocks.js';
import { getAlternativeText, type PictureFile } from '../../model/pictures.js';
import { encodePhoto, isArtworkMotif, paintArtwork } from './artwork/artwork.js';
import { paintCode } from './artwork/code.js';
import { encodeChart } from './chart.js';
import type { EncodedPicture } from './encoded-picture.js';
import { paintLandscape } from './landscape.js';
import { encodeFilteredPng, encodePng } from './png.js';

/** Returns one of the user's files, scaled down if its longer side has more than `longSide` pixels. */
export type PictureFileLoader = (sha256: string, longSide: number) => Promise<EncodedPicture>;

/** About 220 pixels to the inch, which is also what Word keeps of a picture. */
const FILE_PIXELS_PER_POINT = 3;
/** A file is scaled to one of a few sizes, so that documents can share the result. */
const FILE_LONG_SIDES = [256, 384, 512, 768, 1024, 1536, 2400];

/** An image of a chart has no labels, so it can do with a lower resolution, which spares time. */
const CHART_PIXELS_PER_POINT = { chart: 2, image: 1.5 };

/** Each picture is made once for all of a document's variants. */
const picturesByElement = new WeakMap<PlacedPicture['element'], EncodedPicture>();
const preparedDocuments = new WeakSet<Document>();

function chooseLongSide({ width, height }: Image, file: PictureFile): number {
  const wanted = Math.max(width, height) * FILE_PIXELS_PER_POINT;
  const longSide = FILE_LONG_SIDES.find((side) => side >= wanted) ?? Math.max(...FILE_LONG_SIDES);
  return Math.min(longSide, Math.max(file.width, file.height));
}

/** Makes the pictures whose codecs have to be waited for, since the writers cannot wait. It has to come before them. */
export async function preparePictures(document: Document, loadFile: PictureFileLoader): Promise<void> {
  if (preparedDocuments.has(document)) return;
  // The writers embed one object only once. Which pictures share one must not depend on what the loader has cached.
  const loaded = new Map<string, EncodedPicture>();
  for (const image of listImages(document)) {
    if (picturesByElement.has(image)) continue;
    if (image.motif === 'photo') picturesByElement.set(image, await encodePhoto(image));
    const file = image.file === undefined ? undefined : document.pictureFiles?.[image.file];
    if (!file) continue;
    const longSide = chooseLongSide(image, file);
    const key = `${file.sha256} ${longSide}`;
    const picture = loaded.get(key) ?? (await loadFile(file.sha256, longSide));
    loaded.set(key, picture);
    picturesByElement.set(image, picture);
  }
  preparedDocuments.add(document);
}

export function getPicture(image: PlacedPicture): EncodedPicture {
  const picture = picturesByElement.get(image.element) ?? { format: 'png', data: paintPng(image) };
  picturesByElement.set(image.element, picture);
  return picture;
}

function paintPng(figure: PlacedPicture): Uint8Array {
  if (figure.kind === 'chart') return encodeChart(figure.drawing, CHART_PIXELS_PER_POINT.chart);
  const {
    frame: { width, height },
    element,
  } = figure;
  const { motif, value = '', seed = 0 } = element;
  if (!motif || motif === 'photo') throw new Error('a picture was written before it was prepared');
  if (isCodeMotif(motif)) return encodeFilteredPng(paintCode(motif, value));
  if (isArtworkMotif(motif)) return encodeFilteredPng(paintArtwork(motif, element));
  const chart = drawUnlabelledPicture(element, width, height);
  return chart
    ? encodeChart(chart, CHART_PIXELS_PER_POINT.image)
    : encodePng(paintLandscape(width, height, seed));
}

/** Returns an image's alternative text. */
export function describeImage({ element }: PlacedPicture): string {
  return element.kind === 'chart' ? describeChart(element) : getAlternativeText(element);
}

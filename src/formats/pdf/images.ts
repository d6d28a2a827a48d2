// Image XObjects (ISO 32000-1, 8.9.5). PDF can hold the data of a JPEG or a PNG as it is, so nothing is compressed again.
import { deflate } from '../../base/deflate.js';
import type { EncodedPicture } from '../raster/encoded-picture.js';
import { readPngData } from '../raster/png.js';
import type { Dimensions, Raster } from '../raster/raster.js';
import type { IndirectObject, PdfFile } from './pdf-file.js';

const BITS_PER_COMPONENT = 8;
const COLOR_SPACES = { 1: 'DeviceGray', 3: 'DeviceRGB' };

/** The predictor which says that each row starts with its PNG filter type (ISO 32000-1, 7.4.4.4). */
const PNG_PREDICTOR = 15;

function createImageEntries(
  { width, height, channels }: Omit<Raster, 'pixels'>,
  filter: 'FlateDecode' | 'DCTDecode',
  bitsPerComponent = BITS_PER_COMPONENT,
) {
  return {
    Type: 'XObject',
    Subtype: 'Image',
    Width: width,
    Height: height,
    ColorSpace: COLOR_SPACES[channels],
    BitsPerComponent: bitsPerComponent,
    Filter: filter,
  };
}

/** Writes a PNG that raster/png.ts made. */
function addPngImage(file: PdfFile, png: Uint8Array, softMask?: IndirectObject): IndirectObject {
  const { deflatedRows, ...shape } = readPngData(png);
  const image = file.startObject({ ...createImageEntries(shape, 'FlateDecode'), SMask: softMask });
  image.data.DecodeParms = file.addObject({
    Predictor: PNG_PREDICTOR,
    Colors: shape.channels,
    BitsPerComponent: BITS_PER_COMPONENT,
    Columns: shape.width,
  });
  image.end(deflatedRows);
  return image;
}

export function addJpegImage(file: PdfFile, jpeg: Uint8Array, shape: Omit<Raster, 'pixels'>): IndirectObject {
  return file.addStream(createImageEntries(shape, 'DCTDecode'), jpeg);
}

/** `bits` has a 1 for each white pixel, and starts each row at a new byte. */
export function addOneBitImage(
  file: PdfFile,
  bits: Uint8Array,
  { width, height }: Dimensions,
): IndirectObject {
  const entries = createImageEntries({ width, height, channels: 1 }, 'FlateDecode', 1);
  return file.addStream(entries, deflate(bits));
}

/** A picture's opacity becomes its soft mask (ISO 32000-1, 11.6.5.3). */
export function addPicture(file: PdfFile, picture: EncodedPicture): IndirectObject {
  if (picture.format === 'jpeg') return addJpegImage(file, picture.data, picture);
  const { data, layers } = picture;
  return layers
    ? addPngImage(file, layers.color, addPngImage(file, layers.opacity))
    : addPngImage(file, data);
}

// PNG encoding (ISO/IEC 15948).
import { crc32 } from 'node:zlib';
import { deflate } from '../../base/deflate.js';
import { type DeflatedPart, deflatePart, joinDeflatedParts } from '../../base/deflate-parts.js';
import { isWhite } from './pixel-words.js';
import type { Raster } from './raster.js';

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const BIT_DEPTH = 8;
/** PNG's colour types for gray, for red, green and blue, and for those three with opacity, by the number of channels. */
const COLOR_TYPES = { 1: 0, 3: 2, 4: 6 };

/** The byte offsets of fields in a file that has the chunks IHDR, IDAT and IEND, as ours do. */
const OFFSETS = { width: 16, height: 20, colorType: 25, dataLength: 33, data: 41 };

/** A `Raster`, or a `Canvas`, which always has three channels. */
interface Pixels {
  width: number;
  height: number;
  channels?: 1 | 3 | 4;
  pixels: Uint8Array | Uint8ClampedArray;
}

/** The filter type that stores each byte as its difference from the byte above it. */
const FILTER_UP = 2;

/** Encodes a picture whose rows are much like those above them. */
export function encodeFilteredPng(picture: Pixels): Uint8Array {
  const { width, height, channels = 3, pixels } = picture;
  const stride = width * channels;
  const rows = new Uint8Array((stride + 1) * height);
  rows.set(pixels.subarray(0, stride), 1);
  for (let source = stride, target = stride + 1; target < rows.length; ) {
    rows[target++] = FILTER_UP;
    for (const end = source + stride; source < end; source++)
      rows[target++] = (pixels[source] as number) - (pixels[source - stride] as number);
  }
  return packPng(picture, deflate(rows));
}

/** Puts the byte for a filter type before each row. It is 0, which means no filter. */
function addFilterBytes(pixels: Pixels['pixels'], stride: number, buffer?: Uint8Array): Uint8Array {
  const length = pixels.length + pixels.length / stride;
  const rows = buffer?.subarray(0, length) ?? new Uint8Array(length);
  for (let source = 0, target = 0; target < length; source += stride, target += stride + 1) {
    rows[target] = 0;
    rows.set(pixels.subarray(source, source + stride), target + 1);
  }
  return rows;
}

/** `level` is that of the compression, from 1 to 9. */
export function encodePng(picture: Pixels, level = 3): Uint8Array {
  const { width, channels = 3, pixels } = picture;
  return packPng(picture, deflate(addFilterBytes(pixels, width * channels), level));
}

/** A page is cut into bands of this many rows, which is about the gap between two lines of text. */
const BAND_HEIGHT = 8;
/** The most bands with ink that are deflated together. */
const MAX_BANDS_IN_PART = 32;
/** The levels of compression. */
const LEVELS = { white: 9, ink: 2 };

/** Encodes the picture of a page. Many of its bands are all white, and such a band is deflated only once. */
export function encodePagePng(page: Raster): Uint8Array {
  const { pixels } = page;
  const stride = page.width * page.channels;
  const bandLength = BAND_HEIGHT * stride;
  const buffer = Buffer.allocUnsafe(MAX_BANDS_IN_PART * BAND_HEIGHT * (stride + 1));
  const deflateRows = (rows: Uint8Array, level: number) =>
    deflatePart(addFilterBytes(rows, stride, buffer), level);
  const whiteBand = deflateRows(new Uint8Array(bandLength).fill(255), LEVELS.white);
  const isWhiteBand = (start: number) =>
    start + bandLength <= pixels.length && isWhite(pixels.subarray(start, start + bandLength));
  const parts: DeflatedPart[] = [];
  for (let start = 0, end = 0; start < pixels.length; start = end) {
    end = start + bandLength;
    if (isWhiteBand(start)) {
      parts.push(whiteBand);
      continue;
    }
    while (end < start + MAX_BANDS_IN_PART * bandLength && !isWhiteBand(end)) end += bandLength;
    parts.push(deflateRows(pixels.subarray(start, end), LEVELS.ink));
  }
  return packPng(page, joinDeflatedParts(parts));
}

function packPng({ width, height, channels = 3 }: Pixels, deflatedRows: Uint8Array): Uint8Array {
  // The three zeros choose the standard compression, the standard filters and no interlacing.
  const format = Buffer.from([BIT_DEPTH, COLOR_TYPES[channels], 0, 0, 0]);
  return Buffer.concat([
    SIGNATURE,
    createChunk('IHDR', Buffer.concat([packUint32(width), packUint32(height), format])),
    createChunk('IDAT', deflatedRows),
    createChunk('IEND', new Uint8Array()),
  ]);
}

/** Reads the size and the still deflated pixels of a file that was encoded here, without opacity. It cannot read other PNG files. */
export function readPngData(png: Uint8Array) {
  const view = new DataView(png.buffer, png.byteOffset, png.length);
  const channels: 1 | 3 = png[OFFSETS.colorType] === COLOR_TYPES[1] ? 1 : 3;
  return {
    width: view.getUint32(OFFSETS.width),
    height: view.getUint32(OFFSETS.height),
    channels,
    deflatedRows: png.subarray(OFFSETS.data, OFFSETS.data + view.getUint32(OFFSETS.dataLength)),
  };
}

function createChunk(type: string, data: Uint8Array): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([packUint32(data.length), body, packUint32(crc32(body))]);
}

function packUint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

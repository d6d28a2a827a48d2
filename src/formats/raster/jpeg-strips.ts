// Encodes a large picture as strips, and joins them into one JPEG in which each is a restart interval (ITU-T T.81,
// B.2.1). The codec needs six bytes for each pixel and never gives them back, which at 600 dpi would be 200 MB.
import { getRow, type Raster } from './raster.js';

const MARKERS = { baselineFrame: 0xffc0, firstRestart: 0xffd0, startOfScan: 0xffda, restartInterval: 0xffdd };
const RESTART_MARKER_COUNT = 8;
const MARKER_BYTES = 2;
/** The offset of the picture's height in a frame's segment. */
const HEIGHT_OFFSET = 5;

/** The side, in pixels, of a minimum coded unit, by the number of channels. */
const UNIT_SIZES = { 1: 8, 3: 16 };
/** A picture of more pixels than this is encoded in strips. */
const MAX_WHOLE_PIXELS = 4_200_000;
/** This is a quarter of what a restart interval can hold in gray. */
const MAX_STRIP_PIXELS = 1 << 20;

/** `encode` has to write baseline JPEGs whose tables do not depend on the pixels. */
export function encodeInStrips(raster: Raster, encode: (strip: Raster) => Buffer): Uint8Array {
  if (raster.width * raster.height <= MAX_WHOLE_PIXELS) return encode(raster);
  const unitSize = UNIT_SIZES[raster.channels];
  const unitsPerRow = Math.ceil(raster.width / unitSize);
  const unitRows = Math.floor(MAX_STRIP_PIXELS / (unitsPerRow * unitSize * unitSize));
  const stripHeight = unitRows * unitSize;
  const strips = Array.from({ length: Math.ceil(raster.height / stripHeight) }, (_, index) =>
    encode(cutStrip(raster, index * stripHeight, stripHeight, unitSize)),
  );
  return joinStrips(strips, raster.height, unitRows * unitsPerRow);
}

/** A last strip that is lower than a unit gets copies of its last row, because the codec cannot take a mere line. */
function cutStrip(raster: Raster, top: number, stripHeight: number, unitSize: number): Raster {
  const stride = raster.width * raster.channels;
  const pixels = raster.pixels.subarray(top * stride, (top + stripHeight) * stride);
  const height = pixels.length / stride;
  if (height >= unitSize) return { ...raster, height, pixels };
  const padding = Array.from({ length: unitSize - height }, () => getRow(raster, raster.height - 1));
  return { ...raster, height: unitSize, pixels: Buffer.concat([pixels, ...padding]) };
}

/** All the strips have headers of the same length, and end with the marker for the end of the picture. */
function joinStrips(strips: Buffer[], height: number, unitsPerStrip: number): Uint8Array {
  const first = strips[0] as Buffer;
  first.writeUInt16BE(height, findSegment(first, MARKERS.baselineFrame) + HEIGHT_OFFSET);
  const scanStart = findSegment(first, MARKERS.startOfScan);
  const dataStart = findSegmentEnd(first, scanStart);
  for (const [index, strip] of strips.slice(0, -1).entries())
    strip.writeUInt16BE(MARKERS.firstRestart + (index % RESTART_MARKER_COUNT), strip.length - MARKER_BYTES);
  const interval = Buffer.alloc(6);
  interval.writeUInt16BE(MARKERS.restartInterval);
  interval.writeUInt16BE(interval.length - MARKER_BYTES, 2);
  interval.writeUInt16BE(unitsPerStrip, 4);
  return Buffer.concat([
    first.subarray(0, scanStart),
    interval,
    first.subarray(scanStart, dataStart),
    ...strips.map((strip) => strip.subarray(dataStart)),
  ]);
}

function findSegmentEnd(jpeg: Buffer, start: number): number {
  return start + MARKER_BYTES + jpeg.readUInt16BE(start + MARKER_BYTES);
}

function findSegment(jpeg: Buffer, marker: number): number {
  let start = MARKER_BYTES;
  while (jpeg.readUInt16BE(start) !== marker) start = findSegmentEnd(jpeg, start);
  return start;
}

// The working memory for a page's pixels, which all the pages of a thread share. New memory for each page would cost
// more time than most of the work on it, and at 600 dpi each page would leave 100 MB of garbage.
import type { Dimensions } from './raster.js';

/** Each has three bytes for each pixel, with whatever the last page left in them. */
export type PageBuffers = [Uint8Array, Uint8Array];

/**
 * Memory that is never written costs nothing, so the buffers are made with room to spare. Otherwise a slightly larger
 * page would need new ones while the old ones still wait to be collected.
 */
const SPARE_FACTOR = 2;

let buffers: PageBuffers = [new Uint8Array(), new Uint8Array()];

/** The next caller gets the same memory, so this one has to finish with it before it awaits anything. */
export function borrowPageBuffers({ width, height }: Dimensions): PageBuffers {
  const length = 3 * width * height;
  if (buffers[0].length < length)
    buffers = [new Uint8Array(SPARE_FACTOR * length), new Uint8Array(SPARE_FACTOR * length)];
  return [buffers[0].subarray(0, length), buffers[1].subarray(0, length)];
}

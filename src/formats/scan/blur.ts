// A Gaussian blur. Only integer arithmetic touches the pixels, so they are the same on every machine.
import type { Box } from '../../base/geometry.js';
import { sum } from '../../base/numbers.js';
import { viewWords } from '../raster/pixel-words.js';
import type { Raster } from '../raster/raster.js';

/** The weights of a kernel are integers that add up to this. */
const KERNEL_TOTAL = 256;

/**
 * Blurs a raster in place. `sigma` is in pixels, and `scratch` is working memory of the raster's size. If the raster has
 * one colour everywhere outside some `boxes`, then naming them saves the work on the rest.
 */
export function blur(
  raster: Raster,
  sigma: number,
  scratch: Uint8Array,
  boxes: Box[] = [[0, 0, raster.width, raster.height]],
): Raster {
  const { pixels, channels, width, height } = raster;
  const kernel = createGaussianKernel(sigma);
  const reach = kernel.length - 1;
  if (reach === 0) return raster;

  /** Blurs along one axis, on which neighbouring samples are `step` bytes apart. */
  function blurAlong(step: number, source: DataView, target: DataView, rowReach: number): void {
    for (const [left, top, right, bottom] of boxes) {
      for (let row = Math.max(top - rowReach, 0); row < Math.min(bottom + rowReach, height); row++) {
        // The end of a row is blurred into the start of the next, which does no harm because both are margin.
        const start = Math.max((row * width + left - reach) * channels, reach * step);
        const end = Math.min((row * width + right + reach) * channels, pixels.length - reach * step - 3);
        convolve(source, target, start | 0, end | 0, kernel, step | 0);
      }
    }
  }

  scratch.set(pixels);
  blurAlong(channels, viewWords(pixels), viewWords(scratch), 0);
  blurAlong(width * channels, viewWords(scratch), viewWords(pixels), reach);
  return raster;
}

/** Returns a Gaussian's weights from its centre outwards. Each but the first applies on both sides. */
function createGaussianKernel(sigma: number): Int32Array {
  const side = Array.from({ length: Math.ceil(3 * sigma) }, (_, index) =>
    Math.exp((-(index + 1) * (index + 1)) / (2 * sigma * sigma)),
  );
  const total = 1 + 2 * sum(side);
  // A weight below 1 is left out, because it would add less than one level of brightness.
  const weights = side
    .map((weight) => (KERNEL_TOTAL * weight) / total)
    .filter((weight) => weight >= 1)
    .map(Math.round);
  return Int32Array.of(KERNEL_TOTAL - 2 * sum(weights), ...weights);
}

/** Blurs the words that start from `start` up to `end`, each as two pairs of bytes. */
function convolve(
  source: DataView,
  target: DataView,
  start: number,
  end: number,
  kernel: Int32Array,
  step: number,
): void {
  const centreWeight = kernel[0] as number;
  const { length } = kernel;
  for (let offset = start; offset < end; offset += 4) {
    const centre = source.getInt32(offset, true);
    // The constant is a half in each byte's place, for rounding.
    let even = (Math.imul(centre & 0xff00ff, centreWeight) + 0x800080) | 0;
    let odd = (Math.imul((centre >> 8) & 0xff00ff, centreWeight) + 0x800080) | 0;
    for (let index = 1, distance = step; index < length; index++, distance += step) {
      const before = source.getInt32(offset - distance, true);
      const after = source.getInt32(offset + distance, true);
      const weight = kernel[index] as number;
      even = (even + Math.imul((before & 0xff00ff) + (after & 0xff00ff), weight)) | 0;
      odd = (odd + Math.imul(((before >> 8) & 0xff00ff) + ((after >> 8) & 0xff00ff), weight)) | 0;
    }
    target.setInt32(offset, ((even >> 8) & 0xff00ff) | (odd & ~0xff00ff), true);
  }
}

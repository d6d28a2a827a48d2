// What a sensor adds to the picture of a sheet: uneven light, and noise.
// Only integer and IEEE arithmetic touch the pixels, so they are the same on every machine.
import type { Box } from '../../base/geometry.js';
import { clamp } from '../../base/numbers.js';
import type { Random } from '../../base/random/stream.js';
import type { Scan } from '../../model/scan.js';
import { viewWords } from '../raster/pixel-words.js';
import type { Raster } from '../raster/raster.js';

/** The sum of four random bytes has a nearly normal distribution, with this mean and standard deviation. */
const FOUR_BYTE_SUM = { mean: 510, standardDeviation: 147.8 };

/** The number 1, and a half, in fixed-point numbers with 16 bits of fraction. */
const FIXED_ONE = 65536;
const FIXED_HALF = 32768;

/**
 * A page has one table of noise, and each row reads it from one of this many places. With so many, rows that are near
 * enough for the eye to compare have no noise in common.
 */
const NOISE_STARTS = 65536;

/** Returns signed bytes of noise for `pixelCount` pixels. All the channels of a pixel get the same. */
function createNoiseTable(pixelCount: number, channels: number, noise: number, random: Random): DataView {
  const table = new Int8Array(pixelCount * channels);
  const words = new DataView(table.buffer);
  const scale = Math.round((FIXED_ONE * 255 * noise) / FOUR_BYTE_SUM.standardDeviation);
  // This is Marsaglia's xorshift generator, which is several times as quick as a keyed stream.
  let state = random.whole(1, 0x7fffffff) | 0;
  for (let offset = 0; offset < table.length; ) {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    const byteSum = (state & 255) + ((state >> 8) & 255) + ((state >> 16) & 255) + (state >>> 24);
    const level = clamp(((byteSum - FOUR_BYTE_SUM.mean) * scale + FIXED_HALF) >> 16, -127, 127);
    for (const end = offset + channels; offset < end; offset++) table[offset] = level;
  }
  return words;
}

/** The light and the noise of one row. */
interface RowExposure {
  /** The gain of a word of the row is this less that word's loss. Both are fixed-point numbers. */
  gain: number;
  lossByWord: Int32Array;
  noise: DataView;
  /** The offset in `noise` of the row's first byte. */
  noiseStart: number;
}

/** Returns a level that white paper stays above, whatever shadow and noise fall on it. */
export function findDarkestPaper({ shadow, noise }: Pick<Scan, 'shadow' | 'noise'>): number {
  const mostDeviations = FOUR_BYTE_SUM.mean / FOUR_BYTE_SUM.standardDeviation;
  return Math.floor(255 * (1 - shadow - noise * mostDeviations)) - 1;
}

/**
 * Darkens a raster in place with the square of the distance from a random spot, and adds a sensor's noise. `shadow` is
 * the share of the light that the farthest corner lacks, and `noise` is a standard deviation as a share of white. Only
 * the `boxes` are changed. They must not overlap, and their left edges are multiples of 4.
 */
export function addShadowAndNoise(
  raster: Raster,
  { shadow, noise }: Pick<Scan, 'shadow' | 'noise'>,
  random: Random,
  boxes: Box[],
): void {
  if (shadow === 0 && noise === 0) return;
  const { width, height, channels } = raster;
  const spotX = random.between(0, width);
  const spotY = random.between(0, height);
  const farthestX = Math.max(spotX, width - spotX);
  const farthestY = Math.max(spotY, height - spotY);
  const falloff = (FIXED_ONE * shadow) / (farthestX * farthestX + farthestY * farthestY);
  const lossByWord = new Int32Array(Math.ceil((width * channels) / 4)).map((_, word) => {
    const distance = (4 * word + 2) / channels - spotX;
    return falloff * distance * distance;
  });
  const noiseTable = createNoiseTable(NOISE_STARTS + width + 4, channels, noise, random);
  const words = viewWords(raster.pixels);
  const stride = (width * channels) | 0;
  const exposure: RowExposure = { gain: 0, lossByWord, noise: noiseTable, noiseStart: 0 };
  for (const [left, top, right, bottom] of boxes) {
    for (let y = top; y < bottom; y++) {
      // Adding 128 rounds a gain to 256ths.
      exposure.gain = (FIXED_ONE + 128 - falloff * (y - spotY) * (y - spotY)) | 0;
      exposure.noiseStart = (channels * random.whole(0, NOISE_STARTS)) | 0;
      exposeRow(words, y * stride, (left * channels) | 0, (right * channels) | 0, exposure);
    }
  }
}

/** Exposes the bytes from `start` to `end` of the row that begins at `rowStart`. */
function exposeRow(
  words: DataView,
  rowStart: number,
  start: number,
  end: number,
  exposure: RowExposure,
): void {
  const { gain: rowGain, lossByWord, noise, noiseStart } = exposure;
  let offset = start;
  for (; offset + 4 <= end; offset += 4) {
    const levels = words.getInt32(rowStart + offset, true);
    const gain = (rowGain - (lossByWord[offset >> 2] as number)) >> 8;
    const even = (Math.imul(levels & 0xff00ff, gain) + 0x800080) >> 8;
    const odd = Math.imul((levels >> 8) & 0xff00ff, gain) + 0x800080;
    const lit = (even & 0xff00ff) | (odd & ~0xff00ff);
    const change = noise.getInt32(noiseStart + offset, true);
    // The low seven bits of each byte are added first, so that no carry reaches the next byte.
    const total = ((lit & 0x7f7f7f7f) + (change & 0x7f7f7f7f)) ^ ((lit ^ change) & ~0x7f7f7f7f);
    // A byte has wrapped round if its top bit changed against the sign of the noise. It then becomes white or black.
    const wrapped = Math.imul((((lit ^ change) & (lit ^ total)) >>> 7) & 0x01010101, 255);
    const limits = Math.imul((lit >>> 7) & 0x01010101, 255);
    words.setInt32(rowStart + offset, total ^ ((total ^ limits) & wrapped), true);
  }
  for (; offset < end; offset++) {
    const gain = (rowGain - (lossByWord[offset >> 2] as number)) >> 8;
    const lit = (words.getUint8(rowStart + offset) * gain + 128) >> 8;
    words.setUint8(rowStart + offset, clamp(lit + noise.getInt8(noiseStart + offset), 0, 255));
  }
}

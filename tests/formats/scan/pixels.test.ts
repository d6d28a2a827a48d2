// The loops over a scan's pixels skip white and work on whole words. Here each is compared with the plain formula.
import { describe, expect, test } from 'vitest';
import { transformPoint } from '../../../src/base/geometry.js';
import { Random } from '../../../src/base/random/stream.js';
import { findByteDistances, findLargerBytes } from '../../../src/formats/raster/pixel-words.js';
import { isColorless, type Raster, toGray } from '../../../src/formats/raster/raster.js';
import { blur } from '../../../src/formats/scan/blur.js';
import { paintAtFullContrast } from '../../../src/formats/scan/monochrome.js';
import { addShadowAndNoise, findDarkestPaper } from '../../../src/formats/scan/sensor.js';
import { applyThreshold, packBits } from '../../../src/formats/scan/threshold.js';
import { warp } from '../../../src/formats/scan/warp.js';

// Neither is a multiple of a word or of a tile.
const width = 203;
const height = 151;

function createFlat(channels: 1 | 3, level: number): Raster {
  return { width, height, channels, pixels: new Uint8Array(width * height * channels).fill(level) };
}

/** A white sheet with scattered dots of ink, two of them in its corners. */
function createDotted(channels: 1 | 3): Raster {
  const raster = createFlat(channels, 255);
  const random = new Random('dots');
  const places = [
    0,
    width * height - 1,
    ...Array.from({ length: 40 }, () => random.whole(0, width * height - 1)),
  ];
  for (const place of places) {
    for (let channel = 0; channel < channels; channel++)
      raster.pixels[place * channels + channel] = random.whole(0, 200);
  }
  return raster;
}

function findWorstDifference(actual: Uint8Array, expected: (offset: number) => number): number {
  return actual.reduce((worst, level, offset) => Math.max(worst, Math.abs(level - expected(offset))), 0);
}

describe.each([1, 3] as const)('with %i channels', (channels) => {
  const transform = [1.05, 0.12, -14, -0.1, 1.08, 3, 0.0001, -0.00005, 1];
  const warpDots = (background: number) =>
    warp(createDotted(channels), transform, background, new Uint8Array(width * height * channels));

  test.each([255, 20])('a warp on the background %i is a bilinear interpolation', (background) => {
    const { pixels } = createDotted(channels);
    const actual = warpDots(background).picture.pixels;
    const interpolate = (offset: number) => {
      const index = Math.floor(offset / channels);
      const [x, y] = transformPoint(transform, [(index % width) + 0.5, Math.floor(index / width) + 0.5]);
      const distanceOutside = Math.max(-x, -y, x - width, y - height);
      // A pixel on the very edge of the sheet may fall on either side.
      if (Math.abs(distanceOutside) < 0.02) return actual[offset];
      if (distanceOutside > 0) return background;
      const column = Math.min(Math.max(x - 0.5, 0), width - 1.001);
      const row = Math.min(Math.max(y - 0.5, 0), height - 1.001);
      const first = (Math.floor(row) * width + Math.floor(column)) * channels + (offset % channels);
      const mix = (start: number) =>
        pixels[start] + (pixels[start + channels] - pixels[start]) * (column % 1);
      return mix(first) + (mix(first + width * channels) - mix(first)) * (row % 1);
    };
    expect(findWorstDifference(actual, interpolate)).toBeLessThan(4);
  });

  test.each([0.5, 2.5])(
    'a blur of %f pixels in the inked boxes equals that of the whole picture',
    (sigma) => {
      const { picture, inkedBoxes } = warpDots(255);
      const whole = { ...picture, pixels: picture.pixels.slice() };
      const createScratch = () => new Uint8Array(whole.pixels.length);
      blur(whole, sigma, createScratch());
      blur(picture, sigma, createScratch(), inkedBoxes);
      expect(inkedBoxes.length).toBeGreaterThan(10);
      expect(findWorstDifference(picture.pixels, (offset) => whole.pixels[offset])).toBe(0);
    },
  );

  test('a blur spreads a black line as a Gaussian does', () => {
    const raster = createFlat(channels, 255);
    raster.pixels.fill(0, 70 * width * channels, 71 * width * channels);
    blur(raster, 1.5, new Uint8Array(raster.pixels.length));
    const column = Uint8Array.from(
      { length: height },
      (_, row) => raster.pixels[(row * width + 99) * channels],
    );
    const gaussian = (row: number) => Math.exp(-((row - 70) ** 2) / 4.5) / (1.5 * Math.sqrt(2 * Math.PI));
    expect(findWorstDifference(column, (row) => 255 * (1 - gaussian(row)))).toBeLessThan(3);
  });

  const expose = (level: number, settings: { shadow: number; noise: number }) => {
    const raster = createFlat(channels, level);
    addShadowAndNoise(raster, settings, new Random('light'), [[0, 0, width, height]]);
    return raster;
  };

  test('noise has the standard deviation that is asked for, and no colour', () => {
    const raster = expose(128, { shadow: 0, noise: 0.05 });
    const variance =
      raster.pixels.reduce((total, level) => total + (level - 128) ** 2, 0) / raster.pixels.length;
    expect(Math.sqrt(variance) / 255).toBeCloseTo(0.05, 2.5);
    expect(isColorless(raster)).toBe(true);
  });

  test.each([0, 100, 250, 255])(
    'the strongest noise on the level %i stops at black and at white',
    (level) => {
      const settings = { shadow: 0, noise: 0.15 };
      const onGray = expose(128, settings).pixels;
      const expected = (offset: number) => Math.min(Math.max(level + onGray[offset] - 128, 0), 255);
      expect(findWorstDifference(expose(level, settings).pixels, expected)).toBe(0);
    },
  );

  test('the darkest corner lacks the share of light that is asked for', () => {
    const findDarkest = (noise: number) =>
      expose(255, { shadow: 0.4, noise }).pixels.reduce((least, level) => Math.min(least, level));
    expect(Math.abs(findDarkest(0) - 0.6 * 255)).toBeLessThan(4);
    expect(findDarkest(0.05)).toBeGreaterThanOrEqual(findDarkestPaper({ shadow: 0.4, noise: 0.05 }));
  });
});

test('gray is the weighted mean of red, green and blue', () => {
  const raster = createDotted(3);
  const [red, green, blue] = [0, 1, 2].map(
    (channel) => (index: number) => raster.pixels[3 * index + channel],
  );
  const expected = (index: number) => 0.299 * red(index) + 0.587 * green(index) + 0.114 * blue(index);
  expect(findWorstDifference(toGray(raster).pixels, expected)).toBeLessThan(1.5);
});

test('one coloured byte anywhere in a row is found', () => {
  const pixels = Uint8Array.from({ length: 3 * 11 }, (_, offset) => 20 * Math.floor(offset / 3));
  const isGray = (bytes: Uint8Array) => isColorless({ width: 11, height: 1, channels: 3, pixels: bytes });
  expect(isGray(pixels)).toBe(true);
  for (const offset of pixels.keys()) expect(isGray(pixels.with(offset, 7))).toBe(false);
});

test('packing makes a chequered halftone of the levels from 64 to 191', () => {
  const raster = createFlat(1, 0);
  raster.pixels.set(raster.pixels.map((_, index) => index * 7));
  const bits = packBits(raster, 2);
  const readBit = (index: number) => {
    const column = index % width;
    return (bits[Math.floor(index / width) * Math.ceil(width / 8) + (column >> 3)] >> (7 - (column & 7))) & 1;
  };
  const expected = raster.pixels.map((level, index) =>
    Number(level >= (((index % width) + Math.floor(index / width / 2)) % 2 ? 64 : 192)),
  );
  expect(findWorstDifference(expected, readBit)).toBe(0);
});

test('words are compared byte by byte', () => {
  const random = new Random('bytes');
  const drawBytes = () => new Uint8Array(4).map(() => random.pick([0, 1, 127, 128, 129, 254, 255]));
  const toWord = (bytes: Uint8Array) => Buffer.from(bytes).readInt32LE();
  for (let trial = 0; trial < 500; trial++) {
    const [first, second] = [drawBytes(), drawBytes()];
    const larger = first.map((byte, index) => Math.max(byte, second[index]));
    const distances = first.map((byte, index) => Math.abs(byte - second[index]));
    expect(findLargerBytes(toWord(first), toWord(second))).toBe(toWord(larger));
    expect(findByteDistances(toWord(first), toWord(second))).toBe(toWord(distances));
  }
});

/** Random levels, between margins of one level at the top and the bottom. */
function createRandomLevels(margin: number, most: number): Raster {
  const raster = createFlat(1, margin);
  const random = new Random('levels');
  for (let index = 4 * width; index < (height - 4) * width; index++)
    raster.pixels[index] = random.whole(0, most);
  return raster;
}

test('ink is raised by the strongest contrast within two pixels', () => {
  const contrast = createRandomLevels(0, 120).pixels;
  const background = createFlat(1, 255).pixels.fill(0, 0, 50 * width);
  const expected = background.map((level, index) => {
    const nearby = [0, 1, 2, width, 2 * width].flatMap((step) => [
      contrast[index - step] ?? 0,
      contrast[index + step] ?? 0,
    ]);
    return Math.abs(level - Math.round((255 * contrast[index]) / Math.max(16, ...nearby)));
  });
  paintAtFullContrast({ background, contrast }, width);
  expect(findWorstDifference(background, (index) => expected[index])).toBeLessThanOrEqual(1);
});

test('a threshold moves towards the mean of four neighbours', () => {
  const raster = createRandomLevels(255, 255);
  const { pixels } = applyThreshold(
    raster,
    { adaptation: 0.8, slope: 3.5 },
    2,
    new Uint8Array(width * height),
  );
  const expected = (index: number) => {
    const neighbours = [-2, 2, -2 * width, 2 * width].map((step) => raster.pixels[index + step] ?? 255);
    const shift = Math.min(Math.max(0.8 * (neighbours.reduce((a, b) => a + b) / 4 - 128), -62), 62);
    return Math.min(Math.max(128 + 3.5 * (raster.pixels[index] - 128 - shift), 0), 255);
  };
  expect(findWorstDifference(pixels, expected)).toBeLessThan(2);
});

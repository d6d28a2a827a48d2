// Pages as pixels, and the places in them.
import { unzlibSync } from 'fflate';
import { pageImages } from '../../src/index.js';

export async function imagesOf(file, options = {}) {
  const images = [];
  for await (const image of pageImages(await file.bytes(), file.truth, options)) images.push(image);
  return images;
}

/** The darkest channel of each pixel of one of our PNGs, which have one data chunk and no filters. */
export function brightnessOf({ bytes, width, height }) {
  const rows = unzlibSync(bytes.subarray(41, -16));
  const channels = (rows.length / height - 1) / width;
  return (x, y) => {
    const at = y * (width * channels + 1) + 1 + x * channels;
    return channels === 1 ? rows[at] : Math.min(rows[at], rows[at + 1], rows[at + 2]);
  };
}

/** The pixels whose centres are in a clockwise polygon, or within a margin of it. */
export function* pixelsIn(polygon, margin = 0) {
  const range = (axis) => {
    const all = polygon.map((point) => point[axis]);
    return [Math.floor(Math.min(...all) - margin), Math.max(...all) + margin];
  };
  const [[left, right], [top, bottom]] = [range(0), range(1)];
  const inside = (x, y) =>
    polygon.every(([x0, y0], index) => {
      const [x1, y1] = polygon[(index + 1) % 4];
      return (x1 - x0) * (y - y0) - (y1 - y0) * (x - x0) >= -margin * Math.hypot(x1 - x0, y1 - y0);
    });
  for (let y = top; y <= bottom; y++)
    for (let x = left; x <= right; x++) if (inside(x + 0.5, y + 0.5)) yield [x, y];
}

export function wordsOn(image) {
  return image.lines.flatMap(({ line }) => image.words(line));
}

/** A scan with no effect at all, for tests to add one to. */
export const STILL = {
  gray: false,
  skew: 0,
  perspective: 0,
  blur: 0,
  noise: 0,
  shadow: 0,
  stamps: 0,
  quality: 90,
  seed: 1,
};

import { inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { Random } from '../../../src/base/random/stream.js';
import { encodePagePng, readPngData } from '../../../src/formats/raster/png.js';

// Node's zlib checks the joined stream's checksum. The long run of noise is more than one part, and fills zlib's buffer.
test.each([
  { name: 'white', height: 43, hasInk: () => false },
  { name: 'one row', height: 1, hasInk: () => true },
  { name: 'lines of text', height: 203, hasInk: (row: number) => row % 29 > 12 },
  { name: 'noise', height: 300, hasInk: () => true },
])('a page of $name inflates to its rows', ({ height, hasInk }) => {
  const width = 401;
  const random = new Random('page');
  const rows = Array.from({ length: height }, (_, row) =>
    new Uint8Array(3 * width).map(() => (hasInk(row) ? random.whole(0, 255) : 255)),
  );
  const png = encodePagePng({ width, height, channels: 3, pixels: Buffer.concat(rows) });
  const expected = Buffer.concat(rows.flatMap((row) => [Uint8Array.of(0), row]));
  expect(inflateSync(readPngData(png).deflatedRows).equals(expected)).toBe(true);
});

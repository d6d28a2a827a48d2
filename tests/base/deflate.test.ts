import { createHash } from 'node:crypto';
import { inflateRawSync, inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { deflate, deflateRaw } from '../../src/base/deflate.js';

const createNoise = (length) => createHash('shake128', { outputLength: length }).update('noise').digest();
const createText = (length) => createNoise(length).map((byte) => 97 + (byte % 3));

test.each([0, 1, 2 ** 18 - 1, 2 ** 18, 2 ** 18 + 1, 1_000_000])(
  '%i bytes inflate to themselves',
  (length) => {
    for (const bytes of [createNoise(length), createText(length)]) {
      expect(inflateSync(deflate(bytes)).equals(bytes)).toBe(true);
      expect(inflateRawSync(deflateRaw(bytes, 6)).equals(bytes)).toBe(true);
    }
  },
);

test('data larger than the module’s memory is deflated', () => {
  const bytes = Buffer.alloc(40_000_000, 'abc');
  expect(inflateSync(deflate(bytes)).equals(bytes)).toBe(true);
});

test.each([1, 3, 6])('at level %i, the bytes do not depend on what was deflated before', (level) => {
  const texts = Array.from({ length: 200 }, (_, index) => createText(3 + index * 7));
  const deflateEachAfter = (earlier) =>
    texts.map((text) => {
      deflate(earlier, level);
      return deflate(text, level).toString('hex');
    });
  expect(deflateEachAfter(createText(5000))).toEqual(deflateEachAfter(Buffer.alloc(5000)));
});

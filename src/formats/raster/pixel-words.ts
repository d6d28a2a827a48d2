// Helps the loops over a page's pixels to take four bytes at a time, as one 32-bit word. Most of a page is white, and a
// word of four white bytes is -1, so one comparison passes over them all.
//
// To calculate, a word is split into two pairs of bytes: `word & 0xff00ff` and `(word >> 8) & 0xff00ff`. Each byte of a
// pair has 16 bits of room, so one multiplication by a weight of up to 256 serves both.
//
// Sizes and offsets go into such loops with `| 0`. V8 may hold a width as a float, and would then count in floats.

/** Returns a view that reads and writes words at any byte offset. Callers ask for little-endian words on every machine. */
export function viewWords({ buffer, byteOffset, length }: Uint8Array | Uint8ClampedArray): DataView {
  return new DataView(buffer, byteOffset, length);
}

let whiteBytes = Buffer.alloc(0);

/** Whether all of a row, or of any other long run of bytes, is white. */
export function isWhite(bytes: Uint8Array): boolean {
  if (whiteBytes.length < bytes.length) whiteBytes = Buffer.alloc(bytes.length, 255);
  return whiteBytes.compare(bytes, 0, bytes.length, 0, bytes.length) === 0;
}

/** Returns a word that has the larger of each two bytes in the same place. */
export function findLargerBytes(first: number, second: number): number {
  // Each byte's top bit says whether the low seven bits of the first are at least those of the second.
  const lowBitsCompared = ((first | ~0x7f7f7f7f) - (second & 0x7f7f7f7f)) | 0;
  const isFirstLarger = (first & ~second) | (~(first ^ second) & lowBitsCompared);
  return second ^ ((first ^ second) & Math.imul((isFirstLarger >> 7) & 0x01010101, 255));
}

/** Returns a word that has the absolute difference of each two bytes in the same place. */
export function findByteDistances(first: number, second: number): number {
  const larger = findLargerBytes(first, second);
  return (larger - (larger ^ first ^ second)) | 0;
}

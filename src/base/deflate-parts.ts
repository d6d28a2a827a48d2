// Makes one zlib stream (RFC 1950) of parts that were deflated apart, so that a part that comes often is deflated once.
import { deflateJoinable } from './deflate.js';

/** This declares a window of 32 kB and the fastest compression. */
const HEADER = Buffer.from([0x78, 0x01]);
const EMPTY_LAST_BLOCK = Buffer.from([0x03, 0x00]);
const CHECKSUM_BYTES = 4;
/** The modulus of the two sums of an Adler-32 checksum. */
const ADLER_MODULUS = 65521;

export interface DeflatedPart {
  blocks: Uint8Array;
  /** The length and the Adler-32 checksum of the bytes before they were deflated. */
  length: number;
  checksum: number;
}

export function deflatePart(bytes: Uint8Array, level: number): DeflatedPart {
  const stream = deflateJoinable(bytes, level);
  return {
    blocks: stream.subarray(HEADER.length, -EMPTY_LAST_BLOCK.length - CHECKSUM_BYTES),
    length: bytes.length,
    checksum: stream.readUInt32BE(stream.length - CHECKSUM_BYTES),
  };
}

export function joinDeflatedParts(parts: DeflatedPart[]): Buffer {
  // The low half of a checksum is 1 plus the sum of the bytes. The high half adds up the low half after each byte.
  let low = 1;
  let high = 0;
  for (const { length, checksum } of parts) {
    high = (high + (checksum >>> 16) + length * (low - 1 + ADLER_MODULUS)) % ADLER_MODULUS;
    low = (low + (checksum & 0xffff) - 1 + ADLER_MODULUS) % ADLER_MODULUS;
  }
  const checksum = Buffer.alloc(CHECKSUM_BYTES);
  checksum.writeUInt32BE(high * 0x10000 + low);
  return Buffer.concat([HEADER, ...parts.map(({ blocks }) => blocks), EMPTY_LAST_BLOCK, checksum]);
}

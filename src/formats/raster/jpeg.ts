// JPEG encoding. It uses libjpeg-turbo as WebAssembly, whose bytes are the same on every machine.
import { createRequire } from 'node:module';
import { encodeInStrips } from './jpeg-strips.js';
import type { Raster } from './raster.js';

interface Encoder {
  /** Allocates and returns the memory for the pixels that are to be encoded. */
  getDecodedBuffer(frame: object): Uint8Array;
  setQuality(quality: number): void;
  setProgressive(progressive: 0 | 1): void;
  setSubSampling(sampling: number): void;
  encode(): void;
  getEncodedBuffer(): Uint8ClampedArray;
  delete(): void;
}

interface Codec {
  JPEGEncoder: new () => Encoder;
}

/** libjpeg-turbo's constant for 4:2:0, in which the colour has half the resolution in each direction. */
const CHROMA_SUBSAMPLING_420 = 2;

/** A JPEG is coded in blocks of this many pixels each way, so a picture takes the room of whole blocks. */
const BLOCK_SIZE = 16;

/** The most bytes that the headers take, and that a pixel of the worst noise does. */
const MOST_BYTES = { headers: 1024, pixel: 3 };

/** The codec keeps the bits per sample in one byte. */
const MOST_DECLARED_BYTES_PER_SAMPLE = 31;

/**
 * The bytes per sample that the codec is told. The codec gives the output as many bytes as it reckons the input to
 * have, and writes past them unchecked. It reads 8-bit samples whatever it is told, so it is told enough for any output.
 */
function declareBytesPerSample({ width, height, channels }: Raster): number {
  // In a picture of some size, the headers and the blocks at the edges fit in the room that the worst noise leaves.
  if (Math.min(width, height) >= 16 * BLOCK_SIZE) return MOST_BYTES.pixel / channels;
  const padToBlocks = (length: number) => BLOCK_SIZE * Math.ceil(length / BLOCK_SIZE);
  const mostBytes = MOST_BYTES.headers + MOST_BYTES.pixel * padToBlocks(width) * padToBlocks(height);
  return Math.ceil(mostBytes / (width * height * channels));
}

/** Whether the codec can be given enough room for a picture. It cannot for one of a few pixels, or one that is a mere line. */
export function canEncodeAsJpeg(raster: Raster): boolean {
  return declareBytesPerSample(raster) <= MOST_DECLARED_BYTES_PER_SAMPLE;
}

export type JpegEncoder = (raster: Raster, quality: number) => Uint8Array;

let codec: Promise<Codec> | undefined;

export async function loadJpegEncoder(): Promise<JpegEncoder> {
  codec ??= createRequire(import.meta.url)(
    '@cornerstonejs/codec-libjpeg-turbo-8bit/wasmjs',
  )() as Promise<Codec>;
  const loaded = await codec;
  return (raster, quality) => encodeInStrips(raster, (strip) => encodeWith(loaded, strip, quality));
}

export async function encodeJpeg(raster: Raster, quality: number): Promise<Uint8Array> {
  return (await loadJpegEncoder())(raster, quality);
}

function encodeWith({ JPEGEncoder }: Codec, raster: Raster, quality: number): Buffer {
  const { width, height, channels, pixels } = raster;
  if (!canEncodeAsJpeg(raster))
    throw new Error(`a picture of ${width} × ${height} pixels is too small for a JPEG`);
  const encoder = new JPEGEncoder();
  try {
    const input = encoder.getDecodedBuffer({
      width,
      height,
      bitsPerSample: 8 * declareBytesPerSample(raster),
      componentCount: channels,
      isSigned: false,
    });
    input.set(pixels);
    encoder.setQuality(quality);
    encoder.setProgressive(0);
    encoder.setSubSampling(CHROMA_SUBSAMPLING_420);
    encoder.encode();
    return Buffer.from(new Uint8Array(encoder.getEncodedBuffer()).buffer);
  } finally {
    encoder.delete();
  }
}

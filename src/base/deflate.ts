// Deflates with zlib compiled to WebAssembly. Node's own zlib gives bytes that differ between builds and processors.
import { startWasm, type WasmExports } from './wasm.js';

type ZlibFunction =
  | 'deflate_new'
  | 'deflate_init'
  | 'deflate_init_raw'
  | 'deflate_process'
  | 'deflate_last_consumed'
  | 'deflate_end';

interface Zlib {
  wasm: WasmExports<ZlibFunction>;
  inputAddress: number;
  outputAddress: number;
}

/** The module's memory cannot grow, so data passes through two buffers of this size. */
const BUFFER_BYTES = 1 << 18;

// These are the values of zlib's constants of the same names.
const Z_NO_FLUSH = 0;
const Z_SYNC_FLUSH = 2;
const Z_FINISH = 4;
const Z_OK = 0;
const Z_STREAM_END = 1;

const FASTEST_LEVEL = 1;

let zlib: Zlib | undefined;

function startZlib(): Zlib {
  const wasm = startWasm<ZlibFunction>('zlib-streams/zlib-streams.wasm');
  return { wasm, inputAddress: wasm.malloc(BUFFER_BYTES), outputAddress: wasm.malloc(BUFFER_BYTES) };
}

/** With `isPadded`, the data is padded to a whole byte, and the stream's last block is an empty one. */
function compress(
  bytes: Uint8Array,
  initialise: 'deflate_init' | 'deflate_init_raw',
  level: number,
  isPadded = false,
): Buffer {
  zlib ??= startZlib();
  const { wasm, inputAddress, outputAddress } = zlib;
  const memory = new Uint8Array(wasm.memory.buffer);
  const stream = wasm.deflate_new();
  const chunks: Uint8Array[] = [];
  let status = wasm[initialise](stream, level);
  let consumed = 0;
  let lastFlush = isPadded ? Z_SYNC_FLUSH : Z_FINISH;
  while (status === Z_OK) {
    const input = bytes.subarray(consumed, consumed + BUFFER_BYTES);
    memory.set(input, inputAddress);
    const flush = consumed + input.length === bytes.length ? lastFlush : Z_NO_FLUSH;
    const result = wasm.deflate_process(
      stream,
      inputAddress,
      input.length,
      outputAddress,
      BUFFER_BYTES,
      flush,
    );
    // The result's high byte is zlib's status, and its other bytes are the length of the output.
    status = result >> 24;
    const output = memory.subarray(outputAddress, outputAddress + (result & 0xffffff));
    chunks.push(status === Z_OK ? output.slice() : output);
    consumed += wasm.deflate_last_consumed(stream);
    if (flush === Z_SYNC_FLUSH && output.length < BUFFER_BYTES) lastFlush = Z_FINISH;
  }
  const compressed = Buffer.concat(chunks);
  wasm.deflate_end(stream);
  if (status !== Z_STREAM_END) throw new Error(`zlib failed with the status ${status}`);
  return compressed;
}

/** Returns a zlib stream (RFC 1950), as PDF and PNG hold. `level` is from 1 to 9. */
export function deflate(bytes: Uint8Array, level = FASTEST_LEVEL): Buffer {
  return compress(bytes, 'deflate_init', level);
}

/** Returns deflated data without a header or a checksum (RFC 1951), as ZIP holds. */
export function deflateRaw(bytes: Uint8Array, level = FASTEST_LEVEL): Buffer {
  return compress(bytes, 'deflate_init_raw', level);
}

/** Returns a zlib stream that deflate-parts.ts can join to others. */
export function deflateJoinable(bytes: Uint8Array, level: number): Buffer {
  return compress(bytes, 'deflate_init', level, true);
}

// The two private modules of jszip that zip.ts uses. The library has no types for them.
declare module 'jszip/lib/compressedObject.js' {
  /** jszip takes an instance wherever it takes a file's bytes. */
  const CompressedObject: new (
    compressedSize: number,
    size: number,
    crc32: number,
    compression: object,
    content: Uint8Array,
  ) => Uint8Array;
  export default CompressedObject;
}

declare module 'jszip/lib/compressions.js' {
  export const DEFLATE: object;
}

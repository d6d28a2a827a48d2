// Packs the parts of a DOCX, an ODT or an XLSX into a ZIP whose bytes are the same on every machine.
import { crc32 } from 'node:zlib';
import JSZip from 'jszip';
import CompressedObject from 'jszip/lib/compressedObject.js';
import { DEFLATE } from 'jszip/lib/compressions.js';
import { deflateRaw } from './deflate.js';
import { FILE_DATE } from './file-date.js';

/** The content of each file in a package, by its path. */
export type Parts = Map<string, string | Uint8Array>;

/** ODF requires its `mimetype` to be stored without compression, and the other files are compressed already. */
const UNCOMPRESSED_PATH = /^mimetype$|\.(png|jpeg|xlsx|docx)$/;

/** Many parts, such as fonts and themes, are the same object in every file, so each is deflated only once. */
const deflatedParts = new WeakMap<Uint8Array, Uint8Array>();

/**
 * Deflates a part, and wraps it as jszip wraps a part that it has read from an archive. That class is private
 * to jszip, whose public interface takes no deflated data and would compress each part again, more slowly.
 */
function deflatePart(bytes: Uint8Array): Uint8Array {
  if (!deflatedParts.has(bytes)) {
    const content = deflateRaw(bytes);
    deflatedParts.set(
      bytes,
      new CompressedObject(content.length, bytes.length, crc32(bytes) | 0, DEFLATE, content),
    );
  }
  return deflatedParts.get(bytes) as Uint8Array;
}

/** Packs parts in their order. They are deflated in JavaScript, so the bytes do not depend on Node's zlib. */
export function zip(parts: Parts): Promise<Uint8Array> {
  const archive = new JSZip();
  for (const [path, data] of parts) {
    const bytes = typeof data === 'string' ? Buffer.from(data) : data;
    const isStored = UNCOMPRESSED_PATH.test(path) || bytes.length === 0;
    archive.file(path, isStored ? bytes : deflatePart(bytes), {
      date: new Date(FILE_DATE),
      createFolders: false,
      compression: isStored ? 'STORE' : 'DEFLATE',
    });
  }
  return archive.generateAsync({ type: 'uint8array' });
}

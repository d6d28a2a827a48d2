import JSZip from 'jszip';
import { FILE_DATE } from './properties.js';

export type Parts = Map<string, string | Uint8Array>;

/** ODF wants its `mimetype` stored, and the others are compressed already. */
const STORED = /^mimetype$|\.(png|xlsx|docx)$/;

/** Packs parts in their order. jszip deflates in JavaScript, so the bytes do not depend on Node's zlib. */
export function zip(parts: Parts): Promise<Uint8Array> {
  const archive = new JSZip();
  for (const [path, data] of parts) {
    archive.file(path, typeof data === 'string' ? Buffer.from(data) : data, {
      date: new Date(FILE_DATE),
      createFolders: false,
      compression: STORED.test(path) ? 'STORE' : 'DEFLATE',
      // The fastest, as Word itself uses.
      compressionOptions: { level: 1 },
    });
  }
  return archive.generateAsync({ type: 'uint8array' });
}

// The hash that identifies files, fonts and modules, and that keys the random streams.
import { createHash, hash } from 'node:crypto';

/** The content of a file, whole or as a list of chunks. */
export type Data = string | Uint8Array | Uint8Array[];

/** The SHA-256 of some data, in hexadecimal. */
export function sha256(data: Data): string {
  if (!Array.isArray(data)) return hash('sha256', data);
  const hasher = createHash('sha256');
  for (const chunk of data) hasher.update(chunk);
  return hasher.digest('hex');
}

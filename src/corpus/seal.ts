// Metadata and kept models carry a checksum of the rest of their text. It tells a file that is
// still as truthpress wrote it from one that the user has changed, without pressing it again.
import { type Meta, metaSchema } from '../model/truth.js';
import { sha256 } from './files.js';

/** The hashes of the two files that a metadata file stands beside. */
export interface Hashes {
  file: string;
  truth: string;
}

function checksum(text: string): string {
  return sha256(text).slice(0, 16);
}

export function sealMeta(meta: Meta, hashes: Hashes): string {
  const content = { ...meta, sha256: hashes };
  return `${JSON.stringify({ ...content, checksum: checksum(JSON.stringify(content)) }, null, 2)}\n`;
}

/** The metadata, if it is just what `sealMeta` gave for files with these hashes. */
export function unsealMeta(text: string, hashes: Hashes): Meta | undefined {
  try {
    const meta = metaSchema.parse(JSON.parse(text));
    return sealMeta(meta, hashes) === text ? meta : undefined;
  } catch {
    return undefined;
  }
}

export function sealYaml(yaml: string): string {
  return `# Edit freely, then press with "truthpress render". Checksum as written: ${checksum(yaml)}\n${yaml}`;
}

export function isSealedYaml(text: string): boolean {
  return sealYaml(text.slice(text.indexOf('\n') + 1)) === text;
}

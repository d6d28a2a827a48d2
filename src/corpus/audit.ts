// Checks a corpus's manifest and its index against each other.
import { join } from 'node:path';
import { readIfPresent } from '../base/files.js';
import { sha256 } from '../base/hash.js';
import type { IndexRow } from '../model/manifest.js';
import { fingerprintRecipe, parseIntactMeta } from './checksum.js';
import { HASH_MISMATCH, type IndexLookup, scanIndex } from './index-lookup.js';
import type { StoredManifest } from './manifest.js';
import {
  classifyPath,
  type FilePaths,
  INDEX_FILE,
  listDocumentPaths,
  MANIFEST_FILE,
  parseDocumentNumber,
} from './paths.js';

export interface AuditFault {
  path: string;
  kind: 'changed' | 'incomplete';
  cause: string;
}

/** A fault, or one of the files that the manifest calls for, with its row if the index has one. */
export type AuditEntry = { fault: AuditFault } | { paths: FilePaths; row?: IndexRow };

/** Returns a function that says why a row shows the manifest to have changed, if it does. */
function createManifestCheck(folder: string, manifest: StoredManifest) {
  const { plan } = manifest.profile;
  let isConfirmed = false;
  return async (row: IndexRow): Promise<string | undefined> => {
    if (row.manifest) return row.manifest.sha256 === manifest.sha256 ? undefined : HASH_MISMATCH;
    // An index from 0.1.0 has no hash of the manifest, but the checksum of each metadata file covers the recipe. One
    // such file confirms all of the manifest except a coverage plan, whose features each metadata file repeats.
    if (isConfirmed && !plan) return undefined;
    if (classifyPath(row.meta.path, manifest.profile) !== 'pressed') return undefined;
    const bytes = await readIfPresent(join(folder, row.meta.path));
    if (!bytes || sha256(bytes) !== row.meta.sha256) return undefined;
    const meta = parseIntactMeta(bytes.toString(), fingerprintRecipe(manifest, manifest.truthpress))?.meta;
    isConfirmed = meta !== undefined && meta.feature === plan?.documents[meta.index]?.feature;
    return isConfirmed ? undefined : `changed: it is not the recipe that ${row.meta.path} was made from`;
  };
}

/** The files that have a row in the index. A corpus can be huge, so each document has one number, with a bit for each platform. */
class ListedFiles {
  readonly #bits: Uint32Array;

  constructor(documentCount: number) {
    this.#bits = new Uint32Array(documentCount);
  }

  has(index: number, platformPosition: number): boolean {
    return ((this.#bits[index] ?? 0) & (1 << platformPosition)) !== 0;
  }

  add(index: number, platformPosition: number): void {
    this.#bits[index] = (this.#bits[index] ?? 0) | (1 << platformPosition);
  }
}

function describeChangedIndex(cause: string): AuditEntry {
  return { fault: { path: INDEX_FILE, kind: 'changed', cause } };
}

/**
 * Yields each file once, and a fault for a changed manifest and for each row that is malformed, stray, repeated or
 * missing. It fills in `lookup` as it goes.
 */
export async function* auditIndex(
  folder: string,
  manifest: StoredManifest,
  lookup: IndexLookup,
): AsyncGenerator<AuditEntry> {
  const { profile } = manifest;
  const checkManifest = createManifestCheck(folder, manifest);
  const listed = new ListedFiles(profile.count);
  let manifestFault: string | undefined;

  function judgeRow(row: IndexRow): AuditEntry {
    const index = parseDocumentNumber(row.path);
    const documentPaths = listDocumentPaths(profile, index);
    const position = documentPaths.findIndex(({ file }) => file === row.path);
    const paths = documentPaths[position];
    if (!paths) return describeChangedIndex(`lists ${row.path}, which the manifest does not call for`);
    if (listed.has(index, position)) return describeChangedIndex(`lists ${row.path} twice`);
    listed.add(index, position);
    return { paths, row };
  }

  for await (const { row, lineNumber } of scanIndex(lookup)) {
    if (row && !manifestFault) {
      manifestFault = await checkManifest(row);
      if (manifestFault) yield { fault: { path: MANIFEST_FILE, kind: 'changed', cause: manifestFault } };
    }
    yield row ? judgeRow(row) : describeChangedIndex(`line ${lineNumber} is not a row of an index`);
  }

  for (let index = 0; index < profile.count; index++) {
    for (const [position, paths] of listDocumentPaths(profile, index).entries()) {
      if (listed.has(index, position)) continue;
      const cause = `has no row for ${paths.file}, which the manifest calls for`;
      yield { fault: { path: INDEX_FILE, kind: 'incomplete', cause } };
      yield { paths };
    }
  }
}

// Checks one file of a corpus against its hashes. This is a thread's unit of work.
import { join } from 'node:path';
import { readIfPresent } from '../../base/files.js';
import { sha256 } from '../../base/hash.js';
import type { AuditEntry } from '../../corpus/audit.js';
import { HASH_MISMATCH } from '../../corpus/index-lookup.js';
import { type FilePaths, INDEX_FILE } from '../../corpus/paths.js';
import type { IndexRow } from '../../model/manifest.js';
import type { CorpusProblem } from './findings.js';

/** A metadata file repeats the hashes of its document and its truth, so an index that was edited to match them shows. */
function hasHashesOfRow(metadata: Buffer, row: IndexRow): boolean {
  return metadata.includes(row.sha256) && metadata.includes(row.truth.sha256);
}

/** Checks a document, its truth and its metadata. Without a row of the index, they only have to exist. */
async function checkHashes(folder: string, paths: FilePaths, row?: IndexRow): Promise<CorpusProblem[]> {
  const problems: CorpusProblem[] = [];
  const expectedHashes = {
    [paths.file]: row?.sha256,
    [paths.truth]: row?.truth.sha256,
    [paths.meta]: row?.meta.sha256,
  };
  for (const [path, expectedHash] of Object.entries(expectedHashes)) {
    const bytes = await readIfPresent(join(folder, path));
    if (!bytes) {
      problems.push({ path, kind: 'missing', cause: 'missing' });
    } else if (expectedHash !== undefined && sha256(bytes) !== expectedHash) {
      problems.push({ path, kind: 'changed', cause: HASH_MISMATCH });
    } else if (row && path === paths.meta && !hasHashesOfRow(bytes, row)) {
      const cause = `its hashes for ${paths.file} are not those in ${path}`;
      problems.push({ path: INDEX_FILE, kind: 'changed', cause });
    }
  }
  return problems;
}

/** A fault of the index passes through, so that it keeps its place among the other problems. */
export function createHashTask(folder: string) {
  return async (entry: AuditEntry): Promise<{ isFile: boolean; problems: CorpusProblem[] }> =>
    'fault' in entry
      ? { isFile: false, problems: [entry.fault] }
      : { isFile: true, problems: await checkHashes(folder, entry.paths, entry.row) };
}

// Checks that a corpus has exactly the files that its manifest calls for, with the hashes that its index lists.
// Neither the index nor the list of files is held in memory, so a corpus may have any size.
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readIfPresent } from '../../base/files.js';
import { sha256 } from '../../base/hash.js';
import { auditIndex } from '../../corpus/audit.js';
import { HASH_MISMATCH } from '../../corpus/index-lookup.js';
import type { StoredManifest } from '../../corpus/manifest.js';
import {
  classifyPath,
  type FilePaths,
  INDEX_FILE,
  listAllPaths,
  listFilesBelow,
} from '../../corpus/paths.js';
import type { IndexRow } from '../../model/manifest.js';
import type { CorpusProblem } from './findings.js';

/** The files that file managers and version control leave in folders. */
const IGNORED_FILES = new Set(['.DS_Store', 'Thumbs.db', 'desktop.ini', '.gitkeep']);

/** The lock files that LibreOffice and Word keep beside a document while it is open. */
const LOCK_FILE = /^(\.~lock\..+#|~\$.+\.(docx|odt))$/;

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

function isExtraFile(path: string, manifest: StoredManifest): boolean {
  const name = basename(path);
  return !classifyPath(path, manifest.profile) && !IGNORED_FILES.has(name) && !LOCK_FILE.test(name);
}

export async function checkIntegrity(folder: string, manifest: StoredManifest): Promise<CorpusProblem[]> {
  const problems: CorpusProblem[] = [];
  const checkFile = async (paths: FilePaths, row?: IndexRow) => {
    problems.push(...(await checkHashes(folder, paths, row)));
  };

  if (existsSync(join(folder, INDEX_FILE))) {
    await auditIndex(folder, manifest, { onFile: checkFile, onFault: (fault) => problems.push(fault) });
  } else {
    problems.push({
      path: INDEX_FILE,
      kind: 'incomplete',
      cause: 'missing, so the corpus is unfinished; run the same generate command again, without any --shard',
    });
    for (const paths of listAllPaths(manifest.profile)) await checkFile(paths);
  }
  for await (const path of listFilesBelow(folder)) {
    if (isExtraFile(path, manifest))
      problems.push({ path, kind: 'extra', cause: 'extra: not a file of this corpus' });
  }
  return problems;
}

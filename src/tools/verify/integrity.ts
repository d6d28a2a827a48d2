// Checks that a corpus has exactly the files that its manifest calls for, with the hashes that its index lists.
// Neither the index nor the list of files is held in memory, so a corpus may have any size.
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { type ThreadOptions, ThreadPool } from '../../base/threads/thread-pool.js';
import { type AuditEntry, auditIndex } from '../../corpus/audit.js';
import { createIndexLookup } from '../../corpus/index-lookup.js';
import type { StoredManifest } from '../../corpus/manifest.js';
import { classifyPath, INDEX_FILE, listAllPaths, listFilesBelow } from '../../corpus/paths.js';
import { countCorpusFiles } from '../../model/profile.js';
import type { CorpusProblem } from './findings.js';
import { createHashTask } from './hashes.js';

/** The files that file managers and version control leave in folders. */
const IGNORED_FILES = new Set(['.DS_Store', 'Thumbs.db', 'desktop.ini', '.gitkeep']);

/** The lock files that LibreOffice and Word keep beside a document while it is open. */
const LOCK_FILE = /^(\.~lock\..+#|~\$.+\.(docx|odt))$/;

function isExtraFile(path: string, manifest: StoredManifest): boolean {
  const name = basename(path);
  return !classifyPath(path, manifest.profile) && !IGNORED_FILES.has(name) && !LOCK_FILE.test(name);
}

async function* listEntries(folder: string, manifest: StoredManifest): AsyncGenerator<AuditEntry> {
  const lookup = createIndexLookup(folder);
  if (existsSync(lookup.path)) return yield* auditIndex(folder, manifest, lookup);
  const cause =
    'missing, so the corpus is unfinished; run the same generate command again, without any --shard';
  yield { fault: { path: INDEX_FILE, kind: 'incomplete', cause } };
  for (const paths of listAllPaths(manifest.profile)) yield { paths };
}

export async function checkIntegrity(
  folder: string,
  manifest: StoredManifest,
  { jobs, onProgress }: ThreadOptions,
): Promise<CorpusProblem[]> {
  const problems: CorpusProblem[] = [];
  const count = countCorpusFiles(manifest.profile);
  const pool = new ThreadPool(new URL('./hash-worker.js', import.meta.url), jobs);
  const items = listEntries(folder, manifest);
  let done = 0;
  for await (const result of pool.map({ createTask: createHashTask, setup: folder, items, count })) {
    problems.push(...result.problems);
    if (result.isFile) onProgress?.(++done, count);
  }
  for await (const path of listFilesBelow(folder)) {
    if (isExtraFile(path, manifest))
      problems.push({ path, kind: 'extra', cause: 'extra: not a file of this corpus' });
  }
  return problems;
}

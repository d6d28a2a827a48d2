// A corpus against its index and its manifest.
import { basename, join } from 'node:path';
import { readIfPresent, sha256 } from '../corpus/files.js';
import { allPaths, filesBelow, INDEX, type Paths, roleOf } from '../corpus/names.js';
import { type IndexRow, indexRowSchema } from '../model/manifest.js';
import type { Extent } from '../model/profile.js';
import type { Difference } from './compare.js';

export interface Problem {
  path: string;
  kind: 'incomplete' | 'missing' | 'changed' | 'extra' | 'differs' | 'unreadable';
  cause: string;
  differences?: Difference[];
}

/** What file managers and version control leave in folders. */
const LITTER = new Set(['.DS_Store', 'Thumbs.db', 'desktop.ini', '.gitkeep']);

async function readIndex(folder: string, problems: Problem[]): Promise<Map<string, IndexRow> | undefined> {
  const text = (await readIfPresent(join(folder, INDEX)))?.toString();
  if (text === undefined) {
    problems.push({
      path: INDEX,
      kind: 'incomplete',
      cause: 'missing, so the corpus is unfinished; run the same generate command again',
    });
    return undefined;
  }
  const rows = new Map<string, IndexRow>();
  text.split('\n').forEach((line, index) => {
    if (line.trim() === '') return;
    try {
      const row = indexRowSchema.parse(JSON.parse(line));
      rows.set(row.path, row);
    } catch {
      problems.push({ path: INDEX, kind: 'changed', cause: `line ${index + 1} is not a row of an index` });
    }
  });
  return rows;
}

/** Also returns the files that are there with their truth, and so can be rendered. */
export async function checkIntegrity(folder: string, extent: Extent) {
  const problems: Problem[] = [];
  const present: Paths[] = [];
  const rows = await readIndex(folder, problems);
  for (const paths of allPaths(extent)) {
    const row = rows?.get(paths.file);
    if (rows && !rows.delete(paths.file))
      problems.push({ path: INDEX, kind: 'incomplete', cause: `has no row for ${paths.file}` });
    const check = async (path: string, hash: string | undefined) => {
      const bytes = await readIfPresent(join(folder, path));
      if (!bytes) problems.push({ path, kind: 'missing', cause: 'missing' });
      else if (hash !== undefined && sha256(bytes) !== hash)
        problems.push({ path, kind: 'changed', cause: 'changed: its SHA-256 is not the one in the index' });
      return bytes !== undefined;
    };
    const found = [await check(paths.file, row?.sha256), await check(paths.truth, row?.truth.sha256)];
    await check(paths.meta, row?.meta.sha256);
    if (!found.includes(false)) present.push(paths);
  }
  for (const path of rows?.keys() ?? [])
    problems.push({
      path: INDEX,
      kind: 'changed',
      cause: `lists ${path}, which the manifest does not call for`,
    });
  for await (const path of filesBelow(folder)) {
    if (!roleOf(path, extent) && !LITTER.has(basename(path)))
      problems.push({ path, kind: 'extra', cause: 'extra: not a file of this corpus' });
  }
  return { problems, present };
}

// A corpus against its index and its manifest. Neither is held in memory.
import { existsSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { readIfPresent, sha256 } from '../corpus/files.js';
import { filesBelow, INDEX, type Paths, pathsOf, roleOf } from '../corpus/names.js';
import { type IndexRow, indexRowSchema } from '../model/manifest.js';
import { type Extent, platformsOf } from '../model/profile.js';
import type { Difference } from './compare.js';

export interface Problem {
  path: string;
  kind: 'incomplete' | 'missing' | 'changed' | 'extra' | 'differs' | 'unreadable';
  cause: string;
  differences?: Difference[];
}

/** What file managers and version control leave in folders. */
const LITTER = new Set(['.DS_Store', 'Thumbs.db', 'desktop.ini', '.gitkeep']);

async function* rowsIn(folder: string, problems: Problem[]): AsyncGenerator<IndexRow> {
  let number = 0;
  for await (const line of (await open(join(folder, INDEX))).readLines()) {
    number++;
    if (line.trim() === '') continue;
    try {
      yield indexRowSchema.parse(JSON.parse(line));
    } catch {
      problems.push({ path: INDEX, kind: 'changed', cause: `line ${number} is not a row of an index` });
    }
  }
}

export async function checkIntegrity(folder: string, extent: Extent): Promise<Problem[]> {
  const problems: Problem[] = [];
  const check = async (paths: Paths, row?: IndexRow) => {
    const hashes = {
      [paths.file]: row?.sha256,
      [paths.truth]: row?.truth.sha256,
      [paths.meta]: row?.meta.sha256,
    };
    for (const [path, hash] of Object.entries(hashes)) {
      const bytes = await readIfPresent(join(folder, path));
      if (!bytes) problems.push({ path, kind: 'missing', cause: 'missing' });
      else if (hash !== undefined && sha256(bytes) !== hash)
        problems.push({ path, kind: 'changed', cause: 'changed: its SHA-256 is not the one in the index' });
    }
  };

  const indexed = existsSync(join(folder, INDEX));
  if (!indexed)
    problems.push({
      path: INDEX,
      kind: 'incomplete',
      cause: 'missing, so the corpus is unfinished; run the same generate command again, without any --shard',
    });
  // For each document, a bit for each of its files that has a row.
  const listed = new Uint32Array(extent.count);
  for await (const row of indexed ? rowsIn(folder, problems) : []) {
    const index = Number(/\/(\d{6})-/.exec(row.path)?.[1]);
    const own = index < extent.count ? platformsOf(extent, index).map((name) => pathsOf(index, name)) : [];
    const place = own.findIndex(({ file }) => file === row.path);
    if (place >= 0) {
      listed[index] = (listed[index] ?? 0) | (1 << place);
      await check(own[place] as Paths, row);
    } else
      problems.push({
        path: INDEX,
        kind: 'changed',
        cause: `lists ${row.path}, which the manifest does not call for`,
      });
  }
  for (const [index, bits] of listed.entries()) {
    for (const platform of platformsOf(extent, index).filter((_, place) => !(bits & (1 << place)))) {
      const paths = pathsOf(index, platform);
      if (indexed) problems.push({ path: INDEX, kind: 'incomplete', cause: `has no row for ${paths.file}` });
      await check(paths);
    }
  }
  for await (const path of filesBelow(folder)) {
    if (!roleOf(path, extent) && !LITTER.has(basename(path)))
      problems.push({ path, kind: 'extra', cause: 'extra: not a file of this corpus' });
  }
  return problems;
}

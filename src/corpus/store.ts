// One document's files on disk: found whole, or pressed and written.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../model/errors.js';
import type { IndexRow } from '../model/manifest.js';
import { platformsOf, type Recipe } from '../model/profile.js';
import type { Meta, Truth } from '../model/truth.js';
import { type PressedFile, press } from '../press.js';
import { fontsAt } from '../recipe/fonts.js';
import { toYaml } from '../recipe/serialise.js';
import { readIfPresent, sha256, writeWhole } from './files.js';
import { type Paths, pathsOf } from './names.js';
import { type Hashes, sealMeta, sealYaml, unsealMeta } from './seal.js';

export interface Stored {
  row: IndexRow;
  meta: Meta;
  /** Whether this run had to write any of it. */
  written: boolean;
}

function stored(paths: Paths, meta: Meta, hashes: Hashes, metaText: string, written: boolean): Stored {
  const row = {
    path: paths.file,
    sha256: hashes.file,
    platform: meta.platform,
    truth: { path: paths.truth, sha256: hashes.truth },
    meta: { path: paths.meta, sha256: sha256(metaText) },
  };
  return { row, meta, written };
}

/** One element to a line, so that line tools and diffs work on it. */
function truthText({ elements, ...head }: Truth): string {
  const lines = elements.map((element) => JSON.stringify(element));
  return `${JSON.stringify(head).slice(0, -1)},"elements":[\n${lines.join(',\n')}\n]}\n`;
}

async function findWhole(
  folder: string,
  paths: Paths,
  seed: Meta['seed'],
  keepModels: boolean,
): Promise<Stored | undefined> {
  if (keepModels && ![paths.document, paths.variant].every((path) => existsSync(join(folder, path))))
    return undefined;
  const [file, truth, text] = await Promise.all(
    [paths.file, paths.truth, paths.meta].map((path) => readIfPresent(join(folder, path))),
  );
  if (!file || !truth || !text) return undefined;
  const hashes = { file: sha256(file), truth: sha256(truth) };
  const meta = unsealMeta(text.toString(), hashes);
  if (meta?.seed !== seed || !paths.file.endsWith(`/${meta.document}`)) return undefined;
  return stored(paths, meta, hashes, text.toString(), false);
}

async function put(path: string, data: Uint8Array | string): Promise<boolean> {
  const present = await readIfPresent(path);
  if (present?.equals(Buffer.from(data))) return false;
  if (present)
    throw new InputError(
      `${path} has changed since truthpress wrote it. Delete it, or start afresh with --force.`,
    );
  await writeWhole(path, data);
  return true;
}

async function write(
  folder: string,
  paths: Paths,
  pressed: PressedFile,
  keepModels: boolean,
): Promise<Stored> {
  const { meta } = pressed;
  const [file, truth] = [await pressed.bytes(), truthText(pressed.truth)];
  const hashes = { file: sha256(file), truth: sha256(truth) };
  const metaText = sealMeta(meta, hashes);
  for (const model of keepModels ? (['document', 'variant'] as const) : []) {
    const path = join(folder, paths[model]);
    if (!existsSync(path)) await writeWhole(path, sealYaml(toYaml(pressed[model], meta.model)));
  }
  const written = [
    await put(join(folder, paths.file), file),
    await put(join(folder, paths.truth), truth),
    await put(join(folder, paths.meta), metaText),
  ];
  return stored(paths, meta, hashes, metaText, written.includes(true));
}

export async function storeDocument(
  folder: string,
  recipe: Recipe,
  index: number,
  keepModels: boolean,
): Promise<Stored[]> {
  const { seed } = recipe.profile;
  const found = await Promise.all(
    platformsOf(recipe.profile, index).map((platform) =>
      findWhole(folder, pathsOf(index, platform), seed, keepModels),
    ),
  );
  if (found.every((each) => each !== undefined)) return found;
  const files: Stored[] = [];
  for (const pressed of press(recipe, index, fontsAt(recipe.paths))) {
    files.push(
      found[files.length] ??
        (await write(folder, pathsOf(index, pressed.meta.platform), pressed, keepModels)),
    );
  }
  return files;
}

// One document's files on disk: found whole, or pressed and written.

import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../model/errors.js';
import { platformsOf, type Recipe } from '../model/profile.js';
import { platformNamed } from '../platform/platforms.js';
import { type PressedFile, press } from '../press.js';
import { fontsAt } from '../recipe/fonts.js';
import { toYaml } from '../recipe/serialise.js';
import { mindDocument } from './engine.js';
import { sha256, writeNew } from './files.js';
import { type Paths, pathsOf } from './names.js';
import { sealMeta, sealYaml, unsealMeta } from './seal.js';

/** What any thread needs to store a corpus's documents. */
export interface Job {
  folder: string;
  recipe: Recipe;
  stamp: string;
  keepModels: boolean;
}

/** A file's metadata, if that is there as this recipe wrote it. */
export function sealedMeta({ folder, stamp }: Job, paths: Paths) {
  const path = join(folder, paths.meta);
  const text = existsSync(path) ? readFileSync(path, 'utf8') : '';
  const sealed = text ? unsealMeta(text, stamp) : undefined;
  return sealed && paths.file.endsWith(`/${sealed.meta.document}`) ? { ...sealed, text } : undefined;
}

function isWhole(job: Job, paths: Paths): boolean {
  const at = (path: string) => join(job.folder, path);
  const has = (path: string, hash: string) => existsSync(at(path)) && sha256(readFileSync(at(path))) === hash;
  if (job.keepModels && ![paths.document, paths.variant].every((path) => existsSync(at(path)))) return false;
  const hashes = sealedMeta(job, paths)?.hashes;
  return hashes !== undefined && has(paths.file, hashes.file) && has(paths.truth, hashes.truth);
}

export function changed(path: string): InputError {
  return new InputError(
    `${path} has changed since truthpress wrote it. Delete it, or start afresh with --force.`,
  );
}

function put(path: string, data: Uint8Array[]): boolean {
  if (!existsSync(path) && writeNew(path, data)) return true;
  if (readFileSync(path).equals(Buffer.concat(data))) return false;
  throw changed(path);
}

/** The metadata goes last: it vouches for the other two. Returns whether anything had to be written. */
export async function storeFile({ folder, stamp, keepModels }: Job, pressed: PressedFile): Promise<boolean> {
  const { meta } = pressed;
  const paths = pathsOf(meta.index, meta.platform);
  const [file, truth] = [await pressed.bytes(), pressed.truthBytes];
  const sealed = sealMeta(meta, { file: sha256(file), truth: sha256(truth) }, stamp);
  mkdirSync(dirname(join(folder, paths.file)), { recursive: true });
  for (const model of keepModels ? (['document', 'variant'] as const) : []) {
    const path = join(folder, paths[model]);
    if (!existsSync(path)) writeNew(path, sealYaml(toYaml(pressed[model], meta.model)));
  }
  return [
    put(join(folder, paths.file), [file]),
    put(join(folder, paths.truth), truth),
    put(join(folder, paths.meta), [Buffer.from(sealed)]),
  ].includes(true);
}

export function* pressing(recipe: Recipe, index: number, wanted?: string[]): Generator<PressedFile> {
  if (wanted?.length !== 0)
    yield* press(recipe, index, fontsAt(recipe.paths), { wanted, onComposed: mindDocument });
}

/** The platforms on which a document is not yet whole: those that LibreOffice saves, or the others. */
export function missingOf(job: Job, index: number, resaved: boolean): string[] {
  return platformsOf(job.recipe.profile, index).filter(
    (name) => Boolean(platformNamed(name).via) === resaved && !isWhole(job, pathsOf(index, name)),
  );
}

/** Stores those that need no other program, and returns how many it had to write. `started` are all its files. */
export async function storeDocument(
  job: Job,
  index: number,
  started?: Iterable<PressedFile>,
): Promise<number> {
  const missing = missingOf(job, index, false);
  let written = 0;
  for (const pressed of started ?? pressing(job.recipe, index, missing))
    if (missing.includes(pressed.meta.platform) && (await storeFile(job, pressed))) written++;
  return written;
}

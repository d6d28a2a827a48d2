// Reads a finished corpus, for the tools that work on one.

import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { decode } from '../model/decode.js';
import { InputError } from '../model/errors.js';
import { firstFault } from '../model/schema.js';
import { type Meta, metaSchema, type Truth, truthSchema } from '../model/truth.js';
import { mindTruth } from './engine.js';
import { readIfPresent, sha256, statIfPresent } from './files.js';
import { readManifest } from './manifest.js';
import { INDEX, MANIFEST, type Paths } from './names.js';

export function mustBeFolder(path: string): void {
  const stats = statIfPresent(path);
  if (!stats?.isDirectory())
    throw new InputError(stats ? `${path} is a file; name a folder` : `there is no folder ${path}`);
}

/** The manifest of a corpus, finished or not. */
export async function manifestOf(folder: string) {
  mustBeFolder(folder);
  const manifest = await readManifest(folder);
  if (!manifest) throw new InputError(`${folder} is not a corpus: it has no ${MANIFEST}`);
  return manifest;
}

export async function openCorpus(folder: string) {
  const manifest = await manifestOf(folder);
  if (!existsSync(join(folder, INDEX)))
    throw new InputError(`${folder} is unfinished; run the same generate command again, without any --shard`);
  return manifest;
}

export function mustHavePlatforms(corpus: string, own: readonly string[], wanted: string[] = []): void {
  const absent = wanted.find((name) => !own.includes(name));
  if (absent !== undefined)
    throw new InputError(`--platform: ${corpus} has no ${JSON.stringify(absent)}; it has ${own.join(', ')}`);
}

export async function readText(path: string): Promise<string> {
  return decode(await readFile(path)).text;
}

/** `what` names the kind of file in a refusal. */
export async function readJson<Value>(path: string, schema: z.ZodType<Value>, what: string): Promise<Value> {
  let json: unknown;
  try {
    json = JSON.parse(await readText(path));
  } catch (error) {
    throw new InputError(`${path} cannot be read as ${what}: ${(error as Error).message}`);
  }
  return checked(path, json, schema, what);
}

/** What was read from a path, in the schema's form. */
export function checked<Value>(path: string, json: unknown, schema: z.ZodType<Value>, what: string): Value {
  const result = schema.safeParse(json);
  if (result.success) return result.data;
  const fault = firstFault(result.error.issues);
  throw new InputError(`${path} is not ${what}: at ${fault.path.join('.') || 'the top'}, ${fault.message}`);
}

const { element: elementSchema } = truthSchema.shape.elements;
const looseTruth = truthSchema.extend({ elements: z.array(z.unknown()) });

/** The elements are checked one by one, since zod's copy of them all would double a long document's memory. */
export async function readTruth(folder: string, paths: Paths): Promise<Truth> {
  const path = join(folder, paths.truth);
  mindTruth(statIfPresent(path)?.size ?? 0);
  const truth = await readJson(path, looseTruth, 'a truth file');
  const sound = truth.elements.every((element) => elementSchema.safeParse(element).success);
  return sound ? (truth as Truth) : checked(path, truth, truthSchema, 'a truth file');
}

export function readMeta(folder: string, paths: Paths): Promise<Meta> {
  return readJson(join(folder, paths.meta), metaSchema, 'a metadata file');
}

const hashes = z.object({ sha256: z.object({ file: z.string() }) });

/** A file that has changed may no longer say what its truth does. */
export async function readPressed(corpus: string, paths: Paths): Promise<Uint8Array> {
  const meta = await readJson(join(corpus, paths.meta), hashes, 'a metadata file');
  const path = join(corpus, paths.file);
  const bytes = await readIfPresent(path);
  if (bytes && sha256(bytes) === meta.sha256.file) return bytes;
  throw new InputError(`${path} ${bytes ? 'has changed' : 'is missing'}; generate the corpus again`);
}

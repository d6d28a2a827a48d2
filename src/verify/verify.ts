import { statSync } from 'node:fs';
import { readManifest } from '../corpus/manifest.js';
import { MANIFEST } from '../corpus/names.js';
import { InputError } from '../model/errors.js';
import { checkIntegrity, type Problem } from './integrity.js';
import type { Rendered } from './render.js';

export interface VerifyOptions {
  /** Also compare each line with what LibreOffice and PDFium show. */
  render?: boolean;
  onProgress?: (done: number, total: number) => void;
}

export interface Verification {
  ok: boolean;
  files: number;
  rendered?: Rendered;
  problems: Problem[];
}

export async function verify(folder: string, options: VerifyOptions = {}): Promise<Verification> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new InputError(`there is no folder ${folder}`);
  const manifest = await readManifest(folder);
  if (!manifest) throw new InputError(`${folder} is not a corpus: it has no ${MANIFEST}`);
  const { count, platforms } = manifest.profile;
  const integrity = await checkIntegrity(folder, manifest.profile);
  const rendering = options.render
    ? await (await import('./render.js')).checkRendering(folder, integrity.present, options.onProgress)
    : undefined;
  const problems = [...integrity.problems, ...(rendering?.problems ?? [])];
  return {
    ok: problems.length === 0,
    files: count * platforms.length,
    rendered: rendering?.rendered,
    problems,
  };
}

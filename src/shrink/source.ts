// A file of a corpus → the Variant that it was pressed from.

import { existsSync, realpathSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { statIfPresent } from '../corpus/files.js';
import { MANIFEST, pathsOf } from '../corpus/names.js';
import { InputError } from '../model/errors.js';
import { platformsOf } from '../model/profile.js';
import { platformNamed } from '../platform/platforms.js';
import { type PressedFile, press } from '../press.js';
import { fontsAt } from '../recipe/fonts.js';
import { loadProfile } from '../recipe/load.js';

export interface Source extends Pick<PressedFile, 'variant' | 'truth' | 'meta'> {
  data: Uint8Array;
  /** The path of the corpus's manifest, from which the user's own fonts are found. */
  manifest: string;
}

export async function openSource(path: string): Promise<Source> {
  if (!statIfPresent(path)?.isFile()) throw new InputError(`there is no file ${path}`);
  const real = realpathSync(path);
  const folder = resolve(real, '../../..');
  const manifest = join(folder, MANIFEST);
  const stranger = new InputError(
    `${path} is not a DOCX, ODT or PDF file in its place in a corpus, such as out/starter/files/000/000000-odt.odt`,
  );
  if (!existsSync(manifest)) throw stranger;
  const recipe = loadProfile(manifest);
  const index = Number.parseInt(basename(real), 10);
  const platforms = index >= 0 && index < recipe.profile.count ? platformsOf(recipe.profile, index) : [];
  const platform = platforms.find((each) => join(folder, pathsOf(index, each).file) === real);
  if (platform && platformNamed(platform).via)
    throw new InputError(
      `LibreOffice saved ${path}, and shrink can cut down only what truthpress writes. Try the document on another platform.`,
    );
  const [again] = platform ? press(recipe, index, fontsAt(recipe.paths), { wanted: [platform] }) : [];
  if (!again) throw stranger;
  const { variant, truth, meta, bytes } = again;
  const data = await readFile(real);
  if (data.equals(await bytes())) return { variant, truth, meta, data, manifest };
  throw new InputError(
    `${path} has changed since truthpress wrote it: its manifest gives other bytes. Generate the corpus again.`,
  );
}

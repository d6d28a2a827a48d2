import { join } from 'node:path';
import { InputError } from '../model/errors.js';
import { CORPUS_FORMAT, type Manifest, manifestSchema } from '../model/manifest.js';
import { modulesIn, withModules } from '../model/modules.js';
import type { Recipe } from '../model/profile.js';
import { firstFault } from '../model/schema.js';
import { VERSION } from '../package.js';
import { VOCABULARY } from '../platform/platforms.js';
import { readIfPresent } from './files.js';
import { MANIFEST } from './names.js';

export function manifestText({ profile, models }: Recipe): string {
  const manifest: Manifest = { format: CORPUS_FORMAT, truthpress: VERSION, profile, models };
  return `${JSON.stringify(manifest, null, 2)}\n`;
}

/** The folder's manifest, if it has a file of that name. */
export async function readManifest(folder: string) {
  const path = join(folder, MANIFEST);
  const text = (await readIfPresent(path))?.toString();
  if (text === undefined) return undefined;
  const refusal = (cause: string) =>
    new InputError(`${path} is not a manifest that truthpress can read: ${cause}`);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw refusal((error as Error).message);
  }
  const result = manifestSchema(withModules(VOCABULARY, modulesIn(json))).safeParse(json);
  if (result.success) return { ...result.data, text };
  // A later format may have other keys too, and its number is the cause to name.
  const issues = result.error.issues.filter(({ path: [key] }) => key === 'format');
  throw refusal(firstFault(issues.length > 0 ? issues : result.error.issues).message);
}

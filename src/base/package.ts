// The files that ship with the package. This module is two folders below the package's root, in src, build and dist.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const VERSION: string = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version;

export const PRESETS_FOLDER = join(ROOT, 'presets');
export const PRESETS_PATH = join(PRESETS_FOLDER, 'tools.yaml');

export const PAIRWISE_PLAN_PATH = join(ROOT, 'profiles', 'pairwise.plan.json');

/** The parts of an empty DOCX in each dialect, which the build saves here. */
export const DOCX_SKELETONS_PATH = join(ROOT, 'dist', 'docx-skeletons.json');

export function readDocxSkeletons(): Record<12 | 14 | 15, [path: string, xml: string][]> {
  return JSON.parse(readFileSync(DOCX_SKELETONS_PATH, 'utf8'));
}

/**
 * The build copies the two modules of the docx library that make charts to this folder. As a dependency, the library would
 * install a package that it does not load and that refuses Node 20.
 */
export const DOCX_LIBRARY_FOLDER = join(ROOT, 'dist', 'docx-library');

/** The caller states the modules' types, so that the package's own types need not name the library. */
export async function loadDocxLibrary<Core, Charts>(): Promise<[Core, Charts]> {
  const load = (name: string) => import(pathToFileURL(join(DOCX_LIBRARY_FOLDER, name)).href);
  return Promise.all([load('index.mjs'), load('charts.mjs')]);
}

export type BuiltInKind = 'profile' | 'model';

export function listBuiltIns(kind: BuiltInKind): string[] {
  return readdirSync(join(ROOT, `${kind}s`))
    .filter((name) => name.endsWith('.yaml'))
    .map((name) => name.slice(0, -'.yaml'.length))
    .sort();
}

export function findBuiltInPath(kind: BuiltInKind, name: string): string {
  return join(ROOT, `${kind}s`, `${name}.yaml`);
}

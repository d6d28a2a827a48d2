// Plain values read from YAML, which remember where each was written.
import type { z } from 'zod';
import { InputError, origins, type Place } from '../model/errors.js';
import { firstFault } from '../model/schema.js';

export type Tree = string | Tree[] | { [key: string]: Tree };
export type Branch = Exclude<Tree, string>;

/** A stretch of a file. */
export interface Spot {
  source: { text: string; placeAt(offset: number): Place };
  start: number;
  end: number;
}

export interface Entry {
  key?: Spot;
  value: Spot;
}

/** For each list or mapping, its own spot and those of its entries. */
export const spots = new WeakMap<object, { own: Spot; entries: Map<string, Entry> }>();

export function placeOf({ source, start }: Spot): Place {
  return source.placeAt(start);
}

export function childOf(node: unknown, key: PropertyKey): unknown {
  return typeof node === 'object' && node !== null && Object.hasOwn(node, key)
    ? (node as Record<PropertyKey, unknown>)[key]
    : undefined;
}

/** Where a path leads, or as near as it gets. */
export function locate(root: Branch, path: readonly PropertyKey[], atKey = false): Place | undefined {
  let spot = spots.get(root)?.own;
  let node: unknown = root;
  for (const [depth, key] of path.entries()) {
    const entry = spots.get(node as object)?.entries.get(String(key));
    if (!entry) break;
    spot = (atKey && depth === path.length - 1 && entry.key) || entry.value;
    node = childOf(node, key);
  }
  return spot && placeOf(spot);
}

/** Checks a tree against a schema. The result's nodes are entered in `origins`. */
export function check<Checked>(tree: Branch, schema: z.ZodType<Checked>): Checked {
  const result = schema.safeParse(tree);
  if (result.success) {
    noteOrigins(tree, result.data);
    return result.data;
  }
  const { path, atKey, message } = firstFault(result.error.issues);
  const missing = path.reduce<unknown>(childOf, tree) === undefined;
  throw new InputError(
    missing ? `the key "${String(path.at(-1))}" is missing` : message,
    locate(tree, path, atKey),
  );
}

function noteOrigins(tree: unknown, checked: unknown): void {
  if (typeof checked !== 'object' || checked === null) return;
  // A schema may make a list of what was written alone.
  if (Array.isArray(checked) && checked.length === 1 && !Array.isArray(tree)) noteOrigins(tree, checked[0]);
  const own = spots.get(tree as object)?.own;
  if (!own) return;
  origins.set(checked, placeOf(own));
  for (const [key, child] of Object.entries(checked)) noteOrigins(childOf(tree, key), child);
}

/** Calls `visit` for each entry at or below a branch, parents first. */
export function walk(
  branch: Branch,
  visit: (parent: Branch, key: string, entry: Entry | undefined) => void,
): void {
  for (const key of Object.keys(branch)) {
    visit(branch, key, spots.get(branch)?.entries.get(key));
    const child = childOf(branch, key) as Tree;
    if (typeof child !== 'string') walk(child, visit);
  }
}

// A model's tree → a checked Model that stands alone.

import { tryFaker } from '../compose/faker.js';
import { characterFault, FAMILIES, type Fonts } from '../layout/fonts.js';
import { errorAt, InputError, unknownName } from '../model/errors.js';
import type { FontChoices } from '../model/fonts.js';
import { LIMITS } from '../model/limits.js';
import { type Model, modelSchema } from '../model/model.js';
import { type ModuleEntry, withModules } from '../model/modules.js';
import { isMapping } from '../model/schema.js';
import { PAGE, STYLE } from '../model/slots.js';
import { normalise } from '../model/text.js';
import type { FakerCall } from '../model/value.js';
import { VOCABULARY } from '../platform/platforms.js';
import { fontsAt } from './fonts.js';
import { locateFonts } from './own-fonts.js';
import { findFile, realPath } from './reference.js';
import {
  type Branch,
  check,
  childOf,
  type Entry,
  locate,
  placeOf,
  type Spot,
  spots,
  type Tree,
  walk,
} from './tree.js';
import { type Bulk, bulkFault, type Root, readYaml } from './yaml.js';

export interface Named {
  tree: Tree;
  entry: Entry;
}

/** The `distributions` of a profile's or a model's tree. */
export function distributionsOf(root: Root): Map<string, Named> {
  const { distributions } = root;
  if (!isMapping(distributions)) return new Map();
  const entries = [...(spots.get(distributions)?.entries ?? [])];
  return new Map(entries.map(([name, entry]) => [name, { tree: distributions[name] as Tree, entry }]));
}

function useOf(node: unknown): string | undefined {
  const name = childOf(node, 'use');
  return isMapping(node) && Object.keys(node).length === 1 && typeof name === 'string' ? name : undefined;
}

/** Puts each named distribution in the place of `{use: name}`, with its own spot. Returns the names used. */
function substitute(root: Root, named: Map<string, Named>): Set<string> {
  const used = new Set<string>();
  const bulk: Bulk = { values: 0, characters: 0 };
  const visit = (branch: Branch, insideUse: boolean) => {
    for (const [key, entry] of spots.get(branch)?.entries ?? []) {
      if (branch === root && key === 'distributions') continue;
      let child = childOf(branch, key) as Tree;
      const name = useOf(child);
      const fail = (cause: string) => new InputError(cause, placeOf(entry.value));
      if (name !== undefined) {
        if (insideUse) throw fail('a named distribution cannot use another');
        const found = named.get(name);
        if (!found) throw fail(unknownName('distribution', name, [...named.keys()]));
        used.add(name);
        child = found.tree;
        Object.assign(branch, { [key]: child });
        spots.get(branch)?.entries.set(key, { ...entry, value: found.entry.value });
      }
      const repeated = insideUse || name !== undefined;
      if (repeated) {
        bulk.values++;
        bulk.characters += typeof child === 'string' ? child.length : 0;
        const fault = bulkFault(bulk, 'the uses of named distributions');
        if (fault) throw fail(fault);
      }
      if (typeof child !== 'string') visit(child, repeated);
    }
  };
  visit(root, false);
  return used;
}

/** The keys of a model whose text reaches the page. */
const SHOWN = ['let', 'header', 'footer', 'body'];

function checkCharacters(root: Root, fonts: Fonts): void {
  const settable = new Set<string>();
  const checkText = (text: string, spot: Spot | undefined) => {
    for (const character of normalise(text)) {
      if (settable.has(character)) continue;
      const fault = characterFault(fonts, character);
      if (fault === undefined) settable.add(character);
      else {
        // Where the character was typed as an escape, the start of the text has to do.
        const within = spot?.source.text.slice(spot.start, spot.end).indexOf(character) ?? 0;
        throw new InputError(fault, spot?.source.placeAt(spot.start + Math.max(0, within)));
      }
    }
  };
  const unchecked = new Set<Entry>();
  const visit: Parameters<typeof walk>[1] = (parent, key, entry) => {
    const child = childOf(parent, key);
    // The wordings of a language that is never drawn need no font.
    if (key === 'say' || (key === 'cases' && childOf(parent, 'switch') === 'language'))
      walk(child as Branch, (_, __, inner) => inner && unchecked.add(inner));
    if (entry && unchecked.has(entry)) return;
    checkText(key, entry?.key);
    if (typeof child === 'string') checkText(child, entry?.value);
  };
  for (const key of SHOWN) {
    visit(root, key, spots.get(root)?.entries.get(key));
    if (typeof root[key] === 'object') walk(root[key], visit);
  }
}

function tryFakerCalls(node: unknown): void {
  if (typeof node !== 'object' || node === null) return;
  if (typeof childOf(node, 'faker') === 'string') tryFaker(node as FakerCall);
  else for (const child of Object.values(node)) tryFakerCalls(child);
}

/** The keys below these are the user's own names. */
const NAMING = ['let', 'cases', 'when', 'choice'];

export function checkDistributions(
  node: unknown,
  modules: readonly ModuleEntry[] = [],
  under = '',
  inScan = false,
): void {
  if (typeof node !== 'object' || node === null || under === 'args') return;
  const name = NAMING.includes(under) ? undefined : childOf(node, 'distribution');
  const known = modules.flatMap(({ distributions }) => distributions);
  // `export` draws a scan again from the manifest, and runs no module.
  if (typeof name === 'string' && inScan)
    throw errorAt(node, 'a scan cannot take a distribution from a module');
  if (typeof name === 'string' && !known.includes(name))
    throw errorAt(node, `${unknownName('distribution', name, known)} No module of this recipe exports it.`);
  for (const [key, child] of Object.entries(node))
    checkDistributions(child, modules, key, inScan || (under === '' && key === 'scan'));
}

const usualSchema = modelSchema(VOCABULARY);

/** What a model is read with. A profile's distributions and fonts take the place of the model's own. */
export interface Setting {
  /** The model's file. */
  file: string;
  defaultName: string;
  distributions?: Map<string, Named>;
  fonts?: FontChoices;
  modules?: ModuleEntry[];
  /** Learns where the user's own files are. */
  paths: Record<string, string>;
}

/** The settings in the order of the schema, so that a manifest read back is written the same. */
function inOrder<Settings extends object>(settings: Settings, keys: object): Settings {
  return Object.fromEntries(
    Object.keys(keys).flatMap((key) => (key in settings ? [[key, settings[key as keyof Settings]]] : [])),
  ) as Settings;
}

/** Groups of settings merge by key. Anything else takes the place of the base's. */
function extended(base: Model, own: Model): Model {
  const merged = { ...base, ...own };
  const groups = {
    entities: undefined,
    styles: undefined,
    let: undefined,
    page: PAGE,
    style: STYLE,
  };
  for (const [key, slots] of Object.entries(groups) as [keyof typeof groups, object | undefined][]) {
    const group = { ...base[key], ...own[key] };
    if (base[key] && own[key]) Object.assign(merged, { [key]: slots ? inOrder(group, slots) : group });
  }
  return merged;
}

/** A model's file, then those that it extends. */
function lineOf(root: Root, file: string, below: string[] = []): { root: Root; file: string }[] {
  if (typeof root.extends !== 'string') return [{ root, file }];
  const from = locate(root, ['extends']);
  const [path, seen] = [findFile('model', root.extends, from), [...below, realPath(file)]];
  if (seen.includes(realPath(path))) throw new InputError('"extends" makes a cycle', from);
  return [{ root, file }, ...lineOf(readYaml(path, LIMITS.modelBytes, from), path, seen)];
}

export function resolveModel(top: Root, setting: Setting): { model: Model; used: Set<string> } {
  const { defaultName, paths, modules } = setting;
  const schema = modules?.length ? modelSchema(withModules(VOCABULARY, modules)) : usualSchema;
  const line = lineOf(top, setting.file);
  const inherited = line.toReversed().flatMap(({ root }) => [...distributionsOf(root)]);
  const distributions = new Map([...inherited, ...(setting.distributions ?? [])]);
  const used = new Set(line.flatMap(({ root }) => [...substitute(root, distributions)]));
  const fonts = { ...setting.fonts };
  const model = line
    .map(({ root, file }): Model => {
      const { name = defaultName, distributions: _, extends: __, ...given } = check(root, schema);
      const fresh = Object.entries(given.fonts ?? {}).filter(([font]) => !(font in fonts));
      Object.assign(fonts, locateFonts(Object.fromEntries(fresh), file, paths));
      return { ...given, name };
    })
    .reduceRight(extended);
  const families = Object.entries(inOrder(fonts, FAMILIES));
  model.fonts = families.length > 0 ? Object.fromEntries(families) : undefined;
  // Each family is tried in its turn, since any of them may be drawn.
  for (let turn = 0; turn < Math.max(1, ...families.map(([, { length }]) => length)); turn++) {
    const drawn = Object.fromEntries(families.map(([font, all]) => [font, all[turn % all.length]]));
    for (const { root } of line) checkCharacters(root, fontsAt(paths, drawn));
  }
  tryFakerCalls(model);
  checkDistributions(model, modules);
  return { model: inOrder(model, schema.shape), used };
}

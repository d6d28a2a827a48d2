// A model's tree → a checked Model that stands alone.
import { tryFaker } from '../compose/faker.js';
import { characterFault, type Fonts } from '../layout/fonts.js';
import { InputError, unknownName } from '../model/errors.js';
import { type Model, modelSchema } from '../model/model.js';
import { isMapping } from '../model/schema.js';
import { normalise } from '../model/text.js';
import type { FakerCall } from '../model/value.js';
import { VOCABULARY } from '../platform/platforms.js';
import type { FontChoices } from '../model/fonts.js';
import { fontsAt } from './fonts.js';
import { locateFonts } from './own-fonts.js';
import {
  type Branch,
  check,
  childOf,
  type Entry,
  placeOf,
  type Spot,
  spots,
  type Tree,
  walk,
} from './tree.js';
import { type Bulk, bulkFault, type Root } from './yaml.js';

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
  const visit: Parameters<typeof walk>[1] = (parent, key, entry) => {
    const child = childOf(parent, key);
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

const schema = modelSchema(VOCABULARY);

/** What a model is read with. A profile's distributions and fonts take the place of the model's own. */
export interface Setting {
  /** The model's file. */
  file: string;
  defaultName: string;
  distributions?: Map<string, Named>;
  fonts?: FontChoices;
  /** Learns where the user's own files are. */
  paths: Record<string, string>;
}

export function resolveModel(root: Root, { file, defaultName, paths, ...profile }: Setting) {
  const used = substitute(root, new Map([...distributionsOf(root), ...(profile.distributions ?? [])]));
  const { format, name = defaultName, distributions: _, fonts: own = {}, ...rest } = check(root, schema);
  const kept = Object.entries(own).filter(([font]) => !(font in (profile.fonts ?? {})));
  const fonts = Object.entries({ ...locateFonts(Object.fromEntries(kept), file, paths), ...profile.fonts }).sort(([a], [b]) => (a < b ? -1 : 1));
  checkCharacters(root, fontsAt(paths, Object.fromEntries(fonts.map(([font, [first]]) => [font, first]))));
  const model: Model = { format, name, ...rest, ...(fonts.length > 0 && { fonts: Object.fromEntries(fonts) }) };
  tryFakerCalls(model);
  return { model, used };
}

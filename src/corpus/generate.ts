import { join } from 'node:path';
import { chooseModel } from '../compose/compose.js';
import { fileCount, type Recipe } from '../model/profile.js';
import { press } from '../press.js';
import { fontsAt } from '../recipe/fonts.js';
import { claim } from './claim.js';
import { type Coverage, coverageOf } from './coverage.js';
import { writeWhole } from './files.js';
import { INDEX } from './names.js';
import { type Share, Shares } from './shares.js';
import { storeDocument } from './store.js';

export interface GenerateOptions {
  /** Replace another corpus in the folder, or start this one afresh. */
  force?: boolean;
  /** Also write each Document and Variant as YAML. */
  keepModels?: boolean;
  onProgress?: (done: number, total: number) => void;
}

export interface Summary {
  out: string;
  documents: number;
  files: number;
  /** The files that this run wrote. The others were there already. */
  written: number;
  /** Of the documents, each counted once. */
  pages: number;
  words: number;
  shares: Share[];
  coverage?: Coverage;
}

/** Writes a recipe's corpus into a folder, or finishes it there. */
export async function generate(recipe: Recipe, out: string, options: GenerateOptions = {}): Promise<Summary> {
  const { count } = recipe.profile;
  // Some faults show only in the layout. Meeting them here leaves the folder, and any corpus in it, untouched.
  press(recipe, 0, fontsAt(recipe.paths)).next();
  await claim(out, recipe, options);

  const totals = { written: 0, pages: 0, words: 0 };
  const shares = new Shares(recipe);
  async function* rows() {
    for (let index = 0; index < count; index++) {
      options.onProgress?.(index, count);
      const files = await storeDocument(out, recipe, index, options.keepModels ?? false);
      const metas = files.map((file) => file.meta);
      shares.add(chooseModel(recipe, index), metas);
      totals.written += files.filter((file) => file.written).length;
      totals.pages += metas[0]?.counts.pages ?? 0;
      totals.words += metas[0]?.counts.words ?? 0;
      yield files.map(({ row }) => `${JSON.stringify(row)}\n`).join('');
    }
  }
  // The index grows under another name, and takes its own when the last file is whole.
  await writeWhole(join(out, INDEX), rows());
  options.onProgress?.(count, count);
  const reached = recipe.profile.plan
    ? { shares: [], coverage: await coverageOf(out, recipe.profile) }
    : { shares: shares.list() };
  return { out, documents: count, files: fileCount(recipe.profile), ...totals, ...reached };
}

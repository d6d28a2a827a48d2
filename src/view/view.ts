// A corpus → a static gallery. It shows a stretch of the documents, so its cost does not grow with the corpus.

import { basename, join, parse, resolve } from 'node:path';
import { MANIFEST, pathsOf } from '../corpus/names.js';
import { mustBeOutside } from '../corpus/out.js';
import { mustHavePlatforms, openCorpus, readChecked, readMeta, readTruth } from '../corpus/read.js';
import { fill } from '../export/folder.js';
import { distinctLooks } from '../export/pictures.js';
import type { Output } from '../export/target.js';
import { pageImages } from '../image/pages.js';
import { InputError } from '../model/errors.js';
import { grouped } from '../model/numbers.js';
import { type Profile, platformsOf, type Recipe } from '../model/profile.js';
import { platformNamed } from '../platform/platforms.js';
import { type PressedFile, press } from '../press.js';
import { fontsAt } from '../recipe/fonts.js';
import { loadProfile } from '../recipe/load.js';
import type { Xml } from '../write/xml.js';
import { aboutOf, type Card, figureOf, filePage, listName, listPage } from './html.js';

export interface ViewOptions {
  out?: string;
  /** The number of the first document, from 0, and how many to show. */
  from?: number;
  count?: number;
  /** The most pages to show of each file. */
  pages?: number;
  platforms?: string[];
  onProgress?: (done: number, total: number) => void;
}

export interface Gallery {
  index: string;
  files: number;
  pages: number;
  /** What part of the corpus it shows. */
  note: string;
}

const DPI = 120;
const CARDS = 60;

function platformsToShow(
  corpus: string,
  { platforms: own, plan }: Pick<Profile, 'platforms' | 'plan'>,
  wanted?: string[],
): string[] {
  mustHavePlatforms(corpus, own, wanted);
  if (wanted) return own.filter((name) => wanted.includes(name));
  // Each document of a plan is on one platform.
  if (plan) return own;
  const pdfs = own.filter((name) => platformNamed(name).format === 'pdf');
  return pdfs.length > 0 ? distinctLooks(pdfs, {}) : own.slice(0, 1);
}

function onlyAsPdf(recipe: Recipe): Recipe {
  const [{ plan }, platform] = [recipe.profile, 'pdf-plain'];
  const moved = plan && { ...plan, documents: plan.documents.map((each) => ({ ...each, platform })) };
  return { ...recipe, profile: { ...recipe.profile, platforms: [platform], plan: moved } };
}

export async function view(corpus: string, options: ViewOptions = {}): Promise<Gallery> {
  const opened = await openCorpus(corpus);
  const { profile } = opened.manifest;
  const {
    out = `out/${basename(resolve(corpus))}-view`,
    from = 0,
    count = 100,
    pages: mostPages = 10,
  } = options;
  const platforms = platformsToShow(corpus, profile, options.platforms);
  if (from >= profile.count)
    throw new InputError(`--from: the last document of ${corpus} is number ${profile.count - 1}`);
  mustBeOutside(corpus, out);
  const shown = Math.min(count, profile.count - from);
  const all = Array.from({ length: shown }, (_, step) => from + step).flatMap((index) =>
    platformsOf(profile, index).flatMap((name) => (platforms.includes(name) ? { index, name } : [])),
  );
  const files = all.length;
  if (files === 0) throw new InputError(`--platform: none of these documents is on ${platforms.join(', ')}`);
  const note = [
    shown === profile.count
      ? `All documents (${grouped(shown)}) are shown,`
      : `Documents ${grouped(from)} to ${grouped(from + shown - 1)} of ${grouped(profile.count)} are shown,`,
    `on ${platforms.filter((name) => all.some((file) => file.name === name)).join(', ')}.`,
    ...(shown < profile.count ? ['--from and --count choose others.'] : []),
    ...(platforms.length < profile.platforms.length ? ['--platform chooses other platforms.'] : []),
  ].join(' ');

  const fileAt = (number: number) => {
    const { index, name } = all[number] as (typeof all)[number];
    const paths = pathsOf(index, name);
    return { index, paths, stem: parse(paths.file).name };
  };
  const addressOf = (number: number) =>
    number >= 0 && number < files ? `${fileAt(number).stem}.html` : undefined;
  // All of a document's variants have one layout, so a PDF of it shows where a DOCX or an ODT has its lines.
  let recipe: Recipe | undefined;
  const asPdf = (index: number) => {
    recipe ??= onlyAsPdf(loadProfile(join(corpus, MANIFEST)));
    return (press(recipe, index, fontsAt(recipe.paths)).next().value as PressedFile).bytes();
  };

  let pages = 0;
  async function* outputs(): AsyncGenerator<Output> {
    const cards: Card[] = [];
    for (let number = 0; number < files; number++) {
      const { index, paths, stem } = fileAt(number);
      const [truth, meta] = [await readTruth(opened, paths), await readMeta(opened, paths)];
      const pdf = meta.fileFormat === 'pdf' ? await readChecked(opened, paths, 'file') : await asPdf(index);
      const figures: Xml[] = [];
      for await (const image of pageImages(pdf, { ...truth, document: `${stem}.pdf` }, { dpi: DPI })) {
        const picture = `${stem}-${image.page}.${image.extension}`;
        yield { path: `files/${picture}`, data: image.bytes };
        if (image.page === 1) cards.push({ stem, picture, about: aboutOf(meta) });
        if (figures.push(figureOf(image, picture, truth)) === mostPages) break;
      }
      if (figures.length === 0) cards.push({ stem, about: aboutOf(meta) });
      pages += figures.length;
      const list = Math.floor(number / CARDS) + 1;
      const links = {
        'All files': `../${listName(list)}`,
        Previous: addressOf(number - 1),
        Next: addressOf(number + 1),
      };
      yield { path: `files/${stem}.html`, data: filePage(truth, meta, figures, links) };
      if (cards.length === CARDS || number === files - 1)
        yield {
          path: listName(list),
          data: listPage(profile.name, note, cards.splice(0), list, Math.ceil(files / CARDS)),
        };
      options.onProgress?.(number + 1, files);
    }
  }
  await fill(out, outputs());
  return { index: join(out, listName(1)), files, pages, note };
}

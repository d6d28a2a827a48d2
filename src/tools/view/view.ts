// Writes a static gallery of a corpus. It shows a range of the documents, so its cost does not grow with the corpus.

import { basename, join, parse, resolve } from 'node:path';
import { InputError } from '../../base/errors.js';
import { formatWholeNumber } from '../../base/numbers.js';
import { type ThreadOptions, ThreadPool } from '../../base/threads/thread-pool.js';
import { checkOutsideCorpus } from '../../corpus/output-folder.js';
import { buildFilePaths } from '../../corpus/paths.js';
import { checkHasPlatforms, openCorpus } from '../../corpus/read.js';
import { getPlatform } from '../../formats/platforms.js';
import { listDocumentPlatforms, type ResolvedProfile } from '../../model/profile.js';
import { writeOutputFolder } from '../export/folder.js';
import { choosePlatformsThatLookDifferent } from '../export/image-options.js';
import { startRenderingThreads } from '../export/rendering-threads.js';
import { type StagedFile, stageFile } from '../export/staged-file.js';
import { createListPage, type FileCard, formatListName } from './html.js';
import { createGalleryTask, type FileToShow } from './show-file.js';

export interface ViewOptions extends ThreadOptions {
  out?: string;
  /** The number of the first document to show, counting from 0. */ from?: number;
  /** How many documents to show. */
  count?: number;
  /** The most pages to show of each file. */
  pages?: number;
  platforms?: string[];
}

export interface Gallery {
  /** The path of the gallery's first page. */ index: string;
  files: number;
  pages: number;
  /** A sentence that says what part of the corpus the gallery shows. */
  note: string;
}

const CARDS_PER_LIST = 60;
const DEFAULT_COUNT = 100;

function choosePlatformsToShow(
  corpus: string,
  { platforms: available, plan }: Pick<ResolvedProfile, 'platforms' | 'plan'>,
  wanted?: string[],
): string[] {
  checkHasPlatforms(corpus, available, wanted);
  if (wanted) return available.filter((name) => wanted.includes(name));
  // Each document of a plan is on one platform.
  if (plan) return available;
  const pdfs = available.filter((name) => getPlatform(name).format === 'pdf');
  return pdfs.length > 0 ? choosePlatformsThatLookDifferent(pdfs, {}) : available.slice(0, 1);
}

/** A file that the gallery shows. */
interface ShownFile {
  platform: string;
  paths: ReturnType<typeof buildFilePaths>;
  stem: string;
}

function listShownFiles(
  profile: ResolvedProfile,
  from: number,
  count: number,
  platforms: readonly string[],
): ShownFile[] {
  const files: ShownFile[] = [];
  for (let index = from; index < from + count; index++) {
    for (const platform of listDocumentPlatforms(profile, index).filter((name) => platforms.includes(name))) {
      const paths = buildFilePaths(index, platform);
      files.push({ platform, paths, stem: parse(paths.file).name });
    }
  }
  return files;
}

/** Says which documents and platforms are shown, and how to see the others. */
function describeSelection(
  profile: ResolvedProfile,
  from: number,
  count: number,
  platforms: readonly string[],
  files: readonly ShownFile[],
): string {
  const range = `${formatWholeNumber(from)} to ${formatWholeNumber(from + count - 1)}`;
  const documents =
    count === profile.count
      ? `All documents (${formatWholeNumber(count)})`
      : `Documents ${range} of ${formatWholeNumber(profile.count)}`;
  const usedPlatforms = platforms.filter((name) => files.some(({ platform }) => platform === name));
  const sentences = [`${documents} are shown, on ${usedPlatforms.join(', ')}.`];
  if (count < profile.count) sentences.push('--from and --count choose others.');
  if (platforms.length < profile.platforms.length) sentences.push('--platform chooses other platforms.');
  return sentences.join(' ');
}

function findListNumber(position: number): number {
  return Math.floor(position / CARDS_PER_LIST) + 1;
}

function* addLinks(files: readonly ShownFile[]): Generator<FileToShow> {
  const findAddress = (position: number) => files[position] && `${files[position].stem}.html`;
  for (const [position, { paths, stem }] of files.entries()) {
    const list = `../${formatListName(findListNumber(position))}`;
    yield {
      paths,
      stem,
      links: { list, previous: findAddress(position - 1), next: findAddress(position + 1) },
    };
  }
}

async function writeGalleryWith(pool: ThreadPool, folder: string, options: ViewOptions): Promise<Gallery> {
  const corpus = await openCorpus(folder);
  const { profile } = corpus.manifest;
  const {
    out = `out/${basename(resolve(folder))}-view`,
    from = 0,
    count = DEFAULT_COUNT,
    pages: mostPages = 10,
  } = options;
  const platforms = choosePlatformsToShow(folder, profile, options.platforms);
  if (from >= profile.count)
    throw new InputError(`--from: the last document of ${folder} is number ${profile.count - 1}`);
  checkOutsideCorpus(folder, out);
  const documentCount = Math.min(count, profile.count - from);
  const files = listShownFiles(profile, from, documentCount, platforms);
  if (files.length === 0)
    throw new InputError(`--platform: none of these documents is on ${platforms.join(', ')}`);
  const note = describeSelection(profile, from, documentCount, platforms, files);

  const listCount = Math.ceil(files.length / CARDS_PER_LIST);
  let pageCount = 0;
  async function* stageFiles({ staging }: { staging: string }): AsyncGenerator<StagedFile> {
    const results = pool.map({
      createTask: createGalleryTask,
      setup: { corpus, out, staging, mostPages },
      items: addLinks(files),
      count: files.length,
      onProgress: options.onProgress,
    });
    const cards: FileCard[] = [];
    let position = 0;
    for await (const result of results) {
      yield* result.staged;
      cards.push(result.card);
      pageCount += result.pageCount;
      if (cards.length === CARDS_PER_LIST || position === files.length - 1) {
        const listNumber = findListNumber(position);
        const listPage = createListPage(profile.name, note, cards.splice(0), listNumber, listCount);
        yield await stageFile(staging, { path: formatListName(listNumber), data: listPage });
      }
      position++;
    }
  }
  await writeOutputFolder(out, stageFiles);
  return { index: join(out, formatListName(1)), files: files.length, pages: pageCount, note };
}

export function writeGallery(folder: string, options: ViewOptions = {}): Promise<Gallery> {
  const pool = new ThreadPool(new URL('./view-worker.js', import.meta.url), options.jobs);
  startRenderingThreads(pool, folder, (count) => Math.min(count, options.count ?? DEFAULT_COUNT));
  return writeGalleryWith(pool, folder, options).finally(() => pool.stop());
}

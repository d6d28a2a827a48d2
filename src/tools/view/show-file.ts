// Writes the gallery's page and pictures for one file of a corpus. This is a thread's unit of work.
import { join } from 'node:path';
import { formatFileLink } from '../../base/file-link.js';
import type { Xml } from '../../base/xml.js';
import type { FilePaths } from '../../corpus/paths.js';
import { type Corpus, readMeta, readTruth } from '../../corpus/read.js';
import { type StagedFile, stageFile } from '../export/staged-file.js';
import { createFilePage, createPageFigure, type FileCard, summariseFile } from './html.js';
import { drawPictures, findPdfPlatform } from './pictures.js';

export interface GallerySetup {
  corpus: Corpus;
  out: string;
  staging: string;
  /** The most pages to show of each file. */
  mostPages: number;
}

export interface FileToShow {
  paths: FilePaths;
  stem: string;
  /** The addresses of its list and of its neighbours' pages. */
  links: { list: string; previous: string | undefined; next: string | undefined };
}

export function createGalleryTask({ corpus, out, staging, mostPages }: GallerySetup) {
  const linkToCorpus = (path: string) => formatFileLink(join(out, 'files'), join(corpus.folder, path));
  return async ({ paths, stem, links }: FileToShow) => {
    const truth = await readTruth(corpus, paths);
    const meta = await readMeta(corpus, paths);
    const card: FileCard = { stem, about: summariseFile(meta) };
    const staged: StagedFile[] = [];
    const figures: Xml[] = [];
    for await (const image of drawPictures(corpus, truth, meta)) {
      const picture = `${stem}-${image.page}.${image.extension}`;
      staged.push(await stageFile(staging, { path: `files/${picture}`, data: image.bytes }));
      card.picture ??= picture;
      figures.push(createPageFigure(image, picture, truth));
      if (figures.length === mostPages) break;
    }
    const allLinks = { ...links, file: linkToCorpus(paths.file), truth: linkToCorpus(paths.truth) };
    const isSketched = findPdfPlatform(corpus, meta) === undefined;
    const page = createFilePage(truth, meta, figures, allLinks, isSketched);
    staged.push(await stageFile(staging, { path: `files/${stem}.html`, data: page }));
    return { card, staged, pageCount: figures.length };
  };
}

// What an export format is. It turns a corpus into files, and knows nothing of the folder that they go to, of threads or of shards.
// docs/architecture.md shows how to add one.
import type { ImageOptions } from '../../formats/raster/options.js';
import type { PageImage } from '../../formats/raster/pages.js';
import type { FileFormat, Meta, Truth } from '../../model/truth.js';
import type { Split } from './splits.js';

/** One file of the corpus. Its contents are read, and checked against their hashes, only when they are asked for. */
export interface ExportedFile {
  /** The file's name without its extension, such as `000007-docx-2010`. */
  stem: string;
  /** The document's number, which all of its variants share. */
  index: number;
  platform: string;
  split: Split;
  format: FileFormat;
  bytes(): Promise<Uint8Array>;
  truth(): Promise<Truth>;
  meta(): Promise<Meta>;
  /** Renders a PDF's pages. The user's `--dpi` and `--image-format` override `preferred`. */
  images(preferred?: ImageOptions): AsyncIterable<PageImage>;
}

export type StoredFile = Omit<ExportedFile, 'images'>;

export interface ExportedCorpus {
  /** The name of the corpus's profile. */
  name: string;
  seed: number | string;
  /** The platforms that are being exported. */
  platforms: readonly string[];
  /** Whether a document is for training or for testing. A feature's file goes with its twin, which has the same text. */
  splitOf(index: number): Split;
  /** The files to export, with a document's variants together. */
  files(): Iterable<ExportedFile>;
}

/** Collects the counts that the command prints at the end. `what` is any label, such as an element's kind. */
export interface ExportTally {
  /** Counts things that the export holds. An export that keeps nothing is refused. */
  keep(what: string, count?: number): void;
  /** Counts one thing that the format cannot express. */
  leaveOut(what: string): void;
}

export interface OutputFile {
  /** The path inside the output folder, with forward slashes. */
  path: string;
  /** A file that covers the whole corpus is given in chunks, so that it is never all in memory. */
  data: string | Uint8Array | AsyncIterable<string | Uint8Array>;
}

/** What a format is given with each file. */
export interface FileContext<Plan = undefined> {
  tally: ExportTally;
  plan: Plan;
  /** Adds a value to a list, from which `finish` makes a file that covers the whole corpus. `list` is any name. */
  addRow(list: string, row: unknown): void;
}

/** The rows that the files have added, in the order of the files. They wait on disk. */
export interface RowLists {
  /** The number of rows in each list that has any, in the order of the lists' first rows. */
  counts: ReadonlyMap<string, number>;
  /** Gives each row as JSON. */
  read(list: string): AsyncIterable<string>;
}

export interface FinishContext<Plan = undefined> {
  corpus: ExportedCorpus;
  tally: ExportTally;
  plan: Plan;
  rows: RowLists;
}

export interface ExportFormat<Plan = undefined> {
  /** The formats of the corpus's files that it can take. */
  fileFormats: readonly FileFormat[];
  /** Whether it writes page images. It then accepts `--dpi`, `--image-format`, `--scan` and `--shard`, and by default takes one clean PDF of each document. */
  hasPageImages?: boolean;
  /** Whether by default it takes each document only once, even from a corpus that has both clean PDFs and scans. */
  takesEachDocumentOnce?: boolean;
  /** What a corpus must have. If nothing is kept, the error ends with "it has no" and these words. */
  needs: string;
  /** Whether the corpus is sure to give nothing. It is then refused before any page is rendered. */
  isUnfit?(corpus: ExportedCorpus): Promise<boolean>;
  /** Decides what depends on the whole corpus, before any file is exported. The plan has to be plain data. */
  plan?(corpus: ExportedCorpus, tally: ExportTally): Promise<Plan>;
  /** Exports one file. It runs on any thread and in any order, so it must keep nothing from one file to the next. */
  exportFile(file: ExportedFile, context: FileContext<Plan>): AsyncIterable<OutputFile>;
  /** Makes the files that cover the whole corpus. */
  finish?(context: FinishContext<Plan>): Iterable<OutputFile>;
}

/** The stem of one page's files, such as `000007-pdf-plain-001`. */
export function formatPageStem(stem: string, page: number): string {
  return `${stem}-${String(page).padStart(3, '0')}`;
}

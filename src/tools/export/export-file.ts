// Exports one file of a corpus into a staging folder. This is a thread's unit of work.
import { sha256 } from '../../base/hash.js';
import { findIndexRow } from '../../corpus/index-lookup.js';
import { buildFilePaths } from '../../corpus/paths.js';
import type { Corpus } from '../../corpus/read.js';
import { loadExportFormat } from './export-formats.js';
import type { PageImageOptions } from './image-options.js';
import { createFileOpener, type FileId } from './open-file.js';
import { type FileExport, findRecord, writeRecord } from './shard-store.js';
import { type StagedFile, stageFile } from './staged-file.js';
import { Tally } from './tally.js';

export interface ExportSetup {
  corpus: Corpus;
  formatName: string;
  imageOptions: PageImageOptions;
  plan: unknown;
  /** The folder that the files are staged in. */
  staging: string;
  /** The store of the export's shards, if it has any. A file that is recorded there is not made again. */
  store?: string;
}

export async function createExportTask({
  corpus,
  formatName,
  imageOptions,
  plan,
  staging,
  store,
}: ExportSetup) {
  const format = await loadExportFormat(formatName);
  const openFile = await createFileOpener(corpus, imageOptions);

  async function exportFile(id: FileId): Promise<FileExport> {
    const tally = new Tally();
    const rows = new Map<string, string[]>();
    const addRow = (list: string, row: unknown) => {
      const json = JSON.stringify(row);
      if (!rows.get(list)?.push(json)) rows.set(list, [json]);
    };
    const files: StagedFile[] = [];
    for await (const output of format.exportFile(openFile(id), { tally, plan, addRow }))
      files.push(await stageFile(staging, output));
    return { files, counts: tally.counts, rows: [...rows] };
  }

  if (!store) return exportFile;
  return async (id: FileId): Promise<FileExport> => {
    const key = sha256(JSON.stringify(findIndexRow(corpus.index, buildFilePaths(id.index, id.platform))));
    const recorded = await findRecord(store, key);
    if (recorded) return recorded;
    const record = await exportFile(id);
    await writeRecord(store, key, record);
    return record;
  };
}

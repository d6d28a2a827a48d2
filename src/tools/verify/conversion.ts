// Converts a corpus's DOCX and ODT files to PDF, with several instances of LibreOffice at once.
import { join } from 'node:path';
import { mapInOrder } from '../../base/threads/ordered-map.js';
import type { FilePaths } from '../../corpus/paths.js';
import {
  calculateTimeoutSeconds,
  chooseInstanceCount,
  LibreOffice,
  requireLibreOffice,
} from '../libreoffice/libreoffice.js';
import { inlineAltChunks } from './alt-chunks.js';
import type { RenderedFile } from './check-file.js';

/** Starting LibreOffice takes a second or two, so it is given up to this many files at once. */
const MAX_BATCH_SIZE = 20;
/** How many batches each instance may be ahead of the checks. Their PDFs wait on disk. */
const BATCHES_AHEAD = 2;

function* groupIntoBatches(files: Iterable<FilePaths>, size: number): Generator<FilePaths[]> {
  const batch: FilePaths[] = [];
  for (const paths of files) if (batch.push(paths) === size) yield batch.splice(0);
  if (batch.length > 0) yield batch;
}

/** Returns a function that converts a batch with one instance. `home` is a scratch folder for that instance alone. */
function createConverter(folder: string, program: string, home: string) {
  let startedOffice: Promise<LibreOffice> | undefined;
  async function convertToPdf(batch: FilePaths[]) {
    startedOffice ??= LibreOffice.create(program, home);
    const office = await startedOffice;
    const files = batch.map(({ file }) => join(folder, file));
    const seconds = calculateTimeoutSeconds(files);
    return office.convertToPdf(await inlineAltChunks(files, office, join(home, 'chunks'), seconds), seconds);
  }
  return async (batch: FilePaths[]): Promise<RenderedFile[]> => {
    const pdfPaths = await convertToPdf(batch);
    const rendered: RenderedFile[] = [];
    // A file that stops LibreOffice takes the rest of its batch with it, so each failure is tried again alone.
    for (const [index, paths] of batch.entries())
      rendered.push({ paths, pdfPath: pdfPaths[index] ?? (await convertToPdf([paths]))[0] });
    return rendered;
  };
}

/** Yields the files in order, with their PDFs in `scratch`. `count` is the number of the files. */
export async function* convertFiles(
  folder: string,
  files: Iterable<FilePaths>,
  { count, jobs, scratch }: { count: number; jobs: number; scratch: string },
): AsyncGenerator<RenderedFile> {
  const program = requireLibreOffice();
  const instanceCount = chooseInstanceCount(count, jobs);
  const batches = groupIntoBatches(files, Math.min(MAX_BATCH_SIZE, Math.ceil(count / instanceCount)));
  const converters = Array.from({ length: instanceCount }, (_, instance) =>
    createConverter(folder, program, join(scratch, String(instance))),
  );
  for await (const batch of mapInOrder(batches, converters, BATCHES_AHEAD)) yield* batch;
}

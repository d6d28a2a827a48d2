// Renders every file of a corpus and compares its pages with its truth. PDFium reads a PDF directly. A DOCX or an ODT
// is first converted to PDF by LibreOffice, which works ahead while the threads check the earlier files.
import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { withScratchFolder } from '../../base/programs/scratch.js';
import { type ThreadOptions, ThreadPool } from '../../base/threads/thread-pool.js';
import type { StoredManifest } from '../../corpus/manifest.js';
import { type FilePaths, listAllPaths } from '../../corpus/paths.js';
import { countCorpusFiles } from '../../model/profile.js';
import { type CheckedFile, createCheckingTask, type RenderedFile } from './check-file.js';
import type { CorpusProblem, RenderingTotals } from './findings.js';

function isFlowing({ file }: FilePaths): boolean {
  return !file.endsWith('.pdf');
}

/** Skips a file that is missing or has no truth, since the check of integrity reports it. */
function* listPresentFiles(
  folder: string,
  manifest: StoredManifest,
  isWanted = (_: FilePaths) => true,
): Generator<FilePaths> {
  for (const paths of listAllPaths(manifest.profile)) {
    if (isWanted(paths) && existsSync(join(folder, paths.file)) && existsSync(join(folder, paths.truth)))
      yield paths;
  }
}

/** Yields each file in the corpus's order, as soon as there is a PDF of it. */
async function* listRenderedFiles(
  folder: string,
  manifest: StoredManifest,
  jobs: number,
  scratch: string,
): AsyncGenerator<RenderedFile> {
  let count = 0;
  for (const _ of listPresentFiles(folder, manifest, isFlowing)) count++;
  const flowing = listPresentFiles(folder, manifest, isFlowing);
  // A corpus of PDFs alone can be checked without LibreOffice.
  const converted =
    count > 0
      ? (await import('./conversion.js')).convertFiles(folder, flowing, { count, jobs, scratch })
      : undefined;
  try {
    for (const paths of listPresentFiles(folder, manifest)) {
      const next = isFlowing(paths) ? await converted?.next() : undefined;
      if (!next) yield { paths, pdfPath: join(folder, paths.file) };
      else if (!next.done) yield next.value;
    }
  } finally {
    await converted?.return(undefined);
  }
}

function addToTotals(totals: RenderingTotals, { lines, worst, isUnplaced, fontFault }: CheckedFile): void {
  totals.files++;
  totals.lines += lines;
  totals.worst = Math.max(totals.worst, worst);
  if (fontFault) totals.withoutFonts = { files: (totals.withoutFonts?.files ?? 0) + 1, cause: fontFault };
  if (isUnplaced) totals.unplaced = (totals.unplaced ?? 0) + 1;
}

/** Without `jobs`, there is one thread, and LibreOffice may still have an instance for each core. */
export async function checkRendering(
  folder: string,
  manifest: StoredManifest,
  { jobs, onProgress }: ThreadOptions,
): Promise<{ totals: RenderingTotals; problems: CorpusProblem[] }> {
  const totals: RenderingTotals = { files: 0, lines: 0, worst: 0 };
  const problems: CorpusProblem[] = [];
  const pool = new ThreadPool(new URL('./check-worker.js', import.meta.url), jobs);
  await withScratchFolder(async (scratch) => {
    const results = pool.map({
      createTask: createCheckingTask,
      setup: { folder, manifest },
      items: listRenderedFiles(folder, manifest, jobs ?? availableParallelism(), scratch),
      count: countCorpusFiles(manifest.profile),
      onProgress,
    });
    for await (const checked of results) {
      addToTotals(totals, checked);
      if (checked.problem) problems.push(checked.problem);
      if (checked.pdfPath && isFlowing(checked.paths)) await rm(checked.pdfPath);
    }
  });
  return { totals, problems: problems.sort((a, b) => (a.path < b.path ? -1 : 1)) };
}

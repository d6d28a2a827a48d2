// Compares the pages of one file of a corpus with its truth. This is a thread's unit of work.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { StoredManifest } from '../../corpus/manifest.js';
import type { FilePaths } from '../../corpus/paths.js';
import { readUncheckedTruth } from '../../corpus/read.js';
import { readJson } from '../../corpus/read-json.js';
import { locateStoredFonts, type StoredFonts } from '../../corpus/stored-fonts.js';
import { type Meta, metaSchema, type Truth } from '../../model/truth.js';
import type { CorpusProblem, FileComparison } from './findings.js';
import { listScanFamilies } from './font-families.js';
import { hasShapedText } from './ink/read-ink.js';
import { checkPdf } from './pdf.js';

export interface RenderedFile {
  paths: FilePaths;
  /** Leads to the file itself or to LibreOffice's rendering of it. It is absent if LibreOffice made none. */
  pdfPath: string | undefined;
}

export interface CheckedFile extends RenderedFile, Pick<FileComparison, 'lines' | 'worst'> {
  problem?: CorpusProblem;
  /** Whether its truth has no lines. */
  isUnplaced?: boolean;
  /** Why its fonts cannot be used on this machine, if so. It then gets a weaker check. */
  fontFault?: string;
}

function isScan({ file }: FilePaths): boolean {
  return file.endsWith('-pdf-scan.pdf');
}

export function createCheckingTask({ folder, manifest }: { folder: string; manifest: StoredManifest }) {
  const fontsByModel = new Map<string, StoredFonts>();

  function readMeta(paths: FilePaths): Promise<Meta> {
    return readJson(join(folder, paths.meta), metaSchema, 'a metadata file');
  }

  function findFonts({ model }: Meta): StoredFonts {
    const fonts = fontsByModel.get(model) ?? locateStoredFonts(folder, manifest, model);
    fontsByModel.set(model, fonts);
    return fonts;
  }

  async function comparePdf(checked: CheckedFile, truth: Truth, bytes: Uint8Array): Promise<FileComparison> {
    const fonts = hasShapedText(truth) ? findFonts(await readMeta(checked.paths)) : undefined;
    checked.fontFault = fonts?.fault;
    return checkPdf(truth, bytes, fonts);
  }

  async function compareScan(checked: CheckedFile, truth: Truth, bytes: Uint8Array): Promise<FileComparison> {
    const { checkScan } = await import('./scan/scan.js');
    const meta = await readMeta(checked.paths);
    const { scan } = meta;
    if (!scan) throw new Error('its metadata does not say how it was scanned');
    const { families, fault } = listScanFamilies(truth, meta.language, findFonts(meta));
    checked.fontFault = fault;
    return checkScan(truth, bytes, { scan, families, lacksFonts: Boolean(fault) });
  }

  return async ({ paths, pdfPath }: RenderedFile): Promise<CheckedFile> => {
    const checked: CheckedFile = { paths, pdfPath, lines: 0, worst: 0 };
    const path = paths.file;
    try {
      if (!pdfPath) throw new Error('LibreOffice could not convert it');
      const truth = await readUncheckedTruth(join(folder, paths.truth));
      const compare = isScan(paths) ? compareScan : comparePdf;
      const { lines, worst, differences } = await compare(checked, truth, await readFile(pdfPath));
      if (differences.length > 0)
        checked.problem = { path, kind: 'differs', cause: 'is not shown as its truth says', differences };
      return { ...checked, lines, worst, isUnplaced: truth.pages.length === 0 };
    } catch (error) {
      const cause = `cannot be rendered: ${(error as Error).message}`;
      return { ...checked, problem: { path, kind: 'unreadable', cause } };
    }
  };
}

// Checks a stored corpus. Its files are always checked against their hashes (integrity.ts). On request, each file is
// also rendered by a program that is not ours, and what the pages show is compared with the truth (rendering.ts).
//
// check-file.ts checks one file, with pdf.ts or scan/. They draw on these folders:
// - page/ reads the characters and pictures of a page with PDFium.
// - truth/ prepares the truth for comparison, and finds where it contradicts itself.
// - lines/ compares the text and the box of each line.
// - text-order/ compares only the text and its order, for a truth that has no lines.
// - visibility/ finds text that is in the file but cannot be seen.
// - glyphs/ identifies glyphs by their outlines, where PDFium cannot be expected to read the text.
// - forms/ typesets Arabic, Hebrew, Hindi and Thai again, and ink/ finds the contours of that text on a page.
import type { ThreadOptions } from '../../base/threads/thread-pool.js';
import { requireManifest } from '../../corpus/read.js';
import { countCorpusFiles } from '../../model/profile.js';
import type { CorpusProblem, RenderingTotals } from './findings.js';
import { checkIntegrity } from './integrity.js';

/** With `render`, the progress is that of the rendering, and not that of the hashes. */
export interface VerifyOptions extends ThreadOptions {
  /** Whether to also compare each line with what LibreOffice and PDFium show. */
  render?: boolean;
}

export interface Verification {
  ok: boolean;
  /** The number of files that the corpus should have. */
  files: number;
  /** Present if `render` was set. */
  rendered?: RenderingTotals;
  problems: CorpusProblem[];
}

export async function verify(folder: string, options: VerifyOptions = {}): Promise<Verification> {
  const manifest = await requireManifest(folder);
  let problems = await checkIntegrity(folder, manifest, options.render ? { jobs: options.jobs } : options);
  let rendered: RenderingTotals | undefined;
  if (options.render) {
    // The code for rendering is slow to load, and a check of the hashes does not need it.
    const { checkRendering } = await import('./rendering.js');
    const rendering = await checkRendering(folder, manifest, options);
    rendered = rendering.totals;
    problems = problems.concat(rendering.problems);
  }
  return { ok: problems.length === 0, files: countCorpusFiles(manifest.profile), rendered, problems };
}

// Runs extractors on a corpus, and scores what they give.
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { writeWhole } from '../corpus/files.js';
import { InputError } from '../model/errors.js';
import { allOf, withScratch } from '../programs/scratch.js';
import { DEFAULT_THRESHOLD } from '../score/text/score.js';
import { type Extraction, type Results, Scorecard } from './card.js';
import type { Case, Cases } from './cases.js';
import { DEFAULT_SECONDS, extract } from './extract.js';
import { claimResults } from './folder.js';
import type { Tool } from './tools.js';

export interface BenchOptions {
  out: string;
  threshold?: number;
  /** The time that a tool may take on one file. */
  seconds?: number;
  jobs?: number;
  onProgress?: (done: number, total: number) => void;
}

function* runsOf(cases: Cases, tools: readonly Tool[]): Generator<[Case, Tool]> {
  for (const each of cases)
    for (const tool of tools) if (tool.formats.includes(each.format)) yield [each, tool];
}

/** How many runs there are, once it is certain that each has its file. */
function countRuns(cases: Cases, tools: readonly Tool[]): number {
  let total = 0;
  for (const [{ path, document }] of runsOf(cases, tools)) {
    if (!path || !existsSync(path))
      throw new InputError(`the file ${path ?? document} is missing, so no tool can be run on it`);
    total++;
  }
  return total;
}

export async function bench<Result>(
  cases: Cases,
  tools: readonly Tool[],
  options: BenchOptions,
  use: (results: Results) => Promise<Result>,
) {
  const {
    out,
    threshold = DEFAULT_THRESHOLD,
    seconds = DEFAULT_SECONDS,
    jobs = availableParallelism(),
  } = options;
  const total = countRuns(cases, tools);
  await claimResults(out);
  const textPath = ({ stem }: Case, { name }: Tool) => join(out, name, `${stem}.txt`);

  return withScratch(async (scratch) => {
    const recordPath = ({ stem }: Case, { name }: Tool) => join(scratch, 'runs', name, `${stem}.json`);
    const runs = runsOf(cases, tools);
    let done = 0;
    const work = async (_: unknown, worker: number) => {
      for (const [each, tool] of runs) {
        const { bytes, ...record } = await extract(
          tool,
          each.path as string,
          each.stem,
          join(scratch, String(worker)),
          seconds,
        );
        await writeWhole(textPath(each, tool), bytes);
        await writeWhole(recordPath(each, tool), JSON.stringify(record));
        done++;
        options.onProgress?.(done, total);
      }
    };
    // Scoring waits until the last tool has run, so that it does not add to their times.
    await allOf(Array.from({ length: Math.min(jobs, total) }, work));

    const cards = tools.map(
      ({ name, formats, version, command }, index) =>
        new Scorecard(
          { name, threshold, formats: [...formats], version, command },
          join(scratch, `scores${index}`),
        ),
    );
    let last: { of: Case; truth: Awaited<ReturnType<Case['read']>> } | undefined;
    for (const [each, tool] of runsOf(cases, tools)) {
      if (last?.of !== each) last = { of: each, truth: await each.read() };
      const record: Omit<Extraction, 'bytes'> = JSON.parse(await readFile(recordPath(each, tool), 'utf8'));
      cards[tools.indexOf(tool)]?.add(each, last.truth, {
        ...record,
        bytes: await readFile(textPath(each, tool)),
      });
    }
    return use({ corpus: cases.name, byTool: true, cards });
  });
}

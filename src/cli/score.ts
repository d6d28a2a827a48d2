import { basename, resolve } from 'node:path';
import type { Command } from 'commander';
import { names, numberFrom, path } from './options.js';
import { withProgress } from './print.js';

export interface ResultOptions {
  out?: string;
  formats?: string[];
  threshold?: number;
  baseline?: string;
  junit?: string;
  json?: boolean;
}

export function withResultOptions(command: Command): Command {
  return command
    .option(
      '--threshold <share>',
      'the share of a snippet’s words that must be correct for a match (default: 0.5)',
      numberFrom(0, 1),
    )
    .option('--baseline <file>', 'an earlier results.json; exit with 1 only if something has broken since')
    .option('--junit <file>', 'also write JUnit XML', path)
    .option('--json', 'print the results as JSON');
}

async function scoreTexts(truth: string, outputs: string, options: ResultOptions): Promise<void> {
  const { scoreOutputs } = await import('../bench/outputs.js');
  const { earlier } = await import('../bench/gate.js');
  const { claimResults } = await import('../bench/folder.js');
  const { baselineOf, present } = await import('./results.js');
  const baseline = await baselineOf(options);
  // A tool that has stopped reading a whole format must not pass the gate for it.
  const expectedFormats = baseline && earlier(baseline, basename(resolve(outputs)), false)?.formats;
  await withProgress('files', (onProgress, done) =>
    scoreOutputs(truth, outputs, { ...options, expectedFormats, onProgress }, async (results) => {
      done();
      if (options.out) await claimResults(options.out);
      await present(results, options, baseline);
    }),
  );
}

export function addScore(program: Command): void {
  const command = program
    .command('score')
    .description('score an extractor’s outputs against the truth')
    .argument('<truth>', 'a corpus, or a folder in BenchmarkDP’s layout')
    .argument('<outputs>', 'a folder with STEM.txt for each file, at any depth')
    .option(
      '--formats <format...>',
      'the formats that the tool reads (default: those with any output)',
      names,
    )
    .option('--out <dir>', 'also write JSON, CSV and an HTML report there', path);
  withResultOptions(command).action(scoreTexts);
}

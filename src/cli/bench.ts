// The `bench` command.
import { basename, resolve } from 'node:path';
import type { Command } from 'commander';
import { LIMITS } from '../base/limits.js';
import type { BenchOptions } from '../tools/bench/bench.js';
import { createJobsOption, createNumberParser, createShardOption, parseNames, parsePath } from './options.js';
import { addResultOptions, runAndPrintResults } from './results.js';
import { addToolOptions } from './tool-options.js';

async function runBench(corpus: string, options: Partial<BenchOptions>): Promise<void> {
  const { benchTools } = await import('../tools/bench/bench.js');
  const out = options.out ?? `out/${basename(resolve(corpus))}-bench`;
  await runAndPrintResults('runs', (listener) => benchTools(corpus, { ...options, out }, listener));
}

export function addBench(program: Command): void {
  const command = program
    .command('bench')
    .description('run extractors on a corpus and score them; by default, every one that is installed')
    .argument('<corpus>', 'a corpus, or a folder in BenchmarkDP’s layout');
  addToolOptions(command)
    .option('--formats <format...>', 'run only on these formats', parseNames)
    .option('--platform <name...>', 'run only on the files of these platforms', parseNames)
    .option('--limit <n>', 'run only on the first N documents', createNumberParser(1, LIMITS.documents, true))
    .option('--no-batch', 'start a tool anew for each file, even if it can take many')
    .option('--out <dir>', 'the folder for the outputs and the report (default: out/CORPUS-bench)', parsePath)
    .option('--force', 'start afresh after a run that was stopped')
    .addOption(createJobsOption('how many runs at once, and how many threads to score with'))
    .addOption(createShardOption('run the tools only on part I of N; a last run without it scores them all'));
  addResultOptions(command).action(runBench);
}

// The options and the action that the `generate` and `render` commands share.
import type { Command } from 'commander';
import type { Shard } from '../corpus/shard.js';
import type { Recipe } from '../model/profile.js';
import type { OpenOptions } from '../recipe/open.js';
import { formatCoverage, formatHeadline, formatShares } from './corpus-summary.js';
import { createJobsOption, createShardOption, parseNames, parsePath } from './options.js';
import { print, printJson, withProgress } from './print.js';

export interface CorpusOptions {
  out?: string;
  count?: string;
  seed?: string;
  platform?: string[];
  module?: string[];
  keepModels?: boolean;
  force?: boolean;
  jobs?: number;
  shard?: Shard;
  json?: boolean;
}

export function addCorpusOptions(command: Command): Command {
  return command
    .option('--out <dir>', 'the folder to write (default: out/NAME)', parsePath)
    .option('--count <n>', 'how many documents; each is written once for each platform')
    .option('--seed <seed>', 'a number or a word')
    .option('--platform <name...>', 'the platforms to write, such as docx-2013 odt pdf-plain', parseNames)
    .option('--module <file...>', 'modules of your own to run; a rebuild needs those that made the corpus')
    .addOption(createJobsOption())
    .addOption(createShardOption('write only part I of N; a last run without it completes the corpus'))
    .option('--keep-models', 'also write each Document and Variant as YAML')
    .option('--force', 'replace the corpus that is in the folder; other files stay')
    .option('--json', 'print the summary as JSON');
}

export function toOpenOptions({ count, seed, platform, module }: CorpusOptions): OpenOptions {
  return { count, seed, platforms: platform, modules: module };
}

/** Generates the corpus under a progress bar, and prints its summary. */
export async function writeCorpus(
  recipe: Recipe,
  options: CorpusOptions,
  { showsShares }: { showsShares: boolean },
): Promise<void> {
  const { generate } = await import('../tools/generate.js');
  const { force, keepModels, jobs, shard } = options;
  const out = options.out ?? `out/${recipe.profile.name}`;
  const summary = await withProgress('documents', (onProgress) =>
    generate(recipe, out, { force, keepModels, jobs, shard, onProgress }),
  );
  if (options.json) return printJson(summary);
  if (showsShares && summary.shares.length > 0) print(`${formatShares(summary.shares)}\n`);
  if (summary.coverage) print(`${formatCoverage(summary.coverage)}\n`);
  print(formatHeadline(summary));
}

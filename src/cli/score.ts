// The `score` command.
import { type Command, Option } from 'commander';
import { DEFAULT_PROTOCOL, PROTOCOL_LOADERS, type ProtocolName } from '../protocols/list.js';
import type { ResultOptions } from '../tools/bench/results.js';
import { createJobsOption, parseNames, parsePath } from './options.js';
import { addResultOptions, runAndPrintResults } from './results.js';

async function runScore(
  truthPath: string,
  outputsPath: string,
  { protocol, ...options }: ResultOptions & { protocol: ProtocolName },
): Promise<void> {
  const { scoreOutputs } = await import('../tools/bench/score.js');
  await runAndPrintResults('files', (listener) =>
    scoreOutputs(protocol, truthPath, outputsPath, options, listener),
  );
}

export function addScore(program: Command): void {
  const protocolOption = new Option('--protocol <name>', 'the measures')
    .choices(Object.keys(PROTOCOL_LOADERS))
    .default(DEFAULT_PROTOCOL);
  const command = program
    .command('score')
    .description('score an extractor’s outputs against the truth')
    .argument(
      '<truth>',
      'a corpus, or a folder in BenchmarkDP’s or eSciBench’s layout; for SVRD, the labels; for opendataloader, a folder of STEM.md or an export',
    )
    .argument(
      '<outputs>',
      'a folder with STEM.txt, STEM.md or STEM.html for each file, at any depth; for escibench, STEM.json or STEM.tei.xml; for SVRD, a JSON file or a ZIP; for opendataloader, STEM.md',
    )
    .addOption(protocolOption)
    .option(
      '--formats <format...>',
      'the formats that the tool reads (default: those with any output)',
      parseNames,
    )
    .option('--out <dir>', 'also write JSON, CSV and an HTML report there', parsePath)
    .addOption(createJobsOption());
  addResultOptions(command, '; for escibench, the least similarity (default: 0.7)').action(runScore);
}

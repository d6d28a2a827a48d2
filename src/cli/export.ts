// The `export` command.
import { type Command, Option } from 'commander';
import { formatCount, formatWholeNumber } from '../base/numbers.js';
import { formatTable } from '../base/text-table.js';
import { DPI, IMAGE_FORMATS } from '../formats/raster/options.js';
import type { ExportOptions, ExportSummary } from '../tools/export/export.js';
import { createJobsOption, createNumberParser, createShardOption, parseNames, parsePath } from './options.js';
import { print, printJson, withProgress } from './print.js';

type Options = ExportOptions & { platform?: string[]; json?: boolean };

function formatSummary({
  target,
  out,
  shard,
  platforms,
  files,
  passedOver,
  written,
  replaced,
  kept,
  leftOut,
}: ExportSummary): string {
  const formatCounts = (head: string, byLabel: Record<string, number>) => {
    const rows = Object.entries(byLabel).map(([what, count]) => [what, formatWholeNumber(count)]);
    return rows.length > 0 ? [formatTable([[head, 'count'], ...rows], 1), ''] : [];
  };
  const made = `${formatCount(written, 'file')}, from the corpus’s ${formatWholeNumber(files)} on ${platforms.join(', ')}`;
  if (shard)
    return `Shard ${shard.number} of ${shard.of} has ${made}.\nWhen all shards are done, run the command without --shard to put them in place in ${out}.`;
  return [
    ...formatCounts('exported', kept),
    ...formatCounts(`no place in ${target}`, leftOut),
    `${out} holds ${made}.`,
    ...(passedOver > 0 ? [`Passed over: ${formatCount(passedOver, 'file')} on its other platforms.`] : []),
    ...(replaced > 0 ? [`Replaced: ${formatCount(replaced, 'file')} of an earlier export.`] : []),
  ].join('\n');
}

export function addExport(program: Command): void {
  program
    .command('export')
    .description('write a corpus in another benchmark’s format')
    .argument('<corpus>', 'the folder that holds manifest.json')
    .requiredOption('--format <name>', 'the format, such as markdown, coco or olmocr')
    .requiredOption('--out <dir>', 'the folder to write to', parsePath)
    .option('--platform <name...>', 'only these platforms (default: all that the format takes)', parseNames)
    .option(
      '--dpi <n>',
      `the resolution of page images (default: ${DPI.default}, or a scan’s own)`,
      createNumberParser(DPI.min, DPI.max, true),
    )
    .addOption(
      new Option('--image-format <name>', 'of page images (default: png, or jpeg for a scan)').choices(
        IMAGE_FORMATS,
      ),
    )
    .option('--scan', 'give page images the profile’s scan effects')
    .addOption(createJobsOption())
    .addOption(
      createShardOption(
        'make only part I of N of the page images; a last run without it completes the export',
      ),
    )
    .option('--json', 'print the summary as JSON')
    .action(async (corpus: string, { platform, json, ...options }: Options) => {
      const { exportCorpus } = await import('../tools/export/export.js');
      const summary = await withProgress('files', (onProgress) =>
        exportCorpus(corpus, { ...options, platforms: platform, onProgress }),
      );
      if (json) printJson(summary);
      else print(formatSummary(summary));
    });
}

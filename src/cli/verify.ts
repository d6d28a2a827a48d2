// The `verify` command.
import type { Command } from 'commander';
import { formatCount } from '../base/numbers.js';
import type { CorpusProblem, RenderingTotals, TruthDifference } from '../tools/verify/findings.js';
import type { Verification } from '../tools/verify/verify.js';
import { createJobsOption } from './options.js';
import { print, printJson, withProgress } from './print.js';

interface VerifyFlags {
  render?: boolean;
  jobs: number;
  json?: boolean;
}

/** One line that moves takes all later ones with it, so the first few differences say the most. `--json` has them all. */
const MAX_PRINTED_DIFFERENCES = 10;

function formatLine(label: string, line: TruthDifference['truth']): string[] {
  return line ? [`    ${label} [${line.box.join(', ')}] ${JSON.stringify(line.text)}`] : [];
}

function formatDifference({ element, page, cause, truth, shown }: TruthDifference): string[] {
  const place = [page && `page ${page}`, element].filter(Boolean).join(', ');
  const heading = place ? `  ${place}: ${cause}` : `  ${cause}`;
  return [heading, ...formatLine('truth', truth), ...formatLine('shown', shown)];
}

function formatProblem({ path, cause, differences = [] }: CorpusProblem): string[] {
  const lines = [
    `${path}: ${cause}`,
    ...differences.slice(0, MAX_PRINTED_DIFFERENCES).flatMap(formatDifference),
  ];
  const omitted = differences.length - MAX_PRINTED_DIFFERENCES;
  if (omitted > 0) lines.push(`  and ${omitted} more, which --json lists`);
  return lines;
}

function formatRenderingTotals({ lines, worst, unplaced, withoutFonts }: RenderingTotals): string[] {
  const sentences = [
    `OK: ${formatCount(lines, 'line')} shown as the truth has them, at worst ${worst.toFixed(2)} pt off.`,
  ];
  if (unplaced)
    sentences.push(`OK: ${formatCount(unplaced, 'file')} whose truth has no lines, by text and order alone.`);
  if (withoutFonts) {
    const files = formatCount(withoutFonts.files, 'file');
    sentences.push(`OK: ${files} by where the ink is, and not by its letters, since ${withoutFonts.cause}`);
  }
  return sentences;
}

function formatVerification({ ok, files, rendered, problems }: Verification): string[] {
  if (!ok) {
    const verdict = `Failed: ${formatCount(problems.length, 'problem')} in a corpus of ${formatCount(files, 'file')}.`;
    return [...problems.flatMap(formatProblem), verdict];
  }
  const verdict = `OK: ${formatCount(files, 'file')} as the index has them, with none missing or extra.`;
  return rendered ? [verdict, ...formatRenderingTotals(rendered)] : [verdict];
}

export function addVerify(program: Command): void {
  program
    .command('verify')
    .description('check a corpus against its hashes, and with --render against its pages')
    .argument('<corpus>', 'the folder that holds manifest.json')
    .option('--render', 'compare each line with what LibreOffice and PDFium show')
    .addOption(createJobsOption())
    .option('--json', 'print the result as JSON')
    .action(async (corpus: string, { render, jobs, json }: VerifyFlags) => {
      const { verify } = await import('../tools/verify/verify.js');
      const result = await withProgress('files', (onProgress) =>
        verify(corpus, { render, jobs, onProgress }),
      );
      if (json) printJson(result);
      else print(formatVerification(result).join('\n'));
      if (!result.ok) process.exitCode = 1;
    });
}

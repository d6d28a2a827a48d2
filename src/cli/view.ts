// The `view` command.
import type { Command } from 'commander';
import { LIMITS } from '../base/limits.js';
import { formatCount } from '../base/numbers.js';
import type { ViewOptions } from '../tools/view/view.js';
import { createJobsOption, createNumberParser, parseNames, parsePath } from './options.js';
import { print, printJson, withProgress } from './print.js';

type Options = ViewOptions & { platform?: string[]; json?: boolean };

export function addView(program: Command): void {
  const parseWholeFrom = (least: number) => createNumberParser(least, LIMITS.documents, true);
  program
    .command('view')
    .description('write an HTML gallery of the pages, with boxes, roles and links drawn over them')
    .argument('<corpus>', 'the folder that holds manifest.json')
    .option('--out <dir>', 'the folder to write to (default: out/CORPUS-view)', parsePath)
    .option('--from <n>', 'the number of the first document (default: 0)', parseWholeFrom(0))
    .option('--count <n>', 'how many documents (default: 100)', parseWholeFrom(1))
    .option('--pages <n>', 'the most pages of each (default: 10)', parseWholeFrom(1))
    .option('--platform <name...>', 'these platforms (default: one clean PDF, and the scan)', parseNames)
    .addOption(createJobsOption())
    .option('--json', 'print the summary as JSON')
    .action(async (corpus: string, { platform, json, ...options }: Options) => {
      const { writeGallery } = await import('../tools/view/view.js');
      const gallery = await withProgress('files', (onProgress) =>
        writeGallery(corpus, { ...options, platforms: platform, onProgress }),
      );
      if (json) printJson(gallery);
      else
        print(
          `${gallery.note}\nOpen ${gallery.index}: ${formatCount(gallery.pages, 'page')} of ${formatCount(gallery.files, 'file')}.`,
        );
    });
}

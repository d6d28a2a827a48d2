// Pages a second and peak memory, beside other ways to the same text. docs/figures.md has the method.
// Each contestant runs in a process of its own, and they take turns, so that a busy moment hits all alike.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { table } from '../dist/cli/print.js';
import { withScratch } from '../dist/programs/scratch.js';
import { CONTESTANTS, prepare } from './contestants.js';

const ROUNDS = Number(process.env.ROUNDS ?? 3);

const RATIOS = [
  ['PDF is as fast as (a) times', 'pdfkit', 'pdf', '3 or more'],
  ['DOCX takes as long as (b) times', 'docx', 'packer', '2.5 or less'],
  ['The mixed corpus is as fast as (c) times', 'libreoffice', 'mixed', '5 or more'],
  ['The mixed corpus takes as long as (d) times', 'mixed', 'floor', ''],
  ['Two threads are as fast as one times', 'one', 'two', '1.7 or more'],
];

async function contest(name, folder) {
  const work = await CONTESTANTS[name].ready(folder);
  const started = performance.now();
  const pages = await work();
  const result = {
    pages,
    seconds: (performance.now() - started) / 1000,
    megabytes: process.resourceUsage().maxRSS / 1024,
  };
  writeFileSync(join(folder, 'result.json'), JSON.stringify(result));
}

async function all(folder, names) {
  await prepare(folder);
  const runs = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const name of names) {
      execFileSync(process.execPath, [fileURLToPath(import.meta.url), '--one', name, folder], {
        stdio: 'inherit',
      });
      runs[name].push(JSON.parse(readFileSync(join(folder, 'result.json'), 'utf8')));
    }
  }
  const median = (name) => runs[name].toSorted((a, b) => a.seconds - b.seconds)[Math.floor(ROUNDS / 2)];
  const rows = names.map((name) => {
    const { pages, seconds, megabytes } = median(name);
    return [
      CONTESTANTS[name].title,
      (pages / seconds).toFixed(0),
      name === 'libreoffice' ? '–' : megabytes.toFixed(0),
    ];
  });
  const perPage = (name) => median(name).seconds / median(name).pages;
  const ratios = RATIOS.filter(([, a, b]) => runs[a] && runs[b]).map(([title, a, b, target]) => [
    title,
    (perPage(a) / perPage(b)).toFixed(2),
    target,
  ]);
  console.log(
    `${table([['', 'pages a second', 'peak MB'], ...rows], 1)}\n\n${table([['', '', 'target'], ...ratios], 1)}`,
  );
}

const [first, ...rest] = process.argv.slice(2);
if (first === '--one') await contest(...rest);
else await withScratch((folder) => all(folder, first ? [first, ...rest] : Object.keys(CONTESTANTS)));
process.exit();

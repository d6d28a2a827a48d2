// Measures pages a second and peak memory, beside other ways to write the same text. docs/figures.md has the method.
//
// Usage: [ROUNDS=3] node scripts/benchmark.js [CONTESTANT...]
//
// Each contestant runs in a process of its own, and they take turns. A ratio is taken within one round, so that a slow
// spell of the machine affects both of its sides.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { withScratchFolder } from '../build/base/programs/scratch.js';
import { formatTable } from '../build/base/text-table.js';
import { CONTESTANTS, prepareInputs } from './contestants.js';

const ROUNDS = Number(process.env.ROUNDS ?? 3);

/** The script starts itself with this flag to time one contestant. */
const CHILD_FLAG = '--one';

/** Each ratio is the speed of the contestant `of`, divided by that of the contestant `to`. */
const RATIOS = [
  { title: 'PDF is as fast as (a) times', of: 'pdf', to: 'pdfkit', target: '3 or more' },
  { title: 'DOCX takes as long as (b) times', of: 'packer', to: 'docx', target: '2.5 or less' },
  { title: 'The mixed corpus is as fast as (c) times', of: 'mixed', to: 'libreoffice', target: '5 or more' },
  { title: 'The mixed corpus takes as long as (d) times', of: 'floor', to: 'mixed', target: '' },
  { title: 'Two threads are as fast as one times', of: 'two', to: 'one', target: '1.7 or more' },
  { title: 'The same on the short run', of: 'mixed-two', to: 'mixed', target: '' },
];

/** Runs in the child process, and leaves its measurement in the folder. */
async function timeContestant(name, folder) {
  const work = await CONTESTANTS[name].setUp(folder);
  const start = performance.now();
  const pages = await work();
  const seconds = (performance.now() - start) / 1000;
  const measurement = { speed: pages / seconds, megabytes: process.resourceUsage().maxRSS / 1024 };
  writeFileSync(join(folder, 'result.json'), JSON.stringify(measurement));
}

function measureInChildProcess(name, folder) {
  const script = fileURLToPath(import.meta.url);
  execFileSync(process.execPath, [script, CHILD_FLAG, name, folder], { stdio: 'inherit' });
  return JSON.parse(readFileSync(join(folder, 'result.json'), 'utf8'));
}

function findMedian(numbers) {
  return numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];
}

function formatSpeeds(measurementsByName) {
  const rows = Object.entries(measurementsByName).map(([name, measurements]) => {
    const medianSpeed = findMedian(measurements.map(({ speed }) => speed));
    const peakMemory = Math.max(...measurements.map(({ megabytes }) => megabytes));
    // LibreOffice works in another process, whose memory is not measured.
    return [
      CONTESTANTS[name].title,
      medianSpeed.toFixed(0),
      name === 'libreoffice' ? '–' : peakMemory.toFixed(0),
    ];
  });
  return formatTable([['', 'pages a second', 'peak MB'], ...rows], 1);
}

function formatRatios(measurementsByName) {
  const measuredRatios = RATIOS.filter(({ of, to }) => measurementsByName[of] && measurementsByName[to]);
  const rows = measuredRatios.map(({ title, of, to, target }) => {
    const ratios = measurementsByName[of].map(
      ({ speed }, round) => speed / measurementsByName[to][round].speed,
    );
    const figures = [findMedian(ratios), Math.min(...ratios), Math.max(...ratios)];
    return [title, ...figures.map((ratio) => ratio.toFixed(2)), target];
  });
  return formatTable([['', 'median', 'least', 'most', 'target'], ...rows], 1);
}

async function runBenchmark(folder, names) {
  await prepareInputs(folder);
  const measurementsByName = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = 0; round < ROUNDS; round++)
    for (const name of names) measurementsByName[name].push(measureInChildProcess(name, folder));
  console.log(`${formatSpeeds(measurementsByName)}\n\n${formatRatios(measurementsByName)}`);
}

const args = process.argv.slice(2);
if (args[0] === CHILD_FLAG) await timeContestant(args[1], args[2]);
else
  await withScratchFolder((folder) =>
    runBenchmark(folder, args.length > 0 ? args : Object.keys(CONTESTANTS)),
  );
process.exit();

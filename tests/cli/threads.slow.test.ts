// The commands that read a corpus give the same on two threads as on one.
import {
  appendFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { exportCorpus, generate, loadProfile } from '../../src/index.js';
import { folderWith, hashesIn, MAIN, run } from '../support/scratch.js';

/**
 * Loaded first in each thread. It makes the work look long, so that a worker is started, and holds the main thread at the
 * second document until the worker has read a later one.
 */
const SHARE_THE_WORK = `
  const fs = require('fs');
  const { isMainThread } = require('worker_threads');
  const now = performance.now.bind(performance);
  performance.now = () => now() * 1e4;
  for (const [owner, name] of [[fs, 'readFileSync'], [fs.promises, 'readFile']]) {
    const read = owner[name];
    owner[name] = (path, ...more) => {
      const number = Number(/(\\d{6})-pdf-plain\\.(truth\\.json|md)$/.exec(path)?.[1]);
      const marker = process.env.MARKERS + '/' + name;
      if (!isMainThread && number) fs.writeFileSync(marker, '');
      while (isMainThread && number === 1 && !fs.existsSync(marker) && now() < 60000)
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
      return read(path, ...more);
    };
  }
  require('module').syncBuiltinESMExports();`;

const home = folderWith({
  'share.cjs': SHARE_THE_WORK,
  'p.yaml': '{count: 6, platforms: [pdf-plain], distributions: {words: 150, tables: 1, images: 0}}',
});

beforeAll(async () => {
  const corpus = join(home, 'c');
  await generate(loadProfile(join(home, 'p.yaml')), corpus);
  for (const format of ['markdown', 'escibench', 'opendataloader'])
    await exportCorpus(corpus, { format, out: join(home, format) });
  for (const name of readdirSync(join(home, 'markdown')).filter((each) => each.endsWith('.md'))) {
    const path = join(home, 'markdown', name);
    writeFileSync(path, readFileSync(path, 'utf8').replaceAll(' the ', ' teh '));
  }
  cpSync(corpus, join(home, 'damaged'), { recursive: true });
  for (const number of [2, 4])
    appendFileSync(join(home, `damaged/files/000/00000${number}-pdf-plain.truth.json`), 'x');
});

function runWithJobs(line, jobs) {
  const MARKERS = folderWith();
  const out = join(home, 'out');
  const node = jobs > 1 ? ['--require', './share.cjs'] : [];
  const words = [...node, MAIN, ...line.split(' '), '--jobs', String(jobs)];
  const { status, stdout, stderr } = run(process.execPath, words, {
    cwd: home,
    env: { ...process.env, MARKERS },
  });
  const files = existsSync(out) ? hashesIn(out) : {};
  rmSync(out, { recursive: true, force: true });
  expect(readdirSync(MARKERS).length > 0).toBe(jobs > 1);
  return { status, stdout, stderr, files };
}

test.each([
  ['export c --format coco --dpi 40 --out out', 0],
  ['export damaged --format markdown --out out', 2],
  ['view c --out out', 0],
  ['score c markdown --out out', 0],
  ['score c escibench --protocol escibench --json', 0],
  ['score opendataloader markdown --protocol opendataloader --json', 0],
  ['verify damaged --render --json', 1],
])('%s', (line, status) => {
  const alone = runWithJobs(line, 1);
  expect(alone).toMatchObject({ status, stderr: expect.stringContaining('2/6 files') });
  expect(runWithJobs(line, 2)).toEqual(alone);
});

import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { exportCorpus, generate, loadProfile } from '../../../src/index.js';
import { withOutputFolder } from '../../../src/tools/export/folder.js';
import { filesIn, folderWith, hashesIn, MAIN, truthpress } from '../../support/scratch.js';

const STORE = '.truthpress-export-shards';
const corpus = folderWith();
beforeAll(() => generate(loadProfile('forms', { count: 5, platforms: ['pdf-plain'] }), corpus));

const exportTo = (out, options = {}) => exportCorpus(corpus, { format: 'coco', dpi: 40, out, ...options });
const writeShard = (out, number, options = {}) => exportTo(out, { shard: { number, of: 2 }, ...options });
const listImages = (out) => filesIn(out).filter((path) => /\.(png|jpg)$/.test(path));
const listInodes = (out) => listImages(out).map((path) => statSync(join(out, path)).ino);

async function expectFinished(out, options = {}) {
  const single = folderWith();
  const summary = await exportTo(single, options);
  expect(await exportTo(out, options)).toEqual({ ...summary, out });
  expect(hashesIn(out)).toEqual(hashesIn(single));
}

test.each(['coco', 'huggingface', 'omnidocbench', 'svrd-2'])(
  '%s: shards that are copied together give the files of a single run, and none is made twice',
  async (format) => {
    const [out, apart] = [folderWith(), folderWith()];
    const summaries = [await writeShard(out, 1, { format }), await writeShard(apart, 2, { format })];
    expect(summaries.map(({ files }) => files)).toEqual([3, 2]);
    cpSync(apart, out, { recursive: true });
    const inodes = listInodes(out);
    await expectFinished(out, { format });
    expect(listInodes(out)).toEqual(inodes);
  },
);

test('a killed shard can be run again, and the last run makes what is missing or damaged', async () => {
  const out = folderWith();
  const killer = `
    const fs = require('fs');
    const rename = fs.renameSync;
    let left = 2;
    fs.renameSync = (from, to) => (to.endsWith('.png') && !left-- ? process.kill(process.pid, 'SIGKILL') : rename(from, to));
    require('module').syncBuiltinESMExports();`;
  const first = join(folderWith({ 'first.cjs': killer }), 'first.cjs');
  const words = ['export', corpus, ...'--format coco --dpi 40 --jobs 1 --shard 1/2 --out'.split(' '), out];
  expect(spawnSync(process.execPath, ['--require', first, MAIN, ...words]).signal).toBe('SIGKILL');
  expect(listImages(out)).toHaveLength(2);
  await writeShard(out, 1);
  const [damaged, lost] = listImages(out);
  writeFileSync(join(out, damaged), 'x');
  rmSync(join(out, lost));
  await expectFinished(out);
});

test('a user’s file that is in the way stays, and so does the work of the shards', async () => {
  const path = 'train/000000-pdf-plain-001.png';
  const out = folderWith({ [path]: 'mine' });
  await writeShard(out, 1);
  await expect(exportTo(out)).rejects.toThrow('truthpress did not write it');
  expect([readFileSync(join(out, path), 'utf8'), existsSync(join(out, STORE, 'files', path))]).toEqual([
    'mine',
    true,
  ]);
});

test('shards are not mixed with another export, and are only for page images', async () => {
  const out = folderWith();
  await writeShard(out, 1);
  await expect(writeShard(out, 2, { dpi: 50 })).rejects.toThrow('another corpus, version or options');
  await expect(exportTo(out, { format: 'alto' })).rejects.toThrow('another corpus, version or options');
  await expect(writeShard(out, 1, { format: 'text', dpi: undefined })).rejects.toThrow(
    '--shard: text has no page images',
  );
  await expect(writeShard(out, 3)).rejects.toThrow('expected a shard');
});

test.each([
  [true, []],
  [false, ['--shard', '1/2']],
])('a shard and a whole run keep each other out (the shard is first: %s)', async (isShard, more) => {
  const out = folderWith();
  await withOutputFolder(out, { isShard }, async () => {
    const { stderr } = truthpress('.', ['export', corpus, '--format', 'coco', '--out', out, ...more]);
    expect(stderr).toContain('another run is writing');
  });
});

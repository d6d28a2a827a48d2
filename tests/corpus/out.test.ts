import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exportCorpus, generate, InputError, openModel, verify } from '../../src/index.js';
import { checkJunitPath } from '../../src/tools/bench/junit.js';
import { writeOutputFolder } from '../../src/tools/export/folder.js';
import { stageFile } from '../../src/tools/export/staged-file.js';
import { learn } from '../../src/tools/learn/learn.js';
import { listReplaceableFiles } from '../../src/tools/shrink/folder.js';
import { writeGallery } from '../../src/tools/view/view.js';
import { folderWith, hashesIn, truthpress } from '../support/scratch.js';

const home = folderWith({ 'notes.txt': 'Mine', empty: '' });
const corpus = join(home, 'c');
const recipe = await openModel({ body: [{ paragraph: 'Some words.' }] }, { platforms: ['odt'] });
await generate(recipe, corpus);
await exportCorpus(corpus, { format: 'text', out: join(home, 'text') });

test.each(
  Object.entries({
    generate: (out) => generate(recipe, out),
    export: (out) => exportCorpus(corpus, { format: 'text', out }),
    view: (out) => writeGallery(corpus, { out }),
    learn: (out) => learn(corpus, { out }),
    shrink: listReplaceableFiles,
    junit: checkJunitPath,
  }),
)('%s refuses to write below a file', async (_, write) => {
  await expect(write(join(home, 'notes.txt/a/b'))).rejects.toEqual(
    new InputError(`${join(home, 'notes.txt')} is a file, not a folder`),
  );
});

test('a corpus that is named below a file is bad input', async () => {
  await expect(verify(join(home, 'notes.txt/a'))).rejects.toBeInstanceOf(InputError);
});

test.each([
  ['score c text --junit notes.txt', 'notes.txt is in the way'],
  ['score c text --out notes.txt/a', 'notes.txt is a file'],
  ['bench c --cmd cat --out c/results', 'inside the corpus'],
])('%s is refused, and changes nothing', (line, cause) => {
  const before = hashesIn(home);
  const { status, stderr } = truthpress(home, line.split(' '));
  expect([status, stderr, hashesIn(home)]).toEqual([2, expect.stringContaining(cause), before]);
});

test('--junit replaces an empty file, and then its own', async () => {
  expect(truthpress(home, ['score', 'c', 'text', '--junit', 'empty']).status).toBe(0);
  await expect(checkJunitPath(join(home, 'empty'))).resolves.toBeUndefined();
});

test('a link does not lead an export into its corpus', async () => {
  const link = join(folderWith(), 'link');
  symlinkSync(corpus, link);
  await expect(exportCorpus(corpus, { format: 'text', out: join(link, 'a') })).rejects.toThrow('inside');
});

test('a second export into a folder in use is refused, and the first is whole', async () => {
  const out = folderWith();
  await writeOutputFolder(out, async function* ({ staging }) {
    yield stageFile(staging, { path: 'a.txt', data: 'a' });
    const { stderr } = truthpress(home, ['export', 'c', '--format', 'text', '--out', out]);
    expect(stderr).toContain('another run is writing');
  });
  expect(Object.keys(hashesIn(out))).toEqual(['.truthpress-export', 'a.txt']);
});

// The folder 0.1.0 holds what that version wrote: a corpus with kept models, its text export, and the results of
// scoring that. Its module is not kept, and its model has keys that are refused today. Never regenerate it.
// It also has two built-in models of that version, as a user would have copied them.
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exportCorpus, generate, loadModel, loadProfile, verify } from '../../src/index.js';
import { checkPdf } from '../../src/tools/verify/pdf.js';
import { writeGallery } from '../../src/tools/view/view.js';
import { filesIn, folderWith, readJson, truthpress } from '../support/scratch.js';

const stem = (platform) => `corpus/files/000/000000-${platform}`;

function copyStored() {
  const home = folderWith();
  cpSync('tests/stored/0.1.0', home, { recursive: true });
  return home;
}

function edit(path, from, to) {
  const text = readFileSync(path, 'utf8');
  expect(text).toContain(from);
  writeFileSync(path, text.replaceAll(from, to));
}

const home = copyStored();
const corpus = join(home, 'corpus');

test('its hashes verify, and its misread PDF and its scan are shown as their truth says', async () => {
  expect(await verify(corpus)).toMatchObject({ ok: true, files: 4 });
  // The DOCX and the ODT need LibreOffice, and are rendered in tests/programs.
  const pdfs = copyStored();
  for (const name of [`${stem('docx-2013')}.docx`, `${stem('odt')}.odt`]) rmSync(join(pdfs, name));
  const { problems, rendered } = await verify(join(pdfs, 'corpus'), { render: true });
  expect(problems.map(({ kind }) => kind)).toEqual(['missing', 'missing']);
  expect(rendered).toMatchObject({ files: 2, lines: 12 });
});

test('swapped words in its truth are still found', async () => {
  const path = join(copyStored(), stem('pdf-plain'));
  edit(`${path}.truth.json`, 'first office', 'office first');
  const { differences } = await checkPdf(readJson(`${path}.truth.json`), readFileSync(`${path}.pdf`));
  expect(differences).toMatchObject([{ element: 'e3', cause: 'the text differs' }]);
});

test.each([
  ['"seed": 1', '"seed": 2'],
  ['Letters reach', 'Parcels reach'],
  ['"truthpress": "0.1.0"', '"truthpress": "0.2.0"'],
])('a manifest in which %s has become %s is found by the checksums of its metadata', async (from, to) => {
  const own = join(copyStored(), 'corpus');
  edit(join(own, 'manifest.json'), from, to);
  expect((await verify(own)).problems).toMatchObject([{ path: 'manifest.json', kind: 'changed' }]);
  await expect(writeGallery(own, { out: folderWith() })).rejects.toThrow('manifest.json has changed');
});

test('score and bench take it, and its baseline', () => {
  const scored = truthpress(home, ['score', 'corpus', 'outputs', '--baseline', 'baseline.json']);
  expect([scored.status, scored.stdout]).toEqual([0, expect.stringContaining('over 4 files: 0 broke')]);
  const command = 'grep -v Letters outputs/000000-odt.txt';
  const benched = truthpress(home, ['bench', 'corpus', '--cmd', command, '--baseline', 'baseline.json']);
  expect([benched.status, benched.stdout]).toEqual([1, expect.stringContaining('over 4 files: 4 broke')]);
});

test.each([['text'], ['markdown'], ['coco'], ['images', { scan: true }]])(
  'it is exported as %s',
  async (format, options) => {
    const { files } = await exportCorpus(corpus, { format, out: folderWith(), ...options });
    expect(files).toBeGreaterThan(0);
  },
);

test('view shows each of its files', async () => {
  const out = folderWith();
  await writeGallery(corpus, { out, platforms: ['docx-2013', 'odt', 'pdf-plain', 'pdf-scan'] });
  expect(filesIn(out).filter((path) => /-1\.(png|jpg)$/.test(path))).toHaveLength(4);
});

test.each([
  ['letter', /^Dear /m],
  ['ticket', / (Valley Rail|Coast Lines)/],
])('a copy of its model %s still renders', async (name, pattern) => {
  const out = folderWith();
  await generate(loadModel(join(home, `models/${name}.yaml`), { platforms: ['odt'] }), out);
  const { elements } = readJson(out, 'files/000/000000-odt.truth.json');
  expect(elements.map(({ text }) => text).join('\n')).toMatch(pattern);
});

test('its kept models are pressed with the same text', async () => {
  const texts = (path) => readJson(path).elements.map(({ text }) => text);
  for (const name of [`${stem('odt')}.variant.yaml`, 'corpus/files/000/000000.document.yaml']) {
    const out = folderWith();
    await generate(loadModel(join(home, name), { platforms: ['odt'] }), out);
    expect(texts(join(out, 'files/000/000000-odt.truth.json'))).toEqual(
      texts(join(home, `${stem('odt')}.truth.json`)),
    );
  }
});

test.each([
  ['its kept Variant', []],
  ['its truth alone', [`${stem('pdf-plain')}.variant.yaml`]],
])('shrink starts from %s', (_, removed) => {
  const own = copyStored();
  for (const path of removed) rmSync(join(own, path));
  // This tool crashes on a font that has no ToUnicode map.
  const command = '[ $(grep -ac Identity-H {}) = $(grep -ac /ToUnicode {}) ]';
  const { status, stdout, stderr } = truthpress(own, [
    'shrink',
    `${stem('pdf-plain')}.pdf`,
    '--cmd',
    command,
    '--json',
  ]);
  expect(status, stderr).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ features: [{ name: 'font-unmapped' }], words: 1 });
});

test('only a rebuild needs the old version, and says so', async () => {
  expect(() => loadProfile(join(corpus, 'manifest.json'))).toThrow(
    /0\.1\.0 wrote this manifest.*install that version/,
  );
  expect(truthpress(home, ['generate', 'corpus/manifest.json']).stderr).toContain('install that version');
  const recipe = loadModel('letter', { platforms: ['odt'] });
  const own = join(copyStored(), 'corpus');
  await expect(generate(recipe, own)).rejects.toThrow(
    '0.1.0 wrote it, and only that version can finish or rebuild it',
  );
  await generate(recipe, own, { force: true });
  expect(await verify(own)).toMatchObject({ ok: true, files: 1 });
});

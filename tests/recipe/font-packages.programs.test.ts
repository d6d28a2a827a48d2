// Needs the font packages in the folder EXTRACTORS. The command runs without NODE_PATH, so it finds only those that a
// test links beside its files.
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Random } from '../../src/base/random/stream.js';
import { ValueSampler } from '../../src/engine/compose/value-sampler.js';
import { findFontForText } from '../../src/model/fonts.js';
import { createFonts } from '../../src/recipe/fonts/faces.js';
import { loadModel, loadProfile } from '../../src/recipe/load.js';
import { createProseSource } from '../../src/recipe/prose.js';
import { folderWith, hashesIn, readJson, truthpress } from '../support/scratch.js';

const nameOf = (suffix) => `@expo-google-fonts/noto-sans-${suffix}`;

function runIn(folder, args, node) {
  return truthpress(folder, args, { env: { NODE_PATH: '' }, node });
}

test.each([
  ['typed Japanese', { 'm.yaml': 'body:\n  - paragraph: ab 日本の' }, 'm.yaml:2:19', ['jp']],
  ['Han characters alone', { 'm.yaml': 'language: ko\nbody: [{paragraph: 漢字}]' }, 'm.yaml:1:11', ['kr']],
  [
    'languages that may be drawn',
    { 'm.yaml': 'language: {choice: {en: 99, ja: 1, ko: 1, zh: 0}}\nbody: [{paragraph: {words: 9}}]' },
    'm.yaml:1:11',
    ['jp', 'kr'],
  ],
  ['the only wording', { 'm.yaml': 'body: [{paragraph: {say: {ja: [の]}}}]' }, 'm.yaml:1:32', ['jp']],
  [
    'the case of the language, and no other',
    { 'm.yaml': 'body: [{paragraph: {switch: language, cases: {ko: 한, else: の}}}]' },
    'm.yaml:1:60',
    ['jp'],
  ],
  ['a watermark', { 'm.yaml': 'page: {watermark: 机密}\nbody: [{paragraph: a}]' }, 'm.yaml:1:19', ['sc']],
  [
    'a marker',
    { 'm.yaml': 'styles: {heading: {marker: 第1条}}\nbody: [{heading: a}]' },
    'm.yaml:1:28',
    ['sc'],
  ],
  [
    'a drawn language in capitals',
    { 'm.yaml': 'language: {choice: {en: 9, JA: 1}}\nbody: [{paragraph: {words: 9}}]' },
    'm.yaml:1:11',
    ['jp'],
  ],
  [
    "a profile's text",
    { 'm.yaml': 'body: [{paragraph: {words: 2}}]', 'a.txt': 'Fine.\n\nA 日本の本。' },
    'a.txt:3:3',
    ['jp'],
  ],
])('one line names the packages for %s', (_, files, place, suffixes) => {
  const profile = JSON.stringify({ models: ['m.yaml'], text: files['a.txt'] && ['a.txt'] });
  const { status, stderr } = runIn(folderWith({ ...files, 'p.yaml': profile }), ['generate', 'p.yaml']);
  const packages = suffixes.map((suffix) => `${nameOf(suffix)}@0.4.3`).join(' ');
  expect([status, stderr.replace(/^.*\/a\.txt/, 'a.txt')]).toEqual([
    2,
    `${place}: these fonts are not installed. Run: npm install ${packages}\n`,
  ]);
});

test('one line names the packages for all the features of a coverage', () => {
  const { status, stderr } = runIn(folderWith(), ['generate', 'features-cjk']);
  expect([status, stderr.match(/(?<=noto-sans-)\w+/g).sort()]).toEqual([2, ['jp', 'kr', 'sc']]);
});

test('a package beside the profile serves every thread, and the manifest names it', () => {
  const profile = '{extends: languages, languages: [ja, th], count: 2, platforms: [odt, pdf-plain]}';
  const folder = folderWith({ 'project/p.yaml': profile });
  const modules = join(folder, 'project/node_modules');
  mkdirSync(join(modules, '@expo-google-fonts'), { recursive: true });
  symlinkSync(join(process.env.EXTRACTORS, 'node_modules', nameOf('jp')), join(modules, nameOf('jp')));

  const first = runIn(folder, ['generate', 'project/p.yaml', '--jobs', '2', '--out', 'project/out']);
  expect(first.status, first.stderr).toBe(0);
  expect(readJson(join(folder, 'project/out/manifest.json')).profile.fontPackages).toEqual([
    `${nameOf('jp')}@0.4.3`,
  ]);
  const rebuild = ['generate', 'project/out/manifest.json', '--jobs', '1', '--out', 'again'];
  const second = runIn(folder, rebuild, process.env.TRUTHPRESS_OTHER_NODE);
  expect(second.status, second.stderr).toBe(0);
  expect(hashesIn(join(folder, 'again'))).toEqual(hashesIn(join(folder, 'project/out')));
});

test.each(['ja', 'ko', 'zh'])('the one package of %s has every character of its prose', (language) => {
  const sampler = new ValueSampler(new Random(language));
  sampler.variables.set('language', [{ text: language }]);
  const source = createProseSource(sampler);
  const text = Array.from({ length: 2000 }, () => source.generateSentence(99)).join('');
  const fonts = createFonts({}, {}, { language, readCharacters: () => text });
  const face = fonts.face(fonts.chooseTextFont('sans'), false, false);
  expect([...new Set(text)].filter((character) => !face.hasGlyphsFor(character))).toEqual([]);
});

test('a profile that extends forms-zh with a font for PDF alone keeps to PDF', () => {
  const sans = { package: 'source-sans@3.52.0', regular: 'OTF/SourceSans3-Regular.otf' };
  const listPlatforms = (settings) => {
    const profile = JSON.stringify({ extends: 'forms-zh', models: ['ticket'], ...settings });
    return loadProfile(join(folderWith({ 'p.yaml': profile }), 'p.yaml')).profile.platforms;
  };
  expect(listPlatforms({})).toContain('odt');
  expect(listPlatforms({ fonts: { sans } })).toEqual(['pdf-plain', 'pdf-tagged', 'pdf-archival']);
  expect(() => listPlatforms({ fonts: { sans }, platforms: ['odt'] })).toThrow(/only in PDF/);
});

test('a letter with a separate accent leaves a font with PostScript outlines, in which the accent cannot be placed', () => {
  const sans = { package: 'source-sans@3.52.0', regular: 'OTF/SourceSans3-Regular.otf' };
  const model = JSON.stringify({ fonts: { sans }, body: [{ paragraph: 'a' }] });
  const { models, paths } = loadModel(join(folderWith({ 'm.yaml': model }), 'm.yaml'), {
    platforms: ['pdf-plain'],
  });
  const fonts = createFonts(paths, { sans: models[0].fonts.sans[0] });
  const findFont = (text) => findFontForText(fonts, text, 'sans', false, false);
  expect(['X', 'É', 'X\u0303'].map(findFont)).toEqual(['sans', 'sans', 'serif']);
});

/** Gives a font with PostScript outlines the character map of the Thai font, so that it has the letters of that script. */
function createThaiPostScriptFont() {
  const font = readFileSync(
    join(process.env.EXTRACTORS, 'node_modules/source-sans/OTF/SourceSans3-Regular.otf'),
  );
  const thai = readFileSync(`node_modules/${nameOf('thai')}/400Regular/NotoSansThai_400Regular.ttf`);
  // A table's entry has its offset 8 bytes after its tag.
  const findOffset = (bytes) => bytes.indexOf('cmap') + 8;
  font.writeUInt32BE(font.length + thai.readUInt32BE(findOffset(thai)), findOffset(font));
  return Buffer.concat([font, thai]);
}

test('a Thai font with PostScript outlines is refused for Thai, and only then', () => {
  const load = (language) => {
    const profile = `{languages: [${language}], platforms: [pdf-plain], fonts: {serif: {regular: a.otf}}}`;
    return loadProfile(
      join(folderWith({ 'p.yaml': profile, 'a.otf': createThaiPostScriptFont() }), 'p.yaml'),
    );
  };
  expect(() => load('th')).toThrow(/p\.yaml:1:\d+: the font a\.otf has PostScript outlines/);
  expect(load('he').profile.languages).toEqual(['he']);
});

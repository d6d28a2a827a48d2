// The build rewrites and bundles the source. The quick tests run the source as it is, so this one can compare the two.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { generate, loadProfile } from '../src/index.js';
import { generateCorpus } from './support/pins.js';
import { folderWith, hashesIn } from './support/scratch.js';

test.each(['articles', 'forms', 'genres'])(
  'the command makes the same bytes of %s as the source',
  async (name) => {
    const platforms = ['docx-2013', 'odt', 'pdf-archival'];
    const folder = folderWith();
    await generate(loadProfile(name, { count: 1, platforms }), folder);
    expect(hashesIn(generateCorpus([name, '--count', '1', '--platform', ...platforms]))).toEqual(
      hashesIn(folder),
    );
  },
);

test('the licences of the bundled libraries ship with them', () => {
  const licences = readFileSync('dist/LICENSES.md', 'utf8');
  for (const name of ['zod', 'pdfkit', 'jszip'])
    expect(licences).toMatch(new RegExp(`## ${name} .*\\n\\n[^#]{200}`));
});

// Needs LibreOffice.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { generate, loadProfile, verify } from '../../src/index.js';
import { randomModels } from '../support/models.js';
import { folderWith } from '../support/scratch.js';

async function rendering(recipe) {
  const folder = folderWith();
  await generate(recipe, folder);
  const { problems, rendered } = await verify(folder, { render: true });
  return {
    problems: problems.map((problem) => ({ ...problem, differences: problem.differences?.slice(0, 2) })),
    ...rendered,
  };
}

test.each([
  ['starter', {}],
  ['jcdl2017', { count: 6 }],
])('every line of %s is shown as the truth has it', async (profile, overrides) => {
  const { problems, lines } = await rendering(loadProfile(profile, overrides));
  expect(problems).toEqual([]);
  expect(lines).toBeGreaterThan(1000);
});

test('so is every line of random models that are hard on layout', async () => {
  const models = Object.fromEntries(
    randomModels(1, 30).map((model, index) => [`${index}.yaml`, JSON.stringify(model)]),
  );
  const profile = {
    extends: 'starter',
    count: 30,
    models: Object.keys(models),
    platforms: ['docx-2007', 'docx-2013', 'odt', 'pdf-tagged'],
  };
  const folder = folderWith({ ...models, 'p.yaml': JSON.stringify(profile) });
  const { problems, files } = await rendering(loadProfile(join(folder, 'p.yaml')));
  expect(problems).toEqual([]);
  expect(files).toBe(120);
});

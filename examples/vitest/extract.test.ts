import { fixtures, scoreText } from 'truthpress';
import { expect, test } from 'vitest';
import { extract } from './extract.js';

const files = await fixtures({
  extends: 'starter',
  count: 2,
  platforms: ['docx-2007'],
  encodings: { table: { plain: 1 } },
});
test.each(files)('$name', ({ bytes, truth }) => {
  expect(scoreText(truth, extract(bytes)).percCorrect).toBe(1);
});

// Letters that have the same ink.
import { expect, test } from 'vitest';
import { resolveLookAlikes } from '../../../../src/tools/verify/ink/look-alikes.js';

const ALEF_MAKSURA = '\u0649';
const PERSIAN_YEH = '\u06cc';
const either = [PERSIAN_YEH, ALEF_MAKSURA];
const texts = [`إل${ALEF_MAKSURA} فارس${PERSIAN_YEH}`];

/** Each cluster is given as the texts that have its ink. */
function read(...clusters) {
  const characters = clusters.map((all) => ({
    text: all[0],
    ink: { forms: [...all].map((text) => ({ text })) },
  }));
  return resolveLookAlikes(characters, texts)
    .map(({ text }) => text)
    .join('');
}

test('a letter is read as the one that the truth has among the same neighbours', () => {
  expect(read(...'إل', either, ...'فارس', either)).toBe(texts[0].replace(' ', ''));
});

test('a letter is never read as one that has other ink', () => {
  expect(read(...'إل', PERSIAN_YEH)).toBe(`إل${PERSIAN_YEH}`);
});

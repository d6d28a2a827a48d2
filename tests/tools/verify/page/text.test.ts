// Finds the spaces between the characters of a page.
import { expect, test } from 'vitest';
import { joinCharacters } from '../../../../src/tools/verify/page/text.js';

const at = (text, left, width) => ({ text, left, right: left + width, size: 10 });

test('after a ligature, only a gap that is wider than any ligature is a space', () => {
  const read = (left) => joinCharacters([at('t', 0, 3), at('t', 0, 3), at('5', left, 5)]);
  expect([read(7), read(300)]).toEqual(['tt5', 'tt 5']);
});

test('a space before larger text may have the size of the smaller, unless that is a script', () => {
  const read = (baseline) =>
    joinCharacters([
      { ...at('1', 0, 5), baseline },
      { ...at('a', 6.5, 5), size: 25, baseline: 20 },
    ]);
  expect([read(20), read(15)]).toEqual(['1 a', '1a']);
});

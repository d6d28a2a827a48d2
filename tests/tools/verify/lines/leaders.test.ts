// Tells the characters of a leader from those of its line's text.
import { expect, test } from 'vitest';
import { removeLeaders } from '../../../../src/tools/verify/lines/leaders.js';

const line = { text: 'a 2', box: [0, 0, 30, 12], tabs: [{ offset: 1, left: 5, right: 25, leader: '.' }] };
const at = (text, left, width) => ({ text, left, right: left + width, size: 10 });
const listDots = (count) => Array.from({ length: count }, (_, index) => at('.', 5.5 + 2 * index, 2));
const readWith = (dots) =>
  removeLeaders(line, [at('a', 0, 5), ...dots, at('2', 25, 5)])
    .characters.map(({ text }) => text)
    .join('');

test('a leader may run on under the character after its gap', () => {
  expect([10, 11, 12].map((count) => readWith(listDots(count)))).toEqual(['a2', 'a2', 'a2']);
});

test('a leader of one dot may start just before its gap', () => {
  expect(readWith([at('.', 4.95, 10)])).toBe('a2');
});

test('an accent does not interrupt a leader', () => {
  expect(readWith([...listDots(10), at('\u0300', 6, 0)])).toBe('a2\u0300');
});

test('a dot is text if it stands apart from the leader, or after that character', () => {
  expect(readWith([...listDots(10), at('.', 27, 2)])).toBe('a2.');
  expect(readWith(listDots(14))).toBe('a2.');
});

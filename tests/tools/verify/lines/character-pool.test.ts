// Gives each character of a page to the line that it belongs to.
import { expect, test } from 'vitest';
import { CharacterPool } from '../../../../src/tools/verify/lines/character-pool.js';

test.each([0, -0.5])('a line leaves the first character of the next, if both are %d pt off', (shift) => {
  const boxes = [
    [0, 0, 5, 10],
    [5.25, 0, 10.25, 10],
  ];
  const characters = boxes.map(([left, , right], index) => ({
    text: 'ab'[index],
    left: left + shift,
    right: right + shift,
    baseline: 8,
  }));
  const pool = new CharacterPool(characters, boxes);
  expect(boxes.map((box) => pool.claim(box, 4).map(({ text }) => text))).toEqual([['a'], ['b']]);
});

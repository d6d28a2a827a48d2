import fc from 'fast-check';
import { expect, test } from 'vitest';
import { calculateSimilarity } from '../../../src/protocols/distance/strings.js';
import { articleSchema } from '../../../src/protocols/escibench/gold-schema.js';
import { ArticleScorer, compareArticles } from '../../../src/protocols/escibench/score.js';
import { pairStrings } from '../../../src/protocols/escibench/similarity.js';
import { calculateTeds } from '../../../src/protocols/escibench/teds.js';

function scored(...pairs) {
  const scorer = new ArticleScorer();
  for (const [gold, predicted] of pairs)
    scorer.add(compareArticles(articleSchema.parse(gold), articleSchema.parse(predicted)));
  return scorer.scores;
}

// Table 3 of Tremblay Taillon and Langlais (LREC 2026).
const GOLD = ['onel luis alcaraz lópez', 'andy goldschmidt', 'a. sikov', 'shan zuo'];
const EXTRACTED = ['alcaraz lópez', 'andy goldschmidt', 'audio-visual separator'];

test('the twelve similarities are the paper’s', () => {
  expect(EXTRACTED.map((one) => GOLD.map((other) => calculateSimilarity(one, other).toFixed(3)))).toEqual([
    ['0.722', '0.207', '0.190', '0.286'],
    ['0.256', '1.000', '0.333', '0.333'],
    ['0.356', '0.316', '0.267', '0.267'],
  ]);
});

test('the assignment is the paper’s, with two true positives', () => {
  const [first, second, third] = pairStrings(EXTRACTED, GOLD).map(({ goldIndex }) => goldIndex);
  expect([first, second]).toEqual([0, 1]);
  // The last two columns tie.
  expect([2, 3]).toContain(third);
  const { author } = scored([{ author: GOLD }, { author: EXTRACTED }]).labels;
  expect(author).toMatchObject({
    tp: 2,
    fp: 1,
    fn: 2,
    precision: 2 / 3,
    recall: 0.5,
    f1: 4 / 7,
    accuracy: 0.4,
  });
  expect(author.lev).toBeCloseTo((26 / 36 + 1) / 5, 12);
});

test('the assignment is the best overall, not the greediest', () => {
  const pairs = pairStrings(['xbcdefghij', 'abcdefgklm'], ['abcdefghij', 'xyzdefghij']);
  expect(pairs.map(({ similarity }) => similarity)).toEqual([0.8, 0.7]);
});

test('a pair counts at 0.7 and not below, and never across documents', () => {
  const gold = { title: ['abcdefghij'] };
  expect(scored([gold, { title: ['abcdefgxyz'] }]).labels.title.tp).toBe(1);
  expect(scored([gold, { title: ['abcdefwxyz'] }]).labels.title).toMatchObject({
    tp: 0,
    fp: 1,
    fn: 1,
    f1: 0,
    lev: 0,
  });
  expect(scored([gold, {}], [{}, gold]).labels.title).toMatchObject({ tp: 0, fp: 1, fn: 1 });
});

test('case, quotes, bars, white space and the marks of scripts make no difference', () => {
  const { labels } = scored([
    { table: ['It’s “é” 1 2'], equation: ['x_i^2'] },
    { table: ['| it\'s "e\u0301" |\r\n| 1 | 2 |'], equation: 'x i 2' },
  ]);
  expect([labels.table.lev, labels.equation.lev, labels.title.f1]).toEqual([1, 1, null]);
});

test('ROUGE is over the predicted n-grams, and a false positive counts as 0', () => {
  const { caption } = scored([
    { caption: ['one two three four five'] },
    { caption: ['one two three fou', 'x'] },
  ]).labels;
  expect([caption.rouge1, caption.rouge2, caption.rouge3]).toEqual([3 / 4 / 2, 2 / 3 / 2, 1 / 2 / 2]);
});

test('full text is scored where a prediction has it', () => {
  const gold = { paragraph: ['one two three four', 'five six seven eight'] };
  expect(scored([gold, { title: 'x' }]).fullText).toBeNull();
  const swapped = { full_text: 'five six seven eight\none two three' };
  expect(scored([gold, swapped], [gold, gold], [gold, {}]).fullText).toEqual({
    documents: 3,
    avgCorrect: (7 / 8 + 1) / 3,
    avgOrder: 1 / 3,
  });
});

test('tables with the same text and another structure differ in TEDS alone', () => {
  const gold = {
    table_cells: [
      [
        ['a', 'b'],
        ['c', 'd'],
      ],
    ],
  };
  expect(scored([gold, { table: ['a b c d'] }]).tableStructure).toBeNull();
  const { labels, tableStructure } = scored([gold, { table_cells: [[['a', 'b', 'c', 'd']]] }], [gold, {}]);
  expect(labels.table).toMatchObject({ tp: 1, fp: 0, fn: 1 });
  // Two rows go and one comes, of seven nodes.
  expect(tableStructure).toMatchObject({ tables: 2, paired: 1, teds: (1 - 3 / 7) / 2 });
});

test('TEDS agrees with the recursive definition of the tree edit distance', () => {
  const size = (forest) => forest.reduce((all, { children }) => all + 1 + size(children), 0);
  const distance = (a, b, known = new Map()) => {
    if (a.length === 0 || b.length === 0) return size(a) + size(b);
    const [[one, ...rest], [other, ...others], key] = [a, b, JSON.stringify([a, b])];
    if (!known.has(key)) {
      const paired = distance(one.children, other.children, known) + distance(rest, others, known);
      const without = [
        distance([...one.children, ...rest], b, known),
        distance(a, [...other.children, ...others], known),
      ];
      known.set(key, Math.min(paired + Number(one.name !== other.name), 1 + Math.min(...without)));
    }
    return known.get(key);
  };
  const cell = fc.record({
    text: fc.constantFrom('a', 'b', ''),
    rowSpan: fc.constant(1),
    columnSpan: fc.constantFrom(1, 1, 2),
  });
  const table = fc.array(fc.array(cell, { minLength: 1, maxLength: 3 }), { maxLength: 3 });
  const leaf = ({ text, columnSpan }) => ({ name: text + columnSpan, children: [] });
  const tree = (rows) => [
    { name: 'table', children: rows.map((row) => ({ name: 'row', children: row.map(leaf) })) },
  ];
  const cells = (rows) => rows.flatMap((own, row) => own.map((each, column) => ({ ...each, row, column })));
  fc.assert(
    fc.property(table, table, (a, b) => {
      const expected = 1 - distance(tree(a), tree(b)) / Math.max(size(tree(a)), size(tree(b)));
      expect(calculateTeds(cells(a), cells(b))).toBeCloseTo(Math.max(0, expected), 12);
    }),
  );
});

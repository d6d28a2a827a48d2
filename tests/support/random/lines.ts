// Random models that are hard on line breaking: narrow paragraphs of short words, signs and changes of style.
import fc from 'fast-check';

const SIGNS = [...'!"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~¡¢£¥§©«®°±¶·»¿×÷–—‘’‚“”„†•…‰′‹›€№™←→−∞≈≠≤■●★✓ℝ𝐀🚀😀'];
const LETTERS = [...'ßæéñøþıłœșưǎαςЖя'];
const SPACES = ['\u00a0', '\u2009', '\u202f', '\u2003', '\u2011'];

const between = (min, max) => fc.integer({ min, max });
const some = (shape) => fc.record(shape, { requiredKeys: [] });
const weighted = (...pairs) => fc.oneof(...pairs.map(([weight, arbitrary]) => ({ weight, arbitrary })));

const part = weighted(
  [8, fc.stringMatching(/^[A-Za-z][a-z]{0,7}$/)],
  [2, between(0, 2024).map(String)],
  [4, fc.constantFrom(...SIGNS)],
  [1, fc.constantFrom(...LETTERS, 'ffi', 'tt')],
  [1, fc.constantFrom(...SPACES).map((space) => `a${space}b`)],
);
const word = fc.array(part, { minLength: 1, maxLength: 2, size: 'max' }).map((parts) => parts.join(''));
const words = (most) =>
  fc.array(word, { minLength: 1, maxLength: most, size: 'max' }).map((all) => all.join(' '));

const run = weighted(
  [8, words(20)],
  [2, fc.record({ text: words(3), bold: fc.boolean(), italic: fc.boolean(), underline: fc.boolean() })],
  [1, fc.record({ text: words(2), script: fc.constantFrom('super', 'sub') })],
  [1, fc.record({ text: words(3), link: fc.constant('https://example.org') })],
);

const paragraph = fc.record({
  paragraph: fc
    .array(fc.tuple(run, fc.constantFrom(' ', ' ', '')), { minLength: 4, maxLength: 12 })
    .map((runs) => runs.flat()),
  style: some({
    font: fc.constantFrom('serif', 'sans', 'mono', 'humanist'),
    size: between(12, 36).map((halves) => halves / 2),
    align: fc.constantFrom('justify', 'justify', 'center', 'right'),
    italic: fc.boolean(),
    indentRight: between(0, 288),
  }),
});

export function randomLineModels(seed, count) {
  const model = fc.record({ body: fc.array(paragraph, { minLength: 20, maxLength: 20 }) });
  return fc.sample(model, { seed, numRuns: count, unbiased: true });
}

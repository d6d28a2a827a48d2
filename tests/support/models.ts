// Random models that are hard on layout: many scripts, odd punctuation, long words, extreme styles.
import fc from 'fast-check';

const WORDS =
  `the of a I and/or COVID-19 state-of-the-art e.g. U.S.A. 3.14 1,000,000 -42 +7% $4.50 €9 (see) [12] {x}
  "quoted" “curly” ‘single’ «guillemets» „unten“ it's l'été don’t ¿Qué? ¡Hola! — – - / … ! ? ; : % & * ( ) " . ,
  #hash @name a_b <tag> &amp; ]]> =1+1 _x0041_ \\back\\slash 007 10:30 1/2 ½ x² ±5 °C § © ™ → ≤ ≠ • №5
  office affluent fifty little attitude butterfly fjord raft ﬁnal Mattress WAVE Typo
  https://example.org/a/long/path?with=query&and=more#fragment first.last@example.com
  Straße Größenänderung naïve Ærøskøbing źdźbło příliš ștrand İstanbul ığdır Việt người Þórður Ŋŋ ɛɔɓ ọ́mọ̀ ą̃
  Καλημέρα ψυχή ἄνθρωπος ᾠδή Ω Здравствуйте съёмка за́мок Їжак ђаче Қазақ әлем
  10\u00a0kg p.\u00a042 oui\u202f! non\u2011stop a\u2009b x\u2003y
  Donaudampfschifffahrtselektrizitätenhauptbetriebswerkbauunterbeamtengesellschaft`.split(/[ \n]+/);

const word = fc.oneof(
  { weight: 60, arbitrary: fc.constantFrom(...WORDS) },
  { weight: 60, arbitrary: fc.stringMatching(/^[a-z]{1,11}$/) },
  {
    weight: 1,
    arbitrary: fc.integer({ min: 20, max: 260 }).map((length) => 'Wxil'.repeat(65).slice(0, length)),
  },
);

const words = (most) =>
  fc.array(word, { minLength: 1, maxLength: most, size: 'max' }).map((all) => all.join(' '));
const some = (shape) => fc.record(shape, { requiredKeys: [] });
const between = (min, max) => fc.integer({ min, max });
const color = fc.constantFrom('000000', 'navy', '#8b0000');

const run = (most) =>
  fc.oneof(
    { weight: 3, arbitrary: words(most) },
    { weight: 1, arbitrary: fc.record({ text: words(4), bold: fc.boolean(), italic: fc.boolean(), color }) },
  );

const text = (most) =>
  fc
    .array(fc.tuple(run(most), fc.constantFrom(' ', ' ', ' ', ' ', ' ', ' ', '', '\n')), {
      minLength: 1,
      maxLength: 4,
    })
    .map((runs) => runs.flat());

const lettering = (largest) => ({
  font: fc.constantFrom('serif', 'sans', 'mono', 'humanist'),
  size: between(12, largest * 2).map((halves) => halves / 2),
  align: fc.constantFrom('left', 'justify', 'justify', 'center', 'right'),
  bold: fc.boolean(),
  italic: fc.boolean(),
  lineHeight: between(115, 200).map((percent) => percent / 100),
});

const spacing = { spaceBefore: between(0, 30), spaceAfter: between(0, 30), keepWithNext: fc.boolean() };
const style = (largest) =>
  some({ ...lettering(largest), ...spacing, indent: between(0, 60), firstIndent: between(0, 30) });

const cell = fc.oneof(words(1), words(1), words(5), fc.constant(''), run(2));

const table = fc.record({
  table: fc.tuple(between(1, 5), fc.oneof(between(1, 6), between(1, 45))).chain(([columns, rows]) => {
    const row = fc.array(cell, { minLength: columns, maxLength: columns });
    return fc.record({ header: fc.boolean(), rows: fc.array(row, { minLength: rows, maxLength: rows }) });
  }),
  style: some({
    ...lettering(11),
    ...spacing,
    size: fc.constantFrom(6, 8.5, 10),
    lineHeight: fc.constant(1.2),
    rules: fc.constantFrom('grid', 'horizontal'),
    width: fc.constantFrom(0.3, 0.7, 1),
    headerFill: fc.constant('dddddd'),
  }),
});

const block = fc.oneof(
  { weight: 5, arbitrary: fc.record({ paragraph: text(70), style: style(16) }) },
  { weight: 4, arbitrary: fc.record({ paragraph: text(30) }) },
  { weight: 3, arbitrary: fc.record({ heading: text(4), level: between(1, 6), style: style(40) }) },
  { weight: 3, arbitrary: table },
  {
    weight: 1,
    arbitrary: fc.record({
      image: fc.record({ width: between(12, 700), height: between(12, 900) }),
      style: style(12),
    }),
  },
);

const model = fc.record({
  language: fc.constantFrom('en-US', 'de', 'fr-FR', 'el', 'ru', 'sr-Latn', 'tr', 'fi'),
  page: fc.record({
    size: fc.constantFrom('A4', 'Letter', 'A5', 'A3', 'Legal'),
    orientation: fc.constantFrom('portrait', 'portrait', 'landscape'),
    margin: between(90, 600).map((tenths) => tenths / 10),
  }),
  style: some(lettering(14)),
  body: fc.array(block, { minLength: 1, maxLength: 30, size: 'max' }),
});

export function randomModels(seed, count) {
  return fc.sample(model, { seed, numRuns: count, unbiased: true });
}

import { join } from 'node:path';
import { expect, test } from 'vitest';
import { VERSION } from '../../src/base/package.js';
import { addYamlChecksum } from '../../src/corpus/checksum.js';
import { loadProfile } from '../../src/recipe/load.js';
import { documentToYaml } from '../../src/recipe/serialise.js';
import { errorsOf, pressed, pressOne, recipeOf, textsOf } from '../support/press.js';
import { folderWith } from '../support/scratch.js';

const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));
const BODY = 'body: [paragraph: a]';

test('one run reports every error of a model, from the top down', () => {
  const model = [
    'style: {font: Helvetica, sise: 9, colour: red}',
    'styles: {h2: {size: 20}}',
    'footer: "one\\ntwo"',
    'body:',
    '  - paragraph: &and more',
    '  - {heading: Title, level: 9}',
    '  - paragraph: {faker: person.nmae}',
    '  - {image: {}, style: {bold: true}}',
  ];
  expect(errorsOf(model.join('\n'))).toEqual(
    matching(
      /^1:15: unknown font "Helvetica". Did you mean "sans"\?/,
      /^1:26: unknown key "sise". Did you mean "size"/,
      /^1:35: unknown key "colour". Did you mean "color"/,
      /^2:10: unknown style "h2". Did you mean "heading-2"/,
      /^5:\d+: nothing uses the anchor/,
      /^6:29: expected a whole number from 1 to 6/,
      /^7:16: unknown Faker method/,
      /^8:25: "bold" has no effect on an image/,
    ),
  );
});

test('errors that show only when a document is made are reported together, and beside those of the schema', () => {
  const blocks = ['paragraph: {get: nobody}', 'table: {rows: [[a, b], [c]]}', "equation: '\\nope'"];
  const model = (all) => `body:\n${all.map((each) => `  - ${each}\n`).join('')}`;
  const later = matching(/^2:16: unknown variable/, /^3:28: this row has 1 cells/, /^4:5: .*nope/);
  expect(errorsOf(model(blocks))).toEqual(later);
  expect(errorsOf(model([...blocks, 'paragrph: x']))).toEqual([...later, ...matching(/^5:5: unknown key/)]);
});

test('each line that lacks its quotes is reported', () => {
  expect(errorsOf('body:\n  - paragraph: Note: one\n  - paragraph: fine\n  - paragraph: @home')).toEqual(
    matching(/^2:16: not valid YAML/, /^4:16: not valid YAML/),
  );
});

test('a profile’s errors come with those of each of its models', () => {
  const folder = folderWith({
    'p.yaml': 'count: many\nplatforms: [doc]\nmodels: [a.yaml, b.yaml]',
    'a.yaml': 'body: [paragraf: x]',
    'b.yaml': `language: German\n${BODY}`,
  });
  expect(() => loadProfile(join(folder, 'p.yaml'))).toThrow(
    /p.yaml:1:8: .*\n.*p.yaml:2:13: .*\n.*a.yaml:1:8: .*\n.*b.yaml:1:11: [^\n]*$/,
  );
});

test.each([
  ['Arial', 'sans'],
  ['sans-serif', 'sans'],
  ['Times New Roman', 'serif'],
  ['Courier New', 'mono'],
  ['Calibri', 'humanist'],
])('the font %s is answered with %s', (typed, font) => {
  expect(errorsOf(`style: {font: ${typed}}\n${BODY}`)[0]).toContain(`Did you mean "${font}"?`);
});

test.each([
  [`${BODY}\nfooter: [x, {tab: 2}, y]`, /^2:9: the text is too long for its tab/],
  ['body: [{paragraph: {say: {en: [{get: a}]}}}]', /^1:32: expected text, found keys and values/],
  [`${BODY}\npage: {margin: 10}\nheader: {value: x}`, /^3:9: a field cannot stand in the header/],
  [`extends: letter\nheader: [x, {tab: 2}, y]\n${BODY}`, /^2:9: the text is too long for its tab/],
  [`extends: form\npage: {margin: 280}\n${BODY}`, /^2:7: the margins leave/],
  ['let: {a: b}\nbody: [{paragraph: x, when: {a: c}}]', /^2:7: the body came out empty/],
  [
    `let:\n  a: {text: word, repeat: {constant: 3}}\n  b: {counter: Equation}\n${BODY}`,
    /^3:6: a variable cannot/,
  ],
  [`${BODY}\nstyle: {size: 9, hyphenate: true}`, /^2:29: "hyphenate" is for PDF only/],
  [`${BODY}\npage: {size: A5, rotate: 90}`, /^2:26: "rotate" is for PDF only/],
  ['body:\n  - {paragraph: a, style: {dropCap: 2}}', /^2:5: "dropCap" is for PDF only/],
])('the error in %j has its line and column', (model, error) => {
  expect(errorsOf(model, 'odt')).toEqual(matching(error));
});

test.each([
  [
    'nested runs',
    'paragraph: {repeat: 900, text: {repeat: 900, text: {repeat: 900, text: z}}}',
    'characters|steps',
  ],
  ['nested empty runs', 'paragraph: [z, {repeat: 9000, text: {repeat: 9000, text: ""}}]', 'steps'],
  [
    'drawn repeats',
    'paragraph: {repeat: &n {range: [1, 90000]}, text: {repeat: *n, text: {repeat: *n, text: z}}}',
    'steps',
  ],
  ['generated words', '{repeat: 5000, body: [paragraph: {words: {range: [900, 999]}}]}', 'words'],
  ['a long separator', `paragraph: {repeat: 200000, text: z, separator: ${'y'.repeat(500)}}`, 'characters'],
  ['spaces', `{repeat: 100000, body: [paragraph: "z${' '.repeat(500)}"]}`, 'characters'],
  ['variables', `{repeat: 200000, body: [${'let: {a: b}, '.repeat(50)}]}`, 'steps'],
  ['generated cells', '{repeat: 100, body: [table: {rows: 900, columns: 9}]}', 'cells'],
  ['rows of runs', 'table: {rows: [{repeat: 90000, row: [{text: z, repeat: 900}]}]}', 'characters|steps'],
  ['opening blocks', 'fill: {opening: [{repeat: 9000, body: [paragraph: {words: 9000}]}]}', 'words'],
  ['notes', 'paragraph: {repeat: 9000, text: {note: {words: 900}}}', 'words'],
])('%s that multiply past a limit are refused at once', (_, block, limit) => {
  const start = process.cpuUsage();
  expect(errorsOf(`body:\n  - ${block}`)).toEqual(
    matching(new RegExp(`^2:\\d+: .*limit of [\\d,]+ (${limit})`)),
  );
  expect(process.cpuUsage(start).user).toBeLessThan(2_000_000);
});

test.each([
  ['text', 'z'],
  ['nothing', '""'],
  ['a note', '{note: {words: 500}}'],
])('variables that double %s are refused', (_, first) => {
  const doubling = Array.from(
    { length: 40 },
    (_, step) => `  v${step + 1}: [{get: v${step}}, {get: v${step}}]\n`,
  );
  expect(errorsOf(`let:\n  v0: ${first}\n${doubling.join('')}${BODY}`)).toEqual(
    matching(/^\d+:\d+: .*the limit/),
  );
});

test('a profile that lists too many models is refused', () => {
  const folder = folderWith({ 'p.yaml': `models: [${'report, '.repeat(1001)}]` });
  expect(() => loadProfile(join(folder, 'p.yaml'))).toThrow(/p.yaml:1:9: .*at most 1,000 models/);
});

const IGNORED = {
  page: { size: 'A5', width: 300, height: 400 },
  style: {},
  styles: { heading3: { size: 20 } },
  body: [{ paragraph: 'Kept', style: { marker: '1.' } }],
};

test('a kept model loads with keys that a hand-written one is refused for', () => {
  const { page, style, styles, body } = IGNORED;
  const elements = [{ kind: 'paragraph', role: 'body', text: [{ text: 'Kept' }], style: body[0].style }];
  expect(errorsOf(IGNORED)).toHaveLength(3);
  expect(
    textsOf(addYamlChecksum(documentToYaml({ language: 'en-US', page, style, styles, elements }, 'old'))),
  ).toEqual(['Kept']);
});

test('a manifest loads with keys that a hand-written model is refused for', () => {
  const { profile } = recipeOf(BODY, { platforms: ['odt'] });
  const number = { faker: 'number.int', args: [{ min: '7', max: '7', stray: '1' }] };
  const model = { ...IGNORED, body: [...IGNORED.body, { paragraph: number }] };
  const manifest = JSON.stringify({ format: 1, truthpress: VERSION, profile, models: [model] });
  const [file] = pressed(loadProfile(join(folderWith({ 'manifest.json': manifest }), 'manifest.json')));
  expect(file.truth.elements.map(({ text }) => text)).toEqual(['Kept', '7']);
});

const when = (variable, value) =>
  `let: {v: ${variable}}\nbody: [paragraph: a, {paragraph: b, when: {v: ${value}}}]`;

test.each([
  [when('formal', 'Formal'), /unknown value of v "Formal". Did you mean "formal"/],
  [when('formal', 'fromal'), /Did you mean "formal"/],
  [when('yes', 'true'), /Did you mean "yes"/],
  [when('{choice: [north, south]}', '[north, west]'), /unknown value of v "west".*north, south/],
  ['body: [paragraph: a, {paragraph: b, when: {language: en}}]', /Did you mean "en-US"/],
  ['let: {v: red}\nbody: [paragraph: {switch: v, cases: {Red: a, else: b}}]', /^2:39: .*Did you mean "red"/],
  ['body: [paragraph: {say: {en: [a], German: [b]}}]', /^1:35: expected a language tag/],
  [`extends: form\nlet: {compnay: Acme}\n${BODY}`, /^2:7: .*Did you mean "company"/],
  [`extends: report\ndistributions: {fnot: mono}\n${BODY}`, /^2:17: .*Did you mean "font"/],
  ['styles: {motto: {bold: true}}\nbody: [{paragraph: a, role: mottp}]', /^1:10: .*Did you mean "mottp"/],
  [
    'styles: {tip: {rules: none}}\nbody: [{paragraph: a, role: tip}]',
    /^1:16: "rules" has no effect on a paragraph/,
  ],
  ['body: [{item: a, style: {align: right}}]', /an item is aligned left or justified/],
  ['body: [{item: a, start: 5}]', /"start" has no effect on an item with a bullet/],
  ['body: [paragraph: {faker: number.int, args: [{maxx: 5}]}]', /option "maxx". Did you mean "max"/],
  ['body: [paragraph: {text: a, separator: x}]', /"separator" has no effect without "repeat"/],
  ['body: [{paragraph: a, encoding: embedded-spreadsheet}]', /no effect on this paragraph/],
  ['body: [paragraph: a, columns: 2]', /"columns" has no effect at the end/],
  ['body: [{columns: 1, gutter: 20}, paragraph: a]', /"gutter" has no effect with one column/],
  ['body: [fill: {words: 50, image: {width: 40}}]', /"image" has no effect without a number of "images"/],
  ['body: [fill: {tables: 1, table: {rows: [[a]]}}]', /a list of rows has no effect in "fill"/],
  ['body: [table: {rows: 3, merged: true}]', /"merged" has no effect unless/],
  [`page: {tiled: true}\n${BODY}`, /"tiled" has no effect without a "watermark"/],
  [`page: {titlePage: true}\n${BODY}`, /"titlePage" has no effect without a "header"/],
])('what would be ignored is refused: %j', (model, error) => {
  expect(errorsOf(model)).toEqual(matching(error));
});

test.each([
  when('draft', 'final'),
  when('plan-a', 'plan-b'),
  when('{range: [1, 3]}', '7'),
  `distributions: {d: {choice: [x, y]}}\n${when('{use: d}', 'z')}`,
])('a condition that its author or a profile can switch on is accepted: %j', (model) => {
  expect(textsOf(model)).toEqual(['a']);
});

test.each([
  [{ page: { width: 300, height: 400, orientation: 'landscape' } }, { width: 400, height: 300 }],
  [{ page: { width: 400, height: 300, orientation: 'portrait' } }, { width: 300, height: 400 }],
  [
    { extends: 'ticket', page: { size: 'Letter' } },
    { width: 612, height: 792 },
  ],
])('the page of %j is %j', (model, size) => {
  expect(pressOne({ ...model, body: [{ paragraph: 'a' }] }).truth.pages[0]).toMatchObject(size);
});

test('a style key beside a block, or a role as a block, is not taken for a misspelling', () => {
  expect(errorsOf('body:\n  - {paragraph: a, bold: true}\n  - title: b')).toEqual([
    `2:20: unknown key "bold". It belongs in the block's "style".`,
    '3:5: unknown key "title". Write a paragraph with "role: title".',
  ]);
});

test('a colour may have the three digits of CSS', () => {
  expect(recipeOf({ style: { color: '#1F3' }, body: [{ paragraph: 'a' }] }).models[0].style.color).toBe(
    '11ff33',
  );
});

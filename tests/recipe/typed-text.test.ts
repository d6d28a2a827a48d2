import { expect, test } from 'vitest';
import { errorsOf, pressOne, textsOf } from '../support/press.js';

const block = (yaml) => `body:\n  - ${yaml}\n`;
const row = (cells) => block(`table:\n      rows:\n        - ${cells}`);

test.each([
  ['a comma between two runs', block('paragraph: [Well, then, {note: x}]'), /^2:16: .*"Wellthen".*quotes/],
  ['a comma in a cell’s runs', row('[[Smith, Jane], b]'), /^4:12: .*"SmithJane"/],
  [
    'a comma in a variable’s runs',
    `let: {a: [Rome, Italy]}\n${block('paragraph: {get: a}')}`,
    /^1:10: .*"RomeItaly"/,
  ],
  [
    'a comma in a header’s runs',
    `header: [Draft, page, {counter: page}]\n${block('paragraph: a')}`,
    /^1:9: .*"Draftpage"/,
  ],
  ['a thousands separator in a row', row('[Rent, 2,400]'), /^4:18: .*cuts 2,400 in two/],
  ['a decimal comma in a list', block('list: [Milch 1,19 Euro, Brot]'), /^2:12: .*cuts 1,19 in two/],
  ['a thousands separator in a choice', block('paragraph: {choice: [5,000]}'), /cuts 5,000 in two/],
  [
    'a comma in a variable',
    `let: {a: Good day, madam}\n${block('paragraph: {get: a}')}`,
    /^1:20: "madam" has no value/,
  ],
  [
    'a comma in a case',
    block('paragraph: {switch: language, cases: {else: Well, yes}}'),
    /"yes" has no value/,
  ],
  ['brackets', block('paragraph: [sic]'), /^2:16: .*brackets needs quotes/],
  ['an ampersand', block('paragraph: &c and so on'), /^2:\d+: nothing uses the anchor &c\./],
  ['an entity in a cell', row('[&nbsp;, b]'), /nothing uses the anchor &nbsp;/],
  ['an anchor that another hides', block('list: [&a one, &a two, *a]'), /^2:15: nothing uses the anchor &a/],
  ['an exclamation mark', block('paragraph: ! Mind the gap'), /^2:\d+: a ! starts a YAML tag/],
  ['a word after an exclamation mark', block('paragraph: !urgent reply'), /a ! starts a YAML tag/],
  ['two exclamation marks', block('paragraph: !!urgent reply'), /a ! starts a YAML tag/],
  ['an asterisk', block('paragraph: *required'), /^2:16: the alias \*required .*quotes/],
  ['a hashtag', block('paragraph: Follow #news today'), /^2:16: a # .*quotes/],
  ['a number sign and a space', block('paragraph: Order # 17'), /^2:16: a # .*quotes/],
  ['a number sign in an item', block('list:\n      - Ticket #9'), /^3:9: a # .*quotes/],
  ['a cell that starts with a number sign', row('- #1\n          - b'), /^4:\d+: a # .*quotes/],
  [
    'a value that starts with a number sign',
    block('fields:\n      - key: a\n        value: #77'),
    /^4:\d+: a # .*quotes/,
  ],
  ['a dash for a cell', row('- -\n          - b'), /^4:13: a - starts a list/],
  ['a Windows path in double quotes', block('paragraph: "Open C:\\temp\\new"'), /^2:16: .*single quotes/],
])('%s that YAML would take out of the text is refused', (_, model, error) => {
  expect(errorsOf(model)).toEqual([expect.stringMatching(error)]);
});

test.each([
  [block('paragraph: ["Well, then", {text: "!", bold: true}]'), 'Well, then!'],
  [block('paragraph: [H, {text: 2, script: sub}, O]'), 'H2O'],
  [block('paragraph: Smith & Co, 1,250 (C#) [sic]!  # a comment'), 'Smith & Co, 1,250 (C#) [sic]!'],
  [block('paragraph: !!str 007'), '007'],
  [block('paragraph: "Q:\\nA:\\nC:\\\\temp"'), 'Q: A: C:\\temp'],
  [row('[10,20,300]'), '10 20 300'],
  [row('[&same x, *same]'), 'x x'],
  [`style: &unused {size: 9} #small\n${block('paragraph: a')}`, 'a'],
])('YAML that loses nothing is accepted: %j', (model, text) => {
  expect(textsOf(model)).toEqual([text]);
});

test.each([
  ['in double quotes', 'paragraph: "one\\n\\n\\ntwo"', 'one\n\n\ntwo'],
  ['in a block', 'paragraph: |\n      one\n\n      two', 'one\n\ntwo'],
  ['among spaces', 'paragraph: "one \\r\\n \\r\\n two"', 'one\n\ntwo'],
  ['in runs of their own', 'paragraph: [one, "\\n", "", "\\n", two]', 'one\n\ntwo'],
])('each line feed %s is in the Document', (_, yaml, text) => {
  expect(pressOne(block(yaml)).document.elements[0].text).toEqual([{ text }]);
});

test('a variable keeps the spaces at its ends', () => {
  const model = { let: { and: ' & ' }, body: [{ paragraph: ['salt', { get: 'and' }, 'pepper'] }] };
  expect(textsOf(model)).toEqual(['salt & pepper']);
});

test.each([
  ['DE', 'de'],
  ['pt_br', 'pt-BR'],
  ['SR-LATN-rs', 'sr-Latn-RS'],
])('the language %s is read as %s', (language, tag) => {
  const body = [{ paragraph: 'a', when: { language: tag } }];
  expect(pressOne({ language, body }).meta.language).toBe(tag);
});

test('a code fence that was pasted with a model is named', () => {
  expect(errorsOf(`\`\`\`yaml\n${block('paragraph: a')}\`\`\`\n`)).toEqual([
    expect.stringMatching(/^1:1: .*code fence/),
  ]);
});

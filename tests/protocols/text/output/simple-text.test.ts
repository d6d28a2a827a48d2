import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readHtml } from '../../../../src/protocols/text/output/html/read-html.js';
import { PieceWriter } from '../../../../src/protocols/text/output/markdown/to-html.js';

const FACTS = { noteLabels: new Set(['1']), linkLabels: new Set(['a']), escapesPunctuation: false };

const PLAIN = [
  'a',
  'bé',
  ' ',
  ' ',
  '\n',
  '\n\n',
  '.',
  '1',
  '\n- ',
  '\n\n1. ',
  '\n2. ',
  '\n  ',
  '\n   ',
  '\n\n# ',
];
const MARKUP = [
  ' *a* ',
  ' **a b**',
  ' _a_',
  '*a*',
  '**.a.**',
  '_.a_',
  '`a`',
  '[a](#b)',
  '[a](<b>)',
  '<u>',
  '</u>',
  '<br>',
  '&amp;',
  '$x$',
  '[^1]',
  '^a^',
];
const STRAY = [
  ...'*_`[]()<>&$~^\\!#+-=:|;"\t“”',
  '**',
  '\\[',
  '\\*',
  '\\\n',
  '{=html}',
  '\n* ',
  '\n1) ',
  '\n    ',
];

const markdown = fc
  .array(
    fc.oneof(
      { arbitrary: fc.constantFrom(...PLAIN), weight: 6 },
      { arbitrary: fc.constantFrom(...MARKUP), weight: 2 },
      { arbitrary: fc.constantFrom(...STRAY), weight: 2 },
    ),
    { maxLength: 16, size: 'max' },
  )
  .map((parts) => parts.join(''));

test.each(['blocks', 'inline'])('the shortcut reads %s as micromark does', (mode) => {
  const sources = fc.sample(markdown, { seed: 1, numRuns: Number(process.env.SAMPLES ?? 2000) });
  let simpleCount = 0;
  for (const source of sources) {
    const writer = new PieceWriter(source, FACTS, mode);
    const simple = writer.writeSimpleHtml();
    if (simple === undefined) continue;
    simpleCount++;
    const read = (html) => readHtml(mode === 'inline' ? `<p>${html}</p>` : html);
    expect(read(simple), JSON.stringify(source)).toEqual(read(writer.writeHtml()));
  }
  expect(simpleCount).toBeGreaterThan(sources.length / 5);
});

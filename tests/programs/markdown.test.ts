// Needs pandoc.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { below, parseXml, textOf } from '../../src/bench/xml.js';
import { markdownOf } from '../../src/export/markdown/document.js';
import { contentOf } from '../../src/export/text.js';
import { pressOne } from '../support/press.js';
import { run } from '../support/scratch.js';

test('pandoc reads the Markdown back as the document’s text and structure', () => {
  const elements = contentOf(pressOne(readFileSync('tests/support/awkward.yaml', 'utf8')).truth);
  const options = ['--from=gfm+footnotes+tex_math_dollars', '--to=html', '--mathjax', '--wrap=none'];
  const root = parseXml(`<body>${run('pandoc', options, { input: markdownOf(elements) }).stdout}</body>`);
  const texts = (name) => below(root, name).map(textOf);
  expect(texts('h1')).toEqual([elements[0].text]);
  for (const { kind, text } of elements) if (kind === 'paragraph') expect(texts('p')).toContain(text);
  expect(texts('li').map((text) => text.trim().replace(/\s+/g, ' '))).toEqual([
    'ebb - low',
    '- low',
    '[1] B. Roe. Waves.',
    expect.stringMatching(/^By \*our\* gauge\./),
  ]);
  expect(below(root, 'a')[0].getAttribute('href')).toBe('https://example.org/a_(b)?c=1&d=2');
  expect(texts('span').join()).toContain('h = \\frac{t^{2}}{3} \\tag{1}');
  expect(texts('th').slice(0, 3)).toEqual(['Port', 'Fee | <tax>', 'Site']);
  expect(below(root, 'table').map((table) => below(table, 'tr').length)).toEqual([2, 5, 2, 25]);
});

// Needs LibreOffice.
import { expect, test } from 'vitest';
import { recipeOf } from '../../support/press.js';
import { renderAndVerify } from '../../support/rendering.js';

test('in a cell, a label keeps its size whatever run its item ends in', async () => {
  const list = (...items) => ({ body: [{ list: items, style: { marker: '(a)' } }] });
  const model = {
    language: 'he',
    body: [
      {
        table: { header: false, rows: [[list('שלום', ['אדם ', { text: 'דין', size: 16 }]), 'בית']] },
        encoding: 'plain',
      },
    ],
  };
  const { problems, lines } = await renderAndVerify(recipeOf(model, { platforms: ['docx-2007'] }));
  expect(problems).toEqual([]);
  expect(lines).toBeGreaterThan(1);
});

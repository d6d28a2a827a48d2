// The comparison of a page's lines with their truth.
import { expect, test } from 'vitest';
import { compareLines } from '../../../../src/tools/verify/lines/compare.js';
import { readPdf } from '../../../../src/tools/verify/page/read-page.js';
import { checkPdf } from '../../../../src/tools/verify/pdf.js';
import { pressOne } from '../../../support/press.js';

/** Lists the faults of the first cell of a row, where its closing brace is read as `reading`. */
async function listFaults(neighbour, reading) {
  const { truth, bytes } = pressOne({ body: [{ table: { header: false, rows: [['{x}', neighbour]] } }] });
  const { differences } = await readPdf(await bytes(), (count, readPage) =>
    compareLines(truth, count, (pageNumber) => {
      const page = readPage(pageNumber);
      const [, , brace] = page.characters.toSorted((a, b) => a.left - b.left);
      brace.text = reading;
      return page;
    }),
  );
  return differences.filter((difference) => difference.truth?.text === '{x}').map(({ cause }) => cause);
}

test('a sign may be read as its mirror image only at the height of right-to-left text', async () => {
  expect(await listFaults('איש', '{')).toEqual([]);
  expect(await listFaults('איש', ')')).toEqual(['the text differs']);
  expect(await listFaults('abc', '{')).toEqual(['the text differs']);
});

test('a low line with a subscript may stand as far down as any other', async () => {
  const paragraph = ['a', { text: 'x', script: 'sub' }];
  const { truth, bytes } = pressOne({ body: [{ paragraph, style: { size: 6, lineHeight: 1 } }] });
  const pdf = await bytes();
  const countFaults = async (drop) => {
    const lower = (character) => ({ ...character, baseline: character.baseline + drop });
    const { differences } = await readPdf(pdf, (count, readPage) => {
      const page = readPage(1);
      return compareLines(truth, count, () => ({ ...page, characters: page.characters.map(lower) }));
    });
    return differences.length;
  };
  expect(await countFaults(1.2)).toBe(0);
  expect(await countFaults(1.7)).toBeGreaterThan(0);
});

async function listDifferences(model) {
  const { truth, bytes } = pressOne(model);
  return (await checkPdf(truth, await bytes())).differences;
}

test.each([90, 270])(
  'a picture is found at the foot of a page that is turned by %i degrees',
  async (rotate) => {
    const body = [580, 40].map((height) => ({ image: { width: 40, height } }));
    expect(await listDifferences({ page: { size: 'A4', rotate }, body })).toEqual([]);
  },
);

test('a soft hyphen ends its line as a hyphen, also where the next column’s line is painted after it', async () => {
  const paragraph = 'Comprehensive international administrative misunderstandings notwithstanding é. '.repeat(
    60,
  );
  const model = {
    encoding: ['columns-by-rows'],
    body: [
      { columns: 2 },
      {
        paragraph,
        style: { hyphenate: true, align: 'justify' },
        encoding: ['line-end-soft-hyphen', 'encoding-uni-names'],
      },
    ],
  };
  expect(await listDifferences(model)).toEqual([]);
});

// The guards that make every renderer end a line where its box does. Each group has the name of its guard.
import { describe, expect, test } from 'vitest';
import { listRuns } from '../../../../src/formats/shared/flowing/runs.js';
import { layOutBody, layOutModel, onSmallPage, readMarkup } from '../../../support/layout.js';

const word = (length) => 'x'.repeat(length);
const layOutParagraph = (paragraph, style) => layOutBody([{ paragraph }], style)[0];
const listSpacedRuns = (block) => listRuns(block).filter(({ letterSpacing }) => letterSpacing !== undefined);

describe('explicit-script-sizes', () => {
  test('later scripts state their size once the first have used up the allowed drift', async () => {
    const sup = { text: '12', script: 'super' };
    const xml = await readMarkup(onSmallPage([{ paragraph: ['a', sup, ' b', sup] }]), 'docx-2013');
    expect(xml).toMatch(/<w:vertAlign w:val="superscript"\/>.*<w:position w:val="7"\/><w:sz w:val="12"\/>/);
  });

  test('the mark of a footnote gets its size from a character style', async () => {
    const model = onSmallPage([{ paragraph: ['a', { note: 'n' }] }], { size: 30 });
    expect(await readMarkup(model, 'docx-2013')).toMatch(
      /<w:rPr><w:rStyle w:val="NoteMark35"\/><\/w:rPr><w:footnoteRef/,
    );
    expect(await readMarkup(model, 'docx-2013', 'word/styles.xml')).toMatch(
      /"NoteMark35">.*?<w:sz w:val="35"\/>/,
    );
  });
});

describe('explicit-subscript-drop', () => {
  test('a subscript states its position only if its font is embedded', async () => {
    const read = (text) =>
      readMarkup(onSmallPage([{ paragraph: ['a', { text, script: 'sub' }] }]), 'docx-2013');
    expect(await read('✓')).toMatch(/<w:position w:val="-2"\/>/);
    expect(await read('i')).toMatch(/<w:vertAlign w:val="subscript"\/>/);
  });
});

describe('separated-ligatures', () => {
  test('each letter of a ligature that could move the line’s end is a run of its own', () => {
    const runs = listRuns(layOutParagraph('witty', { font: 'humanist', size: 30 }));
    expect(runs.map((run) => [run.text, run.letterSpacing])).toEqual([
      ['wi', undefined],
      ['t', 0.05],
      ['t', -0.05],
      ['y', undefined],
    ]);
  });

  test('those runs also state their colour', async () => {
    const xml = await readMarkup(
      onSmallPage([{ paragraph: 'witty attitude little mattress' }], { font: 'humanist', size: 20 }),
      'docx-2013',
    );
    expect(xml).toMatch(/<w:color w:val="000000"\/><w:spacing w:val="1"\/><\/w:rPr><w:t [^>]*>t</);
  });
});

describe('runs-in-long-words', () => {
  test('a very long word starts a new run', () => {
    expect(listSpacedRuns(layOutParagraph(word(48))).map(({ text }) => text)).toEqual(['x']);
  });

  test('in small type, it does so after 30 ems', () => {
    const listRuns = (length) => listSpacedRuns(layOutParagraph(word(length), { size: 5 }));
    expect([listRuns(49).length, listRuns(52).length]).toEqual([0, 1]);
  });

  test('a very long word’s new run does not start inside a ligature', () => {
    // The 250th point falls within the one ligature, which is too small to be parted.
    const runs = [50, 51, 52, 53, 54, 55, 56, 57, 58].flatMap((length) =>
      listSpacedRuns(layOutParagraph(`${word(length)}fixxx`, { font: 'humanist' })),
    );
    expect(new Set(runs.map(({ text }) => text))).toEqual(new Set(['x']));
  });
});

describe('no-ligature-across-styles', () => {
  const listSpacedLetters = (first, second) =>
    listSpacedRuns(layOutParagraph([first, { text: second, font: 'mono' }], { font: 'humanist' })).map(
      ({ text }) => text,
    );

  test('the letters that would join the next run get a spacing each, and others do not', () => {
    expect([
      listSpacedLetters('off', 'ice'),
      listSpacedLetters('of', 'ten'),
      listSpacedLetters('on', 'ion'),
    ]).toEqual([['f', 'f'], ['f'], []]);
  });
});

describe('runs-against-rounding', () => {
  test('a justified line’s last word starts a run', () => {
    const [line] = layOutParagraph('xxxxxx '.repeat(12), { align: 'justify' }).lines;
    expect(line.runs.slice(-2).map(({ text, letterSpacing }) => [text, letterSpacing])).toEqual([
      [' ', 0.05],
      ['xxxxxx', undefined],
    ]);
  });

  test('a word that changes its style far along a justified line starts a run', () => {
    const text = ['xxxx '.repeat(6), 'x', { text: 'y', bold: true }, ' xxxx'.repeat(8)];
    const [line] = layOutParagraph(text, { align: 'justify' }).lines;
    expect(line.runs.slice(1, 4).map(({ text, letterSpacing }) => [text, letterSpacing])).toEqual([
      [' ', 0.05],
      ['x', undefined],
      ['y', undefined],
    ]);
  });

  test('in small type, such a word starts a run sooner', () => {
    const [line] = layOutParagraph(['xxxx '.repeat(12), 'x', { text: 'y', script: 'super' }], {
      size: 6,
    }).lines;
    expect(line.runs.at(-3)).toMatchObject({ text: ' ', letterSpacing: 0.05 });
  });

  test('in small type, a word that has a ligature starts a run far along a ragged line', () => {
    const countSpacedRuns = (lastWord) =>
      listSpacedRuns(layOutParagraph(`${'xxxx '.repeat(26)}${lastWord}`, { font: 'humanist', size: 5.5 }))
        .length;
    expect(['spfinq', 'spinq'].map(countSpacedRuns)).toEqual([1, 0]);
  });

  test('no run of a very long line is much longer than 520 pt', () => {
    const model = { ...onSmallPage([{ paragraph: 'xxxx '.repeat(40) }]), page: { width: 1500, height: 400 } };
    const [line] = layOutModel(model).blocks[0].lines;
    expect(Math.max(...line.runs.map(({ width }) => width))).toBeLessThan(560);
  });
});

describe('space-after-italics', () => {
  test('an italic line that is flush right ends in an upright hair space', () => {
    const last = listRuns(layOutParagraph('abc', { italic: true, align: 'right' })).at(-1);
    expect([last.text, last.runStyle.italic, last.runStyle.size]).toEqual(['\u200a', false, 1]);
  });

  test('the space where such a line wraps is a run of its own', () => {
    const [line] = layOutParagraph(`${word(40)} ${word(20)}`, { italic: true, align: 'right' }).lines;
    expect(line.trailingSpace.letterSpacing).toBe(0.05);
  });
});

describe('plain-space-after-labelled-text', () => {
  test('one italic character after a label is followed by a tiny space', () => {
    const [heading] = layOutBody([{ heading: 'a', style: { italic: true, marker: 'I.' } }]);
    expect(heading.lines[0].trailingSpace.runStyle.size).toBe(1);
  });

  test('a labelled paragraph that is all in another style keeps a plain space, so that its label stays plain', () => {
    const [item] = layOutBody([{ item: { text: 'all bold', bold: true } }]);
    expect(item.lines[0].trailingSpace.runStyle.bold).toBe(false);
  });

  test('a line feed does not count as plain text', () => {
    const [item] = layOutBody([{ item: [{ text: 'a', bold: true }, '\n', { text: 'b', bold: true }] }]);
    expect(item.lines[1].trailingSpace.runStyle.bold).toBe(false);
  });
});

describe('space-after-reference', () => {
  const findSpacing = (middle) => {
    const [, { lines }] = layOutBody([
      { heading: 'Target', id: 'target' },
      { paragraph: ['see ', middle, ` here ${word(38)}`] },
    ]);
    return lines[0].trailingSpace.letterSpacing;
  };

  test('the space that ends a line is a run of its own only after a field', () => {
    expect([findSpacing({ ref: 'target', show: 'text' }), findSpacing('Target')]).toEqual([0.05, undefined]);
  });
});

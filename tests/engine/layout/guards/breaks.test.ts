// The rules that make every renderer break a line where we do. Each group has the name of its file in guards/breaks/.
import { describe, expect, test } from 'vitest';
import { LEADING_PART } from '../../../../src/engine/layout/guards/breaks/widened-space.js';
import { layOutBody, listLineTexts, onSmallPage, readMarkup } from '../../../support/layout.js';

const word = (length) => 'x'.repeat(length);
const layOutParagraph = (paragraph, style) => layOutBody([{ paragraph }], style)[0];

describe('safety-margin', () => {
  test('a line breaks before a word that would only just fit', () => {
    // The line would be 288 pt wide, in a measure of 289.
    expect(layOutParagraph(`${word(40)} ${word(7)}`, { indentRight: 11 }).lines).toHaveLength(2);
    expect(layOutParagraph(`${word(40)} ${word(7)}`, { indentRight: 10 }).lines).toHaveLength(1);
  });

  test('a line leaves room for an italic’s overhang', () => {
    expect(layOutParagraph(`${word(40)} ${word(7)}`, { indentRight: 10, italic: true }).lines).toHaveLength(
      2,
    );
  });

  test('a line leaves room for a superscript as Word sets it', () => {
    // The superscript takes 35 pt in LibreOffice and 39 in Word.
    expect(
      layOutParagraph([`${word(40)} xx`, { text: word(10), script: 'super' }], { indentRight: 4 }).lines,
    ).toHaveLength(2);
  });
});

describe('widened-space', () => {
  test('the space at a break is widened until no part of the next word is in reach', () => {
    // The text up to the hyphen ends at 270 pt, and has to end beyond 301.5.
    expect(layOutParagraph(`${word(40)} xxxx-${word(20)}`).lines[0].trailingSpace.letterSpacing).toBe(32);
  });

  test.each(['漢字', 'かな', 'カナ', '한글'])(
    'of %s, a renderer may take the first character alone',
    (text) => {
      expect(LEADING_PART.exec(text)[0]).toBe(text[0]);
    },
  );

  test('in a justified line, it allows for the spaces that Word shrinks', () => {
    const [line] = layOutParagraph(`${word(20)} ${word(19)} xxxx-${word(20)}`, { align: 'justify' }).lines;
    expect(line.trailingSpace.letterSpacing).toBe(46);
  });

  test('before a word in a larger font, it allows for LibreOffice shrinking every space as if it had that font', () => {
    // The large word would end at 330 pt. Eleven spaces of 18 pt could shrink by 49.5, so it has to end beyond 349.75.
    const paragraph = ['xxx '.repeat(10), { text: word(5), size: 30 }];
    expect(layOutParagraph(paragraph, { align: 'justify' }).lines[0].trailingSpace.letterSpacing).toBe(20);
  });

  test('a break is forced where no spacing could guard it, and the paragraph is then flush left', () => {
    const page = { width: 1500, height: 400, margin: 20 };
    const body = [{ paragraph: `a b-${word(240)}` }];
    const model = { ...onSmallPage(body, { align: 'justify' }), page };
    return expect(readMarkup(model, 'docx-2013')).resolves.toMatch(
      /<w:pStyle w:val="NormalVariant2"\/>.*>a<\/w:t><w:br\/>/,
    );
  });
});

describe('counted-space', () => {
  test('a centred line ends with a break before a sign that follows Thai', () => {
    const findEnding = (text) => layOutParagraph(`${text}${word(45)}`, { align: 'center' }).lines[0].ending;
    expect(['ตามมูลฐาน (', 'ตามมูลฐาน ', 'ตามมูลฐาน a ('].map(findEnding)).toEqual(['break', 'wrap', 'wrap']);
  });

  test('a line that is not flush left ends with a break before an emoji', () => {
    const findEnding = (align) => layOutParagraph(`${word(10)} 🚀${word(40)}`, { align }).lines[0].ending;
    expect(['center', 'right', 'left'].map(findEnding)).toEqual(['break', 'break', 'wrap']);
  });
});

describe('short-word', () => {
  test('a short word that could be pulled up takes the word before it along to the next line', () => {
    const block = layOutParagraph(`${'xxxxxx '.repeat(6)}yyyyyyy a ${word(9)}`, { align: 'justify' });
    expect(listLineTexts(block)[1]).toBe(`yyyyyyy a ${word(9)}`);
    expect(block.lines[0].trailingSpace.enlarged).toBeUndefined();
  });

  test('a space in a larger font has no highlight and no lines, which would cover other text', async () => {
    const style = { align: 'justify', highlight: 'ffe0c0', underline: true, strike: true };
    const markup = await readMarkup(onSmallPage([{ paragraph: 'a '.repeat(30), style }]), 'docx-2013');
    expect(markup).toMatch(/<w:rPr><w:strike\/><w:u [^>]*><w:shd /);
    expect(markup).toMatch(/<w:rPr><w:sz w:val="\d{3}"\/><w:szCs [^>]*><\/w:rPr><w:t [^>]*> </);
  });

  test('it is held back by a space in a larger font if all the words before it are short too', async () => {
    const model = onSmallPage([{ paragraph: 'a '.repeat(30) }], { align: 'justify' });
    const size = /<w:rPr><w:sz w:val="(\d+)"\/><w:szCs [^>]*><\/w:rPr><w:t [^>]*> </.exec(
      await readMarkup(model, 'docx-2013'),
    );
    expect(Number(size[1])).toBeGreaterThan(100);
  });
});

describe('nested-number', () => {
  test('a line ends with a break before a number in Arabic digits, and wraps before one in ours', () => {
    const findEnding = (number) => layOutParagraph(`${word(48)} ${number} x`).lines[0].ending;
    expect(['٢٠٢٤', '2024'].map(findEnding)).toEqual(['break', 'wrap']);
  });
});

describe('run-limit', () => {
  test('a line ends before a word whose runs would take it past the limit', () => {
    const countLines = (lastWord) =>
      layOutParagraph(`${'Xx'.repeat(12)} ${lastWord}`, { smallCaps: true, size: 5 }).lines.length;
    expect(['Xx'.repeat(3), 'Xx'.repeat(12)].map(countLines)).toEqual([1, 2]);
  });

  test('a line ends after about 30 changes of style', () => {
    const runs = Array(20)
      .fill(['a', { text: 'b', bold: true }, ' '])
      .flat();
    expect(layOutParagraph(runs, { size: 5 }).lines).toHaveLength(2);
  });
});

describe('measuring text', () => {
  test('a line does not break where office suites and UAX #14 disagree', () => {
    expect(listLineTexts(layOutParagraph(`${word(40)} yyyyyy .5xxx`))).toEqual([word(40), 'yyyyyy .5xxx']);
  });

  test('a script’s size is a whole number of twentieths of a point', () => {
    const [line] = layOutParagraph(['x', { text: '2', script: 'sub' }], { size: 13.5 }).lines;
    expect(line.runs[1].runStyle.drawnSize).toBe(7.8);
  });

  test('a no-break space in italics is upright', () => {
    const [line] = layOutParagraph('10\u00a0kg', { italic: true }).lines;
    expect(line.runs.map(({ runStyle }) => runStyle.italic)).toEqual([true, false, true]);
  });

  test('a no-break hyphen comes from a font that has one', () => {
    const [line] = layOutParagraph('non\u2011stop').lines;
    expect(line.runs.map(({ runStyle }) => runStyle.font)).toEqual([
      'Courier New',
      'Times New Roman',
      'Courier New',
    ]);
  });
});

describe('italic-small-capitals', () => {
  const text = `${word(20)} ${word(20)} ${word(20)}`;
  const style = { italic: true, smallCaps: true };

  test('the space before them reaches past the margin by its font size', () => {
    expect(layOutParagraph(text, style).lines[0].trailingSpace.enlarged).toBe(true);
    expect(layOutParagraph(text, { smallCaps: true }).lines[0].trailingSpace.enlarged).toBeUndefined();
  });

  test('a justified line ends with a break before them', () => {
    expect(layOutParagraph(text, { ...style, align: 'justify' }).lines[0].ending).toBe('break');
  });
});

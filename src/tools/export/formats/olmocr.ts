// olmOCR-bench: PDFs, and small tests of each page's Markdown. It scores each JSONL file apart, so each file has one type of test.

import { listTabOffsets } from '../../../model/lines.js';
import type { Truth, TruthCell, TruthLine, TruthSpan } from '../../../model/truth.js';
import { listCellBlocks } from '../../../model/truth-cells.js';
import type { ExportFormat } from '../export-format.js';
import { streamJsonLines } from '../json-stream.js';
import { isContent, pageToMarkdown } from '../markdown/page.js';
import { listBlocksByPage, type PageBlock } from '../page-blocks.js';
import { findLookTag, findScriptTag, type Passage, splitAtSpans } from '../passage.js';

type Test = { type: 'baseline' | 'present' | 'absent' | 'order' | 'table' } & Record<string, unknown>;
type LeaveOut = (what: string) => void;

/** In characters. This is about a sentence, as in the benchmark's own tests. */
const LONGEST_PHRASE = 120;
/** What one writer of Markdown escapes and another does not. */
const SOMETIMES_ESCAPED = /[\\`*_[\]<>~$|#&]|:(?=[\w+-]+:)|^[-+]|(?<=^\d+)[.)]/;
/** The scripts and emoji that the benchmark's baseline test takes for garbage. */
const DISALLOWED_CHARACTER = /[\u3040-\u30ff\u4e00-\u9fff\u{1f1e0}-\u{1f6ff}]/u;

function keepLettersAndDigits(text: string): string {
  return text.replace(/[^\p{L}\p{N}]/gu, '').toLowerCase();
}

/** Whether right answers differ in the text of a span, in its letter case, or in the markup round it. */
function isSpeltVariously(span: TruthSpan): boolean {
  const { expect, role, link, smallCaps } = span;
  return (
    expect !== 'required' ||
    role === 'page-number' ||
    Boolean(link || smallCaps || findScriptTag(span) || findLookTag(span))
  );
}

/** The longest stretch of a passage that every right answer spells the same way. A tab may come out as a leader or as a cell's edge. */
function findSafePhrase({ text: whole, spans = [], lines = [] }: Passage & { lines?: TruthLine[] }): string {
  const tabs = listTabOffsets(lines)
    .filter((offset) => whole[offset] === ' ')
    .map((start): TruthSpan => ({ start, end: start + 1, expect: 'optional', features: [] }));
  const [longest = ''] = splitAtSpans({ text: whole, spans: [...spans, ...tabs] }, isSpeltVariously)
    .flatMap(({ text, spans }) => (spans.length > 0 ? [] : text.split(SOMETIMES_ESCAPED)))
    .map((text) => text.trim())
    .filter(keepLettersAndDigits)
    .sort((a, b) => b.length - a.length);
  const characters = [...longest];
  return characters.length > LONGEST_PHRASE
    ? characters.slice(0, LONGEST_PHRASE).join('').replace(/ \S*$/, '')
    : longest;
}

/** The baseline test checks that an output is not empty, garbled or repeating itself. It is eased where the page itself is so. */
function createBaselineTest(blocks: readonly PageBlock[], answer: string): Test {
  const pageText = blocks.map(({ text }) => text).join(' ');
  return {
    type: 'baseline',
    ...(!keepLettersAndDigits(answer) && {
      max_length: keepLettersAndDigits(pageText).length,
      max_length_skips_image_alt_tags: true,
    }),
    ...(DISALLOWED_CHARACTER.test(pageText) && { check_disallowed_characters: false }),
    // The page itself may end in a long repetition, such as a line to sign on.
    ...(/(.{1,5})\1{25}/u.test(answer.replace(/\s+/g, ' ').slice(-200)) && { max_repeats: answer.length }),
  };
}

/** A test for each cell with text, which names its neighbours and its column's heading. */
function createTableTests(cells: readonly TruthCell[]): Test[] {
  const findCell = (row: number, column: number) =>
    cells.find(
      (cell) =>
        cell.row <= row &&
        row < cell.row + cell.rowSpan &&
        cell.column <= column &&
        column < cell.column + cell.columnSpan,
    );
  return cells.flatMap(({ row, column, rowSpan, columnSpan, header, text }) => {
    const top = findCell(0, column);
    const neighbours = Object.entries({
      up: findCell(row - 1, column),
      down: findCell(row + rowSpan, column),
      left: findCell(row, column - 1),
      right: findCell(row, column + columnSpan),
      top_heading: top?.header && !header ? top : undefined,
    }).flatMap(([side, cell]) => (cell && keepLettersAndDigits(cell.text) ? [[side, cell.text]] : []));
    return keepLettersAndDigits(text) ? { type: 'table', cell: text, ...Object.fromEntries(neighbours) } : [];
  });
}

function createPageTests(
  blocks: readonly PageBlock[],
  forbiddenTexts: readonly string[],
  leaveOut?: LeaveOut,
): Test[] {
  const answer = pageToMarkdown(blocks);
  const tests = [createBaselineTest(blocks, answer)];
  const joinLetters = (some: readonly PageBlock[]) =>
    keepLettersAndDigits(some.map(({ text }) => text).join(''));
  const pageLetters = joinLetters(blocks);
  const answerLetters = [
    joinLetters(blocks.filter(({ element }) => element.kind !== 'running-head')),
    keepLettersAndDigits(answer),
  ];
  // The evaluator looks for the shorter of two texts in the longer, so neither may contain the other.
  const addAbsenceTest = (text: string, what: string) => {
    const letters = keepLettersAndDigits(text);
    if (
      letters &&
      !answerLetters.some(
        (answerText) => answerText.includes(letters) || (answerText && letters.includes(answerText)),
      )
    )
      tests.push({ type: 'absent', text });
    else leaveOut?.(`${what} that cannot be told from the page’s text`);
  };
  for (const text of forbiddenTexts) addAbsenceTest(findSafePhrase({ text }), 'forbidden text');
  let before: string | undefined;
  for (const block of blocks) {
    const { kind, expect, ordered } = block.element;
    const text = findSafePhrase(block);
    if (kind === 'running-head') addAbsenceTest(text || block.text, kind);
    else if (!isContent(block) || expect !== 'required' || !text) leaveOut?.(kind);
    // The evaluator reads the rows of a table in a cell as rows of the outer one.
    else if (block.cells?.some(({ cells }) => cells)) leaveOut?.('table with a table inside');
    // Right answers differ in how they write the labels of a list in a cell.
    else if (listCellBlocks(block.cells).some(({ kind }) => kind === 'item'))
      leaveOut?.('table with a list inside');
    else if (block.cells && block.element.spans?.some(({ latex }) => latex))
      leaveOut?.('table with a formula inside');
    else if (block.cells) tests.push(...createTableTests(block.cells));
    else {
      tests.push({ type: 'present', text });
      // Only a phrase that occurs once on the page can be used to test the order.
      if (ordered === false || pageLetters.split(keepLettersAndDigits(text)).length !== 2) continue;
      if (before) tests.push({ type: 'order', before, after: text });
      before = text;
    }
  }
  return tests;
}

/** Each page's tests and blocks. Forbidden text has no place, and goes with the element before it. */
function listTestedPages(truth: Truth, leaveOut?: LeaveOut) {
  const forbiddenTexts = truth.pages.map((): string[] => []);
  let page = 1;
  for (const { expect, text, lines, spans = [] } of truth.elements) {
    page = lines[0]?.page ?? page;
    const parts = spans.flatMap((span) =>
      span.expect === 'forbidden' ? text.slice(span.start, span.end) : [],
    );
    forbiddenTexts[page - 1]?.push(...(expect === 'forbidden' ? [text] : parts));
  }
  const elements = truth.elements.filter(({ expect }) => expect !== 'forbidden');
  return listBlocksByPage({ ...truth, elements }, leaveOut).map((blocks, index) => ({
    page: index + 1,
    blocks,
    tests: createPageTests(blocks, forbiddenTexts[index] ?? [], leaveOut),
  }));
}

export const olmocr: ExportFormat = {
  fileFormats: ['pdf'],
  needs: 'required text on a page',
  async *exportFile(file, { tally, addRow }) {
    const { stem } = file;
    const pages = listTestedPages(await file.truth(), tally.leaveOut);
    if (pages.length > 0) yield { path: `pdfs/${stem}.pdf`, data: await file.bytes() };
    for (const { page, blocks, tests } of pages) {
      const counts = new Map<Test['type'], number>();
      for (const test of tests) {
        const number = (counts.get(test.type) ?? 0) + 1;
        counts.set(test.type, number);
        addRow(test.type, {
          pdf: `${stem}.pdf`,
          page,
          id: `${stem}_pg${page}_${test.type}_${number}`,
          ...test,
        });
      }
      yield { path: `truth/${stem}_pg${page}_repeat1.md`, data: pageToMarkdown(blocks) };
    }
  },
  *finish({ tally, rows }) {
    if (!rows.counts.has('present') && !rows.counts.has('table')) return;
    for (const [type, count] of rows.counts) {
      tally.keep(`${type} tests`, count);
      yield { path: `${type}.jsonl`, data: streamJsonLines(rows.read(type)) };
    }
  },
};

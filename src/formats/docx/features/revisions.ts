// Features for tracked changes (ECMA-376 Part 1, 17.13.5). The truth is the text with all the changes accepted.
import { FILE_DATE } from '../../../base/file-date.js';
import { type Attributes, type Child, el, findChildren, type Xml } from '../../../base/xml.js';
import type { PlacedTable } from '../../../model/layout/blocks.js';
import type { PlacedCell, PlacedRow } from '../../../model/layout/table.js';
import { NO_GAP } from '../../shared/flowing/placement.js';
import { createHiddenElement, HIDDEN_WORD_COUNT, inventHiddenWords } from '../../shared/hidden-text.js';
import { GENERATOR } from '../../shared/metadata.js';
import type { DocxContext } from '../context.js';
import { createComplexField, formatAddInInstruction } from '../field.js';
import type { DocxFeature } from '../hooks.js';
import {
  appendProperty,
  createBareRun,
  findElements,
  findProperties,
  type RunFactory,
  textElement,
} from '../nodes.js';
import { writeParagraph } from '../paragraph.js';
import { createExactRowHeight, createSkippedColumns, createWidth } from '../table.js';
import { definePassageFeature, ONE_WORD, writeHalves } from './helpers/passage.js';

/** Says who made a change and when, and gives it the next free id. */
function createChangeAttributes(context: DocxContext): Attributes {
  return { 'w:id': context.nextNumber('annotation'), 'w:author': GENERATOR, 'w:date': FILE_DATE };
}

function trackChange(
  tag: 'w:ins' | 'w:del' | 'w:moveFrom' | 'w:moveTo',
  context: DocxContext,
  content?: Child,
): Xml {
  return el(tag, createChangeAttributes(context), content);
}

function trackDeletedText(text: string, createRun: RunFactory, context: DocxContext): Xml {
  return trackChange('w:del', context, createRun(textElement(text, 'w:delText')));
}

function trackDeletedParagraphMark(paragraph: Xml, context: DocxContext): void {
  const change = trackChange('w:del', context);
  const [markProperties] = findChildren(findProperties(paragraph) ?? paragraph, 'w:rPr');
  if (markProperties) markProperties.children.unshift(change);
  else appendProperty(paragraph, el('w:rPr', {}, change));
}

const trackedInsertion = definePassageFeature({
  name: 'tracked-insertion',
  description: 'Some words are a tracked insertion (w:ins).',
  layer: 'revisions',
  writePassage: ({ write, context }) => trackChange('w:ins', context, write()),
});

const trackedDeletion = definePassageFeature({
  name: 'tracked-deletion',
  description: 'A tracked deletion (w:del with w:delText) stands among the words.',
  layer: 'revisions',
  hiddenTextKind: 'deletion',
  writePassage: ({ hiddenWords, createRun, write, context }) => [
    trackDeletedText(`${hiddenWords} `, createRun, context),
    write(),
  ],
});

const deletedField = definePassageFeature({
  name: 'deleted-field',
  description: 'A field is a tracked deletion, with its instruction in w:delInstrText.',
  layer: 'fields',
  hiddenTextKind: 'deletion',
  writePassage({ hiddenWords, createRun, write, context }) {
    const field = createComplexField(createRun, {
      instruction: formatAddInInstruction(hiddenWords),
      instructionTag: 'w:delInstrText',
      result: createRun(textElement(`${hiddenWords} `, 'w:delText')),
    });
    return [trackChange('w:del', context, field), write()];
  },
});

const deletedInsertion = definePassageFeature({
  name: 'deleted-insertion',
  description: 'Words were inserted and later deleted: a w:del inside a w:ins.',
  layer: 'revisions',
  hiddenTextKind: 'deletion',
  writePassage({ hiddenWords, createRun, write, context }) {
    const deletion = trackDeletedText(`${hiddenWords} `, createRun, context);
    // Authors who delete their own insertion leave no trace of it, so the deletion needs a second author.
    deletion.attributes['w:author'] = `${GENERATOR} 2`;
    return [trackChange('w:ins', context, deletion), write()];
  },
});

const midWordEdit = definePassageFeature({
  name: 'mid-word-edit',
  description: 'A tracked deletion begins inside a word, and a tracked insertion ends that word.',
  layer: 'revisions',
  hiddenTextKind: 'deletion',
  selector: ONE_WORD,
  writePassage(passage) {
    const { hiddenWords, createRun, context } = passage;
    const { firstHalf, secondHalf } = writeHalves(passage);
    return [
      firstHalf,
      trackDeletedText(hiddenWords, createRun, context),
      trackChange('w:ins', context, secondHalf),
    ];
  },
});

/** Writes the source or the destination of a move, inside a range. The two ranges of a move have the same name. */
function trackMoveEnd(
  tag: 'w:moveFrom' | 'w:moveTo',
  moveName: string,
  content: Child,
  context: DocxContext,
): Child {
  const rangeAttributes = createChangeAttributes(context);
  return [
    el(`${tag}RangeStart`, { ...rangeAttributes, 'w:name': moveName }),
    trackChange(tag, context, content),
    el(`${tag}RangeEnd`, { 'w:id': rangeAttributes['w:id'] }),
  ];
}

const trackedMove = definePassageFeature({
  name: 'tracked-move',
  description: 'Some words were moved past a space, and stand in both w:moveFrom and w:moveTo.',
  layer: 'revisions',
  writePassage({ run, createRun, write, context }) {
    const moveName = `move${context.nextNumber('move')}`;
    return [
      trackMoveEnd('w:moveFrom', moveName, createRun(textElement(run.text)), context),
      trackDeletedText(' ', createRun, context),
      trackMoveEnd('w:moveTo', moveName, write(), context),
    ];
  },
});

/** A temporary node that marks where a paragraph is to be split. It never reaches the file. */
const SPLIT_POINT = el('split-point');

/** If a node holds the split point, makes two paragraphs of it. Accepting the changes would join them again. */
function splitParagraph(paragraph: Xml, context: DocxContext): Xml[] {
  const index = paragraph.children.indexOf(SPLIT_POINT);
  if (index < 0) return [paragraph];
  // The first paragraph gets a copy of the properties, because it adds to them.
  const first = el('w:p', {}, structuredClone(paragraph.children.slice(0, index)));
  trackDeletedParagraphMark(first, context);
  const second = el('w:p', {}, findProperties(paragraph), paragraph.children.slice(index + 1));
  return [first, second];
}

const deletedParagraphMark = definePassageFeature({
  name: 'deleted-paragraph-mark',
  description: 'The paragraph is two, and the mark that ends the first is a tracked deletion.',
  otherKinds: ['heading', 'item'],
  layer: 'joins',
  // The space after the passage goes with the second paragraph. In a cell of a Word 2010 file, a space that ends a
  // paragraph is dropped.
  writePassage: ({ write }) => [write(), SPLIT_POINT],
  rewriteBlock: (nodes, context) => nodes.flatMap((node) => splitParagraph(node, context)),
});

function writeDeletedCell(cell: PlacedCell, text: string, context: DocxContext): Xml {
  const paragraph = writeParagraph({ ...cell, lines: [] }, 'cell', NO_GAP, context);
  trackDeletedParagraphMark(paragraph, context);
  paragraph.children.push(trackDeletedText(text, createBareRun, context));
  return el('w:tc', {}, el('w:tcPr', {}, createWidth('w:tcW', cell.frame.width)), paragraph);
}

/** Writes a deleted row in the shape of a table's last. Its first cell has all the hidden words, and each other has one. */
function writeDeletedRow(table: PlacedTable, hiddenWords: string, context: DocxContext): Xml {
  const { cells, height } = table.rows.at(-1) as PlacedRow;
  const words = hiddenWords.split(' ');
  const deletedCells = cells.map((cell, index) => {
    const text = index === 0 ? hiddenWords : (words[index % HIDDEN_WORD_COUNT] as string);
    return writeDeletedCell(cell, text, context);
  });
  return el(
    'w:tr',
    {},
    el(
      'w:trPr',
      {},
      createSkippedColumns(cells, table),
      createExactRowHeight(height),
      trackChange('w:del', context),
    ),
    deletedCells,
  );
}

/** A row before the last must not split a merged cell or the header. */
function canInsertRowBeforeLast({ rows, columnWidths, headerRowCount }: PlacedTable): boolean {
  return rows.length > Math.max(1, headerRowCount) && rows.at(-1)?.cells.length === columnWidths.length;
}

const deletedRow: DocxFeature<PlacedTable> = {
  name: 'deleted-row',
  description: 'Before the last row stands one that is a tracked deletion (w:del in w:trPr).',
  scope: 'element',
  kind: 'table',
  layer: 'revisions',
  conditions: { fitsBlock: canInsertRowBeforeLast },
  truth: {
    amendElement: (_element, table) => [createHiddenElement(deletedRow.name, table, 'deletion', 'forbidden')],
  },
  docx: {
    writeBlock(table, context, writeInner) {
      const nodes = writeInner(table);
      const [tableNode] = findElements('w:tbl', nodes);
      tableNode?.children.splice(
        -1,
        0,
        writeDeletedRow(table, inventHiddenWords(deletedRow.name, table), context),
      );
      return nodes;
    },
  },
};

export const revisionFeatures: DocxFeature[] = [
  trackedInsertion,
  trackedDeletion,
  deletedField,
  deletedInsertion,
  midWordEdit,
  trackedMove,
  deletedParagraphMark,
  deletedRow,
];

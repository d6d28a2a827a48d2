// Paragraphs of text (ECMA-376 Part 1, 17.3.1), with their links and footnotes.

import { groupAdjacentRuns } from '../../base/group-runs.js';
import { type Child, el, flattenChildren, type Xml } from '../../base/xml.js';
import type { PlacedText } from '../../model/layout/blocks.js';
import { findShownBorder } from '../../model/layout/border.js';
import { hasColumns } from '../../model/layout/sections.js';
import type { PlacedNote, RunStyle } from '../../model/layout/text.js';
import { indentForLabel, type LabelledText } from '../shared/flowing/labels.js';
import { findPurpose, type ParagraphPurpose } from '../shared/flowing/named-styles.js';
import type { ParagraphPlacement } from '../shared/flowing/placement.js';
import { findContentsEntry, isLinkedByField, writeWithBookmarks } from '../shared/flowing/references.js';
import type { FlowRun } from '../shared/flowing/runs.js';
import { findTabStops } from '../shared/flowing/tab-stops.js';
import { escapeUri } from '../shared/uri.js';
import { writeCheckBox } from './check-box.js';
import type { DocxContext } from './context.js';
import {
  createFontSize,
  createIndentation,
  createNumberingProperties,
  createPaginationProperties,
  createParagraphBorders,
  createShading,
  createTabStop,
} from './formatting.js';
import { createBareRun, textElement, valueElement } from './nodes.js';
import { addContentsFieldMarks, createBookmarkMarks } from './references.js';
import { evenOutLinkProperties, writeNoteMark, writeTextRun } from './runs.js';
import { DEFAULT_STYLE_ID, formatStyleId, NOTE_MARK_STYLE_ID } from './styles.js';
import { toTwips } from './units.js';

/** Writes a note's text, for footnotes.xml. Its paragraph opens with the note's number and a space. */
function addFootnote(note: PlacedNote, context: DocxContext): void {
  // Word would otherwise spread the note's lines over the page's columns.
  const placement = { gap: 0, keepWhole: hasColumns(context.layout) };
  const paragraph = context.writeInPart('footnotes.xml', () =>
    writeParagraph(note, 'note', placement, context),
  );
  const number = el(
    'w:r',
    {},
    el('w:rPr', {}, valueElement('w:rStyle', NOTE_MARK_STYLE_ID)),
    el('w:footnoteRef'),
  );
  // The first child is the paragraph's properties.
  paragraph.children.splice(1, 0, number, createBareRun(textElement(' ')));
  context.footnotes.push(el('w:footnote', { 'w:id': note.number }, paragraph));
}

/** A field that shows nothing and has no text. It keeps LibreOffice from adding a gap between two scripts. */
function createEmptyField(): Xml {
  return el('w:fldSimple', { 'w:instr': 'SET gap ""' });
}

/** Returns a function that is given the runs of a paragraph in order, and says whether each starts at a seam. */
function createSeamFinder(): (run: FlowRun) => boolean {
  let previousSeam: RunStyle['seam'];
  return ({ runStyle: { seam } }) => {
    const startsAtSeam = seam !== undefined && seam !== previousSeam;
    previousSeam = seam;
    return startsAtSeam;
  };
}

function writeRun(run: FlowRun, baseStyle: RunStyle, context: DocxContext): Child {
  if (run.runStyle.code) context.namedStyles.inlineCodeFont ??= run.runStyle.font;
  if (run.runStyle.inline?.check !== undefined) return writeCheckBox(run, baseStyle, context);
  const note = run.runStyle.inline?.note;
  if (!note) return writeTextRun(run, baseStyle);
  addFootnote(note, context);
  return writeNoteMark(run, baseStyle, note);
}

function writeRunsAndLinks(
  allRuns: FlowRun[],
  baseStyle: RunStyle,
  startsAtSeam: (run: FlowRun) => boolean,
  context: DocxContext,
): Xml['children'] {
  const writeEach = (runs: FlowRun[]) =>
    runs.map((run) => [startsAtSeam(run) && createEmptyField(), writeRun(run, baseStyle, context)]);
  const groups = groupAdjacentRuns(allRuns, ({ runStyle }) => runStyle.inline?.link);
  const nodes = groups.map(({ key: address, runs }) => {
    if (!address || isLinkedByField(address, runs)) return writeEach(runs);
    const attributes = address.startsWith('#')
      ? { 'w:anchor': address.slice(1) }
      : { 'r:id': context.findOrAddLink(escapeUri(address)) };
    return el('w:hyperlink', attributes, writeEach(evenOutLinkProperties(runs, baseStyle)));
  });
  return flattenChildren(nodes);
}

/** In a cell of Word 2007's dialect, LibreOffice 7.4 gives a label the size of the last run, unless the paragraph's mark has one. */
function endsInOtherSize({ lines, paragraphStyle }: LabelledText): boolean {
  const lastLine = lines.at(-1);
  const lastRun = lastLine?.trailingSpace ?? lastLine?.runs.at(-1);
  return lastRun !== undefined && lastRun.runStyle.size !== paragraphStyle.runStyle.size;
}

/** A w:pPr with only what the paragraph's named style does not say. */
function createParagraphProperties(text: LabelledText, styleId: string, placement: ParagraphPlacement): Xml {
  const { paragraphStyle, label } = text;
  const tabStops = findTabStops(text);
  return el(
    'w:pPr',
    {},
    styleId !== DEFAULT_STYLE_ID && valueElement('w:pStyle', styleId),
    createPaginationProperties(placement),
    label && createNumberingProperties(label.series.id, label.level),
    paragraphStyle.border && createParagraphBorders(findShownBorder(paragraphStyle.border, paragraphStyle)),
    paragraphStyle.fill && createShading(paragraphStyle.fill),
    tabStops &&
      el(
        'w:tabs',
        {},
        tabStops.map(({ align, position, leader }) => createTabStop(align, position, leader)),
      ),
    paragraphStyle.isRightToLeft && el('w:bidi'),
    placement.gap !== paragraphStyle.spaceAfter && el('w:spacing', { 'w:after': toTwips(placement.gap) }),
    // A list's own indents would take the place of the style's, so a labelled paragraph repeats those.
    label && createIndentation(indentForLabel(text)),
    label && endsInOtherSize(text) && el('w:rPr', {}, createFontSize(paragraphStyle.runStyle.size)),
  );
}

export function writeParagraph(
  text: LabelledText,
  purpose: ParagraphPurpose,
  placement: ParagraphPlacement,
  context: DocxContext,
): Xml {
  const { paragraphStyle, label } = text;
  const styleId = formatStyleId(context.namedStyles.findOrAdd(purpose, paragraphStyle));
  if (label) context.listSeries.add(label.series);
  const properties = createParagraphProperties(text, styleId, placement);
  const startsAtSeam = createSeamFinder();
  const writeRuns = (someRuns: FlowRun[]) =>
    context.runHooks.write(someRuns, text, (runs) =>
      writeRunsAndLinks(runs, paragraphStyle.runStyle, startsAtSeam, context),
    );
  const content = writeWithBookmarks(text, writeRuns, (bookmark) => createBookmarkMarks(bookmark, context));
  const labelGap =
    label && context.seriesWithSpaceInText.has(label.series) && createBareRun(textElement(' '));
  return el('w:p', {}, properties.children.length > 0 && properties, labelGap, content);
}

export function writeText(block: PlacedText, context: DocxContext): Xml {
  const paragraph = writeParagraph(block, findPurpose(block), block, context);
  const entry = findContentsEntry(block, context.layout);
  if (entry) addContentsFieldMarks(paragraph, entry);
  return paragraph;
}

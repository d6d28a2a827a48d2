// Lists the elements of the truth: each block with its notes, and then what stands on the pages outside the text.

import type { Element } from '../../model/document.js';
import type { ChosenFeatures } from '../../model/feature.js';
import { lineariseFormula } from '../../model/formula.js';
import type { PlacedBlock, PlacedEquation, PlacedText } from '../../model/layout/blocks.js';
import type { HeadPicture, Layout } from '../../model/layout/layout.js';
import { listRunningHeads, RUNNING_HEAD_KINDS } from '../../model/layout/sections.js';
import { groupMergedRows, isLayoutTable } from '../../model/layout/table.js';
import type { Line, PlacedNote } from '../../model/layout/text.js';
import type { TruthElement, TruthSpan } from '../../model/truth.js';
import { type ElementWithBlock, removeLines } from './amend.js';
import { describeChartBlock } from './chart.js';
import { extendAreaForFormulas } from './formulas.js';
import { describePicture } from './picture.js';
import { findInexactArea, type TruthPrecision } from './precision.js';
import { type CellBlocksDescriber, describeTable } from './table.js';
import { describeText, type ElementContent, frameToRegion } from './text.js';
import { describeWriting } from './writing.js';

/** Each element is made only when it is asked for. The order of its keys is their order in the truth's file. */
export function* describeElements(
  layout: Layout,
  features: ChosenFeatures,
  precision: TruthPrecision,
): Generator<ElementWithBlock> {
  const addWriting = (element: TruthElement, source?: PlacedBlock | PlacedNote) =>
    layout.writing ? Object.assign(element, describeWriting(element.text, source, layout.writing)) : element;
  let elementCount = 0;
  let listId: string | undefined;
  for (const block of layout.blocks) {
    listId = findListId(block.element, block.id, listId);
    yield { element: addWriting(describeBlock(block, listId, features, precision), block), block };
    elementCount++;
    if (block.kind !== 'text') continue;
    for (const note of block.notes) {
      yield { element: addWriting(describeNote(note, precision), note) };
      elementCount++;
    }
  }
  for (const { kind, role, content } of describePageFurniture(layout, precision)) {
    const id = `e${++elementCount}`;
    yield {
      element: addWriting({ id, kind, role, features: [], expect: 'optional', ordered: false, ...content }),
    };
  }
}

/** A list is identified by the id of its first item. The result is `undefined` for an element that is not an item. */
function findListId(element: Element, id: string, previousListId: string | undefined): string | undefined {
  if (element.kind !== 'item') return undefined;
  const startsNewList = element.level === 1 && typeof element.start === 'number';
  return startsNewList ? id : (previousListId ?? id);
}

function describeBlock(
  block: PlacedBlock,
  listId: string | undefined,
  features: ChosenFeatures,
  precision: TruthPrecision,
): TruthElement {
  const { id, element, frame } = block;
  const blockFeatures = features.forBlock(block);
  const head: Omit<TruthElement, keyof ElementContent> = {
    id,
    kind: element.kind,
    role: element.role,
    // A document feature that chooses its own elements is added later, by `applyFeaturesToTruth`.
    features: blockFeatures
      .filter((feature) => feature.scope === 'element' || !feature.truth?.isRecordedOn)
      .map(({ name }) => name),
    expect: 'required',
  };
  if (frame && blockFeatures.some(({ truth }) => truth?.onlyFrameIsExact)) {
    head.geometry = 'frame';
    head.frame = frameToRegion(frame);
  }
  if (listId) head.list = listId;
  if ('level' in element) head.level = element.level;
  if ('inItem' in element) head.inItem = element.inItem;
  if (element.kind === 'code' && element.language) head.codeLanguage = element.language;
  if ('entry' in element) head.level = element.entry?.level;
  return Object.assign(head, describeBlockContent(block, precision));
}

function describeBlockContent(
  block: PlacedBlock,
  precision: TruthPrecision,
): ElementContent & Partial<TruthElement> {
  switch (block.kind) {
    case 'text':
      if (block.element.kind === 'rule') return describeRule(block);
      return describeText(block.lines, precision);
    case 'sidebar':
      return { ordered: false, ...describeText(block.lines, precision) };
    case 'equation':
      return {
        // Tools write a formula in many notations, so its plain text is not asked of them.
        expect: 'optional',
        geometry: 'frame',
        frame: frameToRegion(block.frame),
        latex: block.element.latex,
        ...describeEquation(block),
      };
    case 'table':
      return {
        layout: isLayoutTable(block) || undefined,
        ...describeTable(groupMergedRows(block.rows), block, precision, createCellBlocksDescriber(precision)),
      };
    case 'chart':
      return describeChartBlock(block, precision);
    case 'image':
      return {
        frame: frameToRegion(block.frame),
        picture: describePicture(block.element),
        text: '',
        lines: [],
      };
  }
}

const NO_FEATURES: ChosenFeatures = { forBlock: () => [], used: [] };

function createCellBlocksDescriber(precision: TruthPrecision): CellBlocksDescriber {
  return (blocks) => {
    let listId: string | undefined;
    return blocks.map((block) => {
      listId = findListId(block.element, block.id, listId);
      const {
        features: _features,
        expect: _expect,
        spans: _spans,
        ...description
      } = describeBlock(block, listId, NO_FEATURES, precision);
      return description;
    });
  };
}

/** The frame of a rule is that of its ink. */
function describeRule({
  lines,
  paragraphStyle: { border },
}: PlacedText): ElementContent & Partial<TruthElement> {
  const [line] = lines as [Line];
  const frame = frameToRegion({ ...line, top: line.top + line.height, height: border?.width ?? 0 });
  return { frame, text: '', lines: [] };
}

/** An equation is one line, whose box encloses the formula and its number. */
function describeEquation({ formula, number, numberBelow, frame, ink }: PlacedEquation): ElementContent {
  const region = frameToRegion({
    page: frame.page,
    left: frame.left + ink.left,
    top: frame.top + ink.top,
    width: ink.width,
    height: numberBelow ? frame.height - ink.top : ink.height,
  });
  const formulaText = lineariseFormula(formula);
  const label = number?.map((fragment) => fragment.text).join('');
  if (!label) return { text: formulaText, lines: [{ text: formulaText, ...region }] };
  const text = `${formulaText} ${label}`;
  const labelSpan: TruthSpan = {
    start: formulaText.length + 1,
    end: text.length,
    expect: 'optional',
    features: [],
    role: 'label',
  };
  return { text, spans: [labelSpan], lines: [{ text, ...region }] };
}

function describeNote(note: PlacedNote, precision: TruthPrecision): TruthElement {
  const element: TruthElement = {
    id: note.id,
    kind: 'note',
    role: 'footnote',
    features: [],
    expect: 'required',
    ordered: false,
    ...describeText(note.lines, precision),
  };
  const area = findInexactArea(note, precision);
  if (!area) return element;
  return {
    ...removeLines(element),
    geometry: 'area',
    frame: frameToRegion(extendAreaForFormulas(area, note.lines)),
  };
}

interface PageFurniture {
  kind: string;
  role: string;
  content: ElementContent & Pick<TruthElement, 'frame' | 'picture'>;
}

/** Describes what stands on a page again, or has no one place in the text: repeated header rows, running heads, watermarks and margin stamps. */
function describePageFurniture(
  { blocks, sections, watermarks, marginStamps }: Layout,
  precision: TruthPrecision,
): PageFurniture[] {
  const furniture: PageFurniture[] = [];
  const addText = (kind: string, role: string, lines: readonly Line[]) =>
    furniture.push({ kind, role, content: describeText(lines, precision) });
  for (const block of blocks) {
    if (block.kind !== 'table') continue;
    for (const { rows } of block.repeats)
      furniture.push({
        kind: 'repeated-rows',
        role: 'table-header',
        content: describeTable([rows], block, precision, createCellBlocksDescriber(precision)),
      });
  }
  for (const kind of RUNNING_HEAD_KINDS) {
    for (const { texts, picture } of listRunningHeads(kind, { sections })) {
      for (const { lines } of texts) addText('running-head', kind, lines);
      if (picture) furniture.push(...describeHeadPicture(kind, picture));
    }
  }
  for (const line of watermarks) addText('watermark', 'watermark', [line]);
  for (const line of marginStamps) addText('margin-stamp', 'margin-stamp', [line]);
  return furniture;
}

function describeHeadPicture(role: string, { element, frame, pages }: HeadPicture): PageFurniture[] {
  const picture = describePicture(element);
  return pages.map((page) => ({
    kind: 'image',
    role,
    content: { frame: frameToRegion({ ...frame, page }), picture, text: '', lines: [] },
  }));
}

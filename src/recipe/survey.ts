// Sorts the parts of a model's file by what they are, for the checks that its schema cannot make.
import { DEFAULT_ROLES, type Element } from '../model/document.js';
import { listOptions, type Part } from './part.js';

/** A block that makes an element. */
export interface SurveyedElement {
  block: Part;
  kind: Element['kind'];
  /** The level of a list's items. A heading or a single item has the key `level`. */
  depth?: number;
}

export interface Survey {
  root: Part;
  /** All that stands where text does: scalars, lists of runs, and forms such as `{text: …}`. */
  texts: Part[];
  elements: SurveyedElement[];
  tables: Part[];
  /** Cells that are written as `{cell: …}` or `{table: …}`. */
  cells: Part[];
  /** Each variable of each `let`. */
  bindings: Part[];
  /** Each variable of each `when`. */
  conditions: Part[];
}

const KINDS = Object.keys(DEFAULT_ROLES) as Element['kind'][];
const TEXT_KINDS = ['paragraph', 'heading', 'item', 'sidebar'];
const TEXTS_OF_FORMS = ['text', 'note', 'key', 'value', 'link', 'group', 'date', 'separator'];

export function surveyModel(root: Part): Survey {
  const survey: Survey = {
    root,
    texts: [],
    elements: [],
    tables: [],
    cells: [],
    bindings: [],
    conditions: [],
  };

  function visitText(text: Part): void {
    if (!text.exists) return;
    survey.texts.push(text);
    if (text.text !== undefined) return;
    const inner = [
      ...text.items,
      ...listOptions(text),
      ...TEXTS_OF_FORMS.map((key) => text.get(key)),
      ...text.get('say').entries.flatMap(({ items }) => items),
      ...text.get('inserts').items.map((insert) => insert.get('text')),
    ];
    inner.forEach(visitText);
  }

  function visitVariables(owner: Part): void {
    for (const condition of owner.get('when').entries) survey.conditions.push(condition);
    for (const binding of owner.get('let').entries) {
      survey.bindings.push(binding);
      visitText(binding);
    }
  }

  function visitTable(table: Part): void {
    if (!table.exists) return;
    survey.tables.push(table);
    for (const row of table.get('rows').items) {
      visitVariables(row);
      for (const cell of (row.has('row') ? row.get('row') : row).items) {
        if (!cell.has('cell') && !cell.has('table')) visitText(cell);
        else {
          survey.cells.push(cell);
          visitText(cell.get('cell'));
          visitTable(cell.get('table'));
        }
      }
    }
  }

  function visitBlock(block: Part, depth = 1): void {
    visitVariables(block);
    const kind = block.has('fields') ? 'table' : KINDS.find((each) => block.has(each));
    if (kind) survey.elements.push({ block, kind });
    if (block.has('list')) survey.elements.push({ block, kind: 'item', depth });
    for (const key of [...TEXT_KINDS, 'suffix']) visitText(block.get(key));
    for (const entry of block.get('list').items) {
      if (entry.has('list')) visitBlock(entry, depth + 1);
      else visitText(entry);
    }
    for (const field of block.get('fields').items) {
      visitVariables(field);
      visitText(field);
    }
    const fill = block.get('fill');
    for (const owner of [block, fill]) visitTable(owner.get('table'));
    for (const blocks of [block.get('body'), block.get('choose'), block.get('shuffle'), fill.get('opening')])
      for (const inner of blocks.items) visitBlock(inner);
  }

  visitVariables(root);
  [root.get('header'), root.get('footer'), root.get('page').get('watermark')].forEach(visitText);
  for (const block of root.get('body').items) visitBlock(block);
  return survey;
}

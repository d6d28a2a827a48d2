// A model's blocks → elements.
import { DEFAULT_ROLES, type Element, type Image, type Picture, type Table } from '../model/document.js';
import { errorAt } from '../model/errors.js';
import type { Block, ElementBlock, TableModel, TextValue } from '../model/model.js';
import { FLAG, LEVEL, PICTURE, REPEATS, ROLE, STYLE, TEXT } from '../model/slots.js';
import { countWords, plainText } from '../model/text.js';
import type { Values } from '../model/value.js';
import type { Author, Register } from './author.js';
import { chooseAt, type Dice } from './dice.js';
import { drawShape, generateTable } from './table.js';
import type { Tally } from './tally.js';

/** Carries out `repeat`, `choose` and `shuffle`. No text is made yet, so a runaway model is refused at once. */
export function flatten(blocks: readonly Block[], dice: Dice, tally: Tally, into: ElementBlock[] = []) {
  for (const block of blocks) {
    if ('repeat' in block) {
      for (let left = dice.draw(REPEATS, block.repeat); left > 0; left--) {
        const before = into.length;
        flatten(block.body, dice, tally, into);
        // A turn that yields nothing still counts, or nested empty repeats could run for ever.
        if (into.length === before) tally.add('blocks', 1, block);
      }
    } else if ('choose' in block) {
      const { option } = chooseAt({ choice: block.choose, weights: block.weights }, dice.random.next());
      flatten([option as Block], dice, tally, into);
    } else if ('shuffle' in block) {
      flatten(dice.random.shuffled(block.shuffle), dice, tally, into);
    } else {
      tally.add('blocks', 1, block);
      into.push(block);
    }
  }
  return into;
}

export function drawImage(dice: Dice, model: Values<Picture> = {}): Image {
  const defaults: Required<Values<Picture>> = {
    motif: { choice: ['bars', 'lines', 'pie', 'landscape'] },
    width: { range: [220, 380] },
    height: { range: [120, 200] },
    seed: { range: [0, 999_999_999] },
  };
  return { kind: 'image', role: DEFAULT_ROLES.image, ...dice.drawAll(PICTURE, { ...defaults, ...model }) };
}

export function elementOf(block: ElementBlock, author: Author, tally: Tally): Element {
  const { dice } = author;
  const text = (value: TextValue, register: Register) => {
    let generated = 0;
    const made = author.text(value, register, (words) => {
      generated += words;
      tally.add('words', words, block);
    });
    const plain = plainText(made);
    tally.add('characters', plain.length, block);
    tally.add('words', countWords(plain) - generated, block);
    return made;
  };
  const filled = (value: TextValue, register: Register) => {
    const made = text(value, register);
    if (made.length === 0)
      throw errorAt(block, 'this block has no text (text that starts with # needs quotes)');
    return made;
  };
  const table = (model: TableModel): Table => {
    tally.add('tables', 1, block);
    if (!Array.isArray(model.rows)) {
      const shape = drawShape(dice, model);
      tally.add('cells', shape.rows * shape.columns, block);
      return generateTable(dice, shape);
    }
    tally.add('cells', model.rows.flat().length, block);
    const rows = model.rows.map((row) => row.map((cell) => text(cell, 'title')));
    const header = dice.draw(FLAG, model.header ?? rows.length > 1);
    return { kind: 'table', role: DEFAULT_ROLES.table, header, rows };
  };
  const content = (): Element => {
    if ('paragraph' in block) {
      return { kind: 'paragraph', role: DEFAULT_ROLES.paragraph, text: filled(block.paragraph, 'prose') };
    }
    if ('heading' in block) {
      const level = dice.draw(LEVEL, block.level ?? 1);
      return { kind: 'heading', role: DEFAULT_ROLES.heading, level, text: filled(block.heading, 'title') };
    }
    if ('table' in block) return table(block.table);
    tally.add('images', 1, block);
    return drawImage(dice, block.image);
  };

  const element = content();
  element.origin = block;
  if (block.role !== undefined) element.role = dice.draw(ROLE, block.role);
  if (block.style) element.style = dice.drawAll(STYLE, block.style);
  if ('encoding' in block && block.encoding !== undefined) element.encoding = dice.draw(TEXT, block.encoding);
  return element;
}

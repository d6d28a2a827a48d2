// A model: a Document in which any literal may be drawn, and blocks may repeat or be chosen.
import { z } from 'zod';
import type { PageSetup, Picture, RunStyle, Style } from './document.js';
import { LIMITS } from './limits.js';
import { expected, formatVersion, identifier, list, mapping, named, oneOf, typed } from './schema.js';
import * as slots from './slots.js';
import {
  ALL_ZERO,
  type Choice,
  type FakerCall,
  type NumberDistribution,
  someWeight,
  type Value,
  type Values,
  value,
  valueForms,
  valueShape,
  weight,
} from './value.js';

export const MODEL_FORMAT = 1;

/** Generated text: sentences in a paragraph, a phrase in a heading or a cell. */
export interface Generated {
  words: Value<number>;
  emphasis?: Values<slots.Emphasis>;
}

export type TextValue =
  | string
  | TextValue[]
  | Generated
  | ({ text: TextValue } & Values<RunStyle>)
  | { constant: TextValue }
  | Choice<TextValue>
  | NumberDistribution
  | FakerCall;

export interface TableModel {
  /** The cells, or how many rows to generate. */
  rows?: TextValue[][] | Value<number>;
  columns?: Value<number>;
  header?: Value<boolean>;
}

/** Generated sections that bring the whole document to its sizes. */
export interface Fill extends Values<slots.Sizes> {
  correlation?: Values<slots.Correlation>;
  /** Blocks that come first, where the document is large enough for them. */
  opening?: Block[];
  paragraphWords?: Value<number>;
  headingWords?: Value<number>;
  emphasis?: Values<slots.Emphasis>;
  table?: TableModel;
  image?: Values<Picture>;
}

interface Styled {
  role?: Value<string>;
  style?: Values<Style>;
}

interface Encoded extends Styled {
  encoding?: Value<string>;
}

export type ElementBlock =
  | ({ paragraph: TextValue } & Encoded)
  | ({ heading: TextValue; level?: Value<number> } & Styled)
  | ({ table: TableModel } & Encoded)
  | ({ image: Values<Picture> } & Styled);

export type Block =
  | ElementBlock
  | { repeat: Value<number>; body: Block[] }
  | { choose: Block[]; weights?: number[] }
  | { shuffle: Block[] };

export interface Model {
  format: typeof MODEL_FORMAT;
  name: string;
  description?: string;
  /** Set in a Variant: the platform that `render` writes unless told otherwise. */
  platform?: string;
  language?: Value<string>;
  page?: Values<PageSetup>;
  style?: Values<Style>;
  styles?: Record<string, Values<Style>>;
  body: (Block | { fill: Fill })[];
}

/** The kinds of element that have more than one encoding. */
export type Encodable = 'paragraph' | 'table';

/** The names that the registries of platforms and features allow in a user's file. */
export interface Vocabulary {
  platforms: readonly string[];
  encodings: Record<Encodable, readonly string[]>;
}

const emphasis = mapping(valueShape(slots.EMPHASIS)).optional();
const style = mapping(valueShape(slots.STYLE));
const picture = mapping(valueShape(slots.PICTURE));

const innerText = z.lazy(() => text);
const text: z.ZodType<TextValue> = oneOf('text', {
  scalar: typed,
  list: list(innerText, 'runs'),
  keyed: {
    words: mapping({ words: value(slots.WORDS), emphasis }),
    text: mapping({ text: innerText, ...valueShape(slots.RUN_STYLE) }),
    ...valueForms(slots.TEXT, innerText),
  },
});

/** Named distributions. Each is checked where a model uses it, since only that key says what it may hold. */
export const distributions = z.record(identifier, z.unknown(), expected('names and distributions'));

const row = list(text, 'cells').max(LIMITS.columns, `a table has at most ${LIMITS.columns} columns`);

const cells = list(row, 'rows').superRefine((rows, context) => {
  const width = rows[0]?.length;
  const odd = rows.findIndex((each) => each.length !== width);
  if (odd < 0) return;
  const message = `this row has ${rows[odd]?.length} cells and the first has ${width}. Write "" for an empty cell, and quote text that holds a comma.`;
  context.addIssue({ code: 'custom', path: [odd], message });
});

const rowCount = value(slots.ROWS);

const table = mapping({
  rows: oneOf<TableModel['rows']>('rows', { scalar: rowCount, list: cells, mapping: rowCount }).optional(),
  columns: value(slots.COLUMNS).optional(),
  header: value(slots.FLAG).optional(),
}).refine(({ rows, columns }) => columns === undefined || !Array.isArray(rows), {
  path: ['columns'],
  error: '"columns" is for generated tables; this one lists its cells',
});

export function modelSchema(vocabulary: Vocabulary) {
  const styled = { role: value(slots.ROLE).optional(), style: style.optional() };
  const encoding = (kind: Encodable) =>
    value({ literal: named(`${kind} encoding`, vocabulary.encodings[kind]) }).optional();
  const blocks: z.ZodType<Block[]> = z.lazy(() => list(block, 'blocks'));
  const keyed = {
    paragraph: mapping({ paragraph: text, ...styled, encoding: encoding('paragraph') }),
    heading: mapping({ heading: text, level: value(slots.LEVEL).optional(), ...styled }),
    table: mapping({ table, ...styled, encoding: encoding('table') }),
    image: mapping({ image: picture, ...styled }),
    repeat: mapping({ repeat: value(slots.REPEATS), body: blocks }),
    choose: mapping({
      choose: blocks,
      weights: list(weight, 'weights').refine(someWeight, ALL_ZERO).optional(),
    }).refine(({ choose, weights }) => !weights || weights.length === choose.length, {
      path: ['weights'],
      error: '"weights" needs one number for each block under "choose"',
    }),
    shuffle: mapping({ shuffle: blocks }),
  };
  const what = 'a block such as "paragraph: Some text"';
  const block = oneOf<Block>(what, { keyed });
  const fill = mapping({
    ...valueShape(slots.SIZES),
    correlation: mapping(valueShape(slots.CORRELATION)).optional(),
    opening: blocks.optional(),
    paragraphWords: value(slots.WORDS).optional(),
    headingWords: value(slots.WORDS).optional(),
    emphasis,
    table: table.optional(),
    image: picture.optional(),
  });
  const topBlock = oneOf<Model['body'][number]>(what, { keyed: { ...keyed, fill: mapping({ fill }) } });
  return mapping({
    format: formatVersion(MODEL_FORMAT).default(MODEL_FORMAT),
    name: identifier.optional(),
    description: typed.optional(),
    platform: named('platform', vocabulary.platforms).optional(),
    distributions: distributions.optional(),
    language: value(slots.LANGUAGE).optional(),
    page: mapping(valueShape(slots.PAGE)).optional(),
    style: style.optional(),
    styles: z.record(identifier, style, expected('names and styles')).optional(),
    body: list(topBlock, 'blocks').superRefine((body, context) => {
      const [, second] = body.flatMap((each, index) => ('fill' in each ? [index] : []));
      if (second === undefined) return;
      context.addIssue({ code: 'custom', path: [second], message: 'a model has at most one "fill"' });
    }),
  });
}

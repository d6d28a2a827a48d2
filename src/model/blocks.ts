// The blocks of a model's body. A block gives one element, or repeats, chooses or generates others.

import { z } from 'zod';
import { checkCellBlocks } from './cell-blocks.js';
import { type ChartModel, createChartSchema } from './chart-model.js';
import type { ElementSettings, PictureSettings, Style } from './document.js';
import {
  type ElementKind,
  type ElementSettingSpec,
  listElementSettings,
  OUTLINE_LEVEL,
  STYLE_SETTINGS,
} from './document-settings.js';
import {
  createDrawableForms,
  createDrawableShape,
  type Drawable,
  type DrawableSettings,
  drawableSchema,
  useForm,
  weightListSchema,
} from './drawable.js';
import {
  CORRELATION_SETTINGS,
  type Emphasis,
  FIELD_ARRANGEMENT,
  FIELDS_ACROSS,
  type FieldArrangement,
  type FillShares,
  type FillSizes,
  REPEAT_COUNT,
  SHARE_SETTINGS,
  SIZE_SETTINGS,
  type SizeCorrelation,
  TERM_COUNT,
  WORD_COUNT,
} from './model-settings.js';
import { pictureSchema } from './pictures.js';
import { enumSchema, listSchema, objectSchema, stringSchema, unionSchema } from './schema.js';
import { createSectionForms, type SectionBlock } from './section-model.js';
import { ANY_TEXT, BOOLEAN, IDENTIFIER } from './setting.js';
import { createTableSchema, styleModelSchema, type TableModel } from './table-model.js';
import {
  bindingsSchema,
  conditionSchema,
  emphasisSchema,
  FIELD_SHAPE,
  type FieldModel,
  type TextModel,
  textModelSchema,
  type VariableBindings,
  type WhenCondition,
} from './text-model.js';
import type { Vocabulary } from './vocabulary.js';

interface StyledBlock {
  /** The element's meaning, such as `title` or `caption`. */
  role?: Drawable<string>;
  style?: DrawableSettings<Style>;
}

interface EncodableBlock extends StyledBlock {
  /** The name of a feature to write the element with, or a list of features to nest. */
  encoding?: Drawable<string> | string[];
}

/** A block that references can point at. */
interface TargetBlock extends EncodableBlock {
  id?: TextModel;
}

/** A table of contents, which lists the headings down to a level. */
export interface ContentsBlock extends Pick<StyledBlock, 'style'> {
  contents: { levels?: Drawable<number> };
}

/** The settings that stand beside the content of one kind of block, such as a heading's `level`. */
export type BlockSettings<Kind extends ElementKind> = DrawableSettings<ElementSettings<Kind>>;

/** Keys and their values, set out in a table. */
export interface FieldsBlock extends EncodableBlock, BlockSettings<'table'> {
  fields: (Omit<FieldModel, 'separator'> & { when?: WhenCondition })[];
  arrange?: Drawable<FieldArrangement>;
  /** How many fields stand side by side. */
  across?: Drawable<number>;
  /** What follows each key, such as a colon. */
  suffix?: Drawable<string>;
  keyStyle?: DrawableSettings<Style>;
  valueStyle?: DrawableSettings<Style>;
}

/** LaTeX, or the number of terms of a formula to generate. */
export type EquationModel = Drawable<string> | { terms: Drawable<number> };

/** A block that gives exactly one element. */
export type SingleElementBlock =
  | ({ paragraph: TextModel } & BlockSettings<'paragraph'> & TargetBlock)
  | ({ heading: TextModel } & BlockSettings<'heading'> & TargetBlock)
  | ({ item: TextModel } & BlockSettings<'item'> & TargetBlock)
  | ({ quote: TextModel } & BlockSettings<'paragraph'> & TargetBlock)
  | ({ code: TextModel } & BlockSettings<'code'> & EncodableBlock)
  | ({ rule: Record<string, never> } & BlockSettings<'rule'> & StyledBlock)
  | ({ sidebar: TextModel } & BlockSettings<'sidebar'> & EncodableBlock)
  | ({ equation: EquationModel } & BlockSettings<'equation'> & TargetBlock)
  | ({ table: TableModel<ResolvedBlock> } & BlockSettings<'table'> & EncodableBlock)
  | FieldsBlock
  | ({ chart: ChartModel } & BlockSettings<'chart'> & EncodableBlock)
  | ({ image: DrawableSettings<PictureSettings> } & BlockSettings<'image'> & StyledBlock);

/** A whole list in one block. Each text gives an item, and a list inside it is one level deeper. */
export interface ListBlock extends EncodableBlock {
  list: (TextModel | ListBlock)[];
  when?: WhenCondition;
}

/** Blocks that come once, or `repeat` times. */
export interface GroupBlock {
  repeat?: Drawable<number>;
  body: ResolvedBlock[];
}

/** A block that may stand at any depth. The public `Block` in input.ts is what a user writes for one. */
export type ResolvedBlock = { when?: WhenCondition } & (
  | SingleElementBlock
  | ListBlock
  | ContentsBlock
  | SectionBlock
  | { let: VariableBindings }
  | GroupBlock
  | { choose: ResolvedBlock[]; weights?: number[]; unique?: boolean }
  | { shuffle: ResolvedBlock[] }
);

/** Generated sections that bring the whole document to its sizes. */
export interface FillModel extends DrawableSettings<FillSizes>, DrawableSettings<FillShares> {
  correlation?: DrawableSettings<SizeCorrelation>;
  /** Blocks that come first, where the document is large enough for them. */
  opening?: ResolvedBlock[];
  paragraphWords?: Drawable<number>;
  headingWords?: Drawable<number>;
  emphasis?: DrawableSettings<Emphasis>;
  table?: TableModel;
  image?: DrawableSettings<PictureSettings>;
}

export interface FillBlock {
  fill: FillModel;
}

/** A block that stands directly in a model's body, which may also have one `fill`. */
export type TopLevelBlock = ResolvedBlock | FillBlock;

const BLOCK_DESCRIPTION = 'a block such as "paragraph: Some text"';

const equationSchema = unionSchema<EquationModel>('LaTeX, or {terms: 2}', {
  scalar: stringSchema,
  keyed: {
    terms: objectSchema({ terms: drawableSchema(TERM_COUNT) }),
    ...createDrawableForms(ANY_TEXT, drawableSchema(ANY_TEXT)),
  },
});

/** Kinds of element that share a setting share its schema, so that the JSON Schema states it once. */
const schemasBySetting = new Map<ElementSettingSpec, z.ZodType>();

function createSettingsShape(kind: ElementKind): z.ZodRawShape {
  const shape: Record<string, z.ZodType> = {};
  for (const [key, setting] of listElementSettings(kind)) {
    const schema = schemasBySetting.get(setting) ?? drawableSchema(setting.spec).optional();
    schemasBySetting.set(setting, schema);
    shape[key] = schema;
  }
  return shape;
}

/** A `table` block and a `fill` share one schema, so that the JSON Schema states it once. */
const tableSchemas = new WeakMap<z.ZodType, z.ZodType<TableModel<ResolvedBlock>>>();

function getTableSchema(nestedBlocks: z.ZodType<ResolvedBlock[]>): z.ZodType<TableModel<ResolvedBlock>> {
  const schema =
    tableSchemas.get(nestedBlocks) ?? createTableSchema(nestedBlocks.superRefine(checkCellBlocks));
  tableSchemas.set(nestedBlocks, schema);
  return schema;
}

function createEncodingSchema({ encodings }: Vocabulary) {
  const { document: _, ...elementEncodings } = encodings;
  const name = enumSchema('encoding', [...new Set(Object.values(elementEncodings).flat())]);
  const drawableName = drawableSchema({ literal: name });
  return unionSchema<EncodableBlock['encoding']>('an encoding', {
    scalar: drawableName,
    mapping: drawableName,
    list: listSchema(name, 'encodings'),
  });
}

function adviseOnStyleKey(key: string): string | undefined {
  return Object.hasOwn(STYLE_SETTINGS, key) ? `It belongs in the block's "style".` : undefined;
}

/** The roles that are often taken for kinds of block. */
const PARAGRAPH_ROLES = ['title', 'subtitle', 'caption'];

function adviseOnRole(key: string): string | undefined {
  return PARAGRAPH_ROLES.includes(key) ? `Write a paragraph with "role: ${key}".` : undefined;
}

/** The schemas of the blocks that may stand at any depth, by the key that marks each. */
function createBlockForms(vocabulary: Vocabulary, nestedBlocks: z.ZodType<ResolvedBlock[]>) {
  const when = conditionSchema.optional();
  const styledShape = {
    role: drawableSchema(IDENTIFIER).optional(),
    style: styleModelSchema.optional(),
    when,
  };
  const encodableShape = { ...styledShape, encoding: createEncodingSchema(vocabulary).optional() };
  const targetShape = { ...encodableShape, id: textModelSchema.optional() };
  const createElementForm = (
    kind: ElementKind,
    content: z.ZodType,
    commonShape: z.ZodRawShape = encodableShape,
  ) =>
    objectSchema({ [kind]: content, ...createSettingsShape(kind), ...commonShape }, 'key', adviseOnStyleKey);

  const listEntry: z.ZodType<TextModel | ListBlock> = z.lazy(() =>
    unionSchema<TextModel | ListBlock>('text or a list', {
      scalar: textModelSchema,
      list: textModelSchema,
      keyed: { list: listBlock },
      mapping: textModelSchema,
    }),
  );
  const listBlock = objectSchema(
    { list: listSchema(listEntry, 'items'), ...encodableShape },
    'key',
    adviseOnStyleKey,
  );
  const groupBlock = objectSchema({
    repeat: drawableSchema(REPEAT_COUNT).optional(),
    body: nestedBlocks,
    when,
  });

  return {
    paragraph: createElementForm('paragraph', textModelSchema, targetShape),
    heading: createElementForm('heading', textModelSchema, targetShape),
    item: createElementForm('item', textModelSchema, targetShape),
    list: listBlock,
    quote: objectSchema({ quote: textModelSchema, ...createSettingsShape('paragraph'), ...targetShape }),
    code: createElementForm('code', textModelSchema),
    rule: createElementForm('rule', objectSchema({}), styledShape),
    sidebar: createElementForm('sidebar', textModelSchema),
    equation: createElementForm('equation', equationSchema, targetShape),
    table: createElementForm('table', getTableSchema(nestedBlocks)),
    fields: objectSchema({
      fields: listSchema(objectSchema({ ...FIELD_SHAPE, when }), 'fields'),
      arrange: drawableSchema(FIELD_ARRANGEMENT).optional(),
      across: drawableSchema(FIELDS_ACROSS).optional(),
      suffix: drawableSchema(ANY_TEXT).optional(),
      keyStyle: styleModelSchema.optional(),
      valueStyle: styleModelSchema.optional(),
      ...createSettingsShape('table'),
      ...encodableShape,
    }),
    image: createElementForm('image', pictureSchema, styledShape),
    contents: objectSchema({
      contents: objectSchema({ levels: drawableSchema(OUTLINE_LEVEL).optional() }),
      style: styledShape.style,
      when,
    }),
    chart: createElementForm('chart', z.lazy(createChartSchema)),
    let: objectSchema({ let: bindingsSchema, when }),
    repeat: groupBlock,
    body: groupBlock,
    choose: objectSchema({
      choose: nestedBlocks,
      when,
      weights: weightListSchema.optional(),
      unique: BOOLEAN.literal.optional(),
    }).refine(({ choose, weights }) => !weights || weights.length === choose.length, {
      path: ['weights'],
      error: '"weights" needs one number for each block under "choose"',
    }),
    shuffle: objectSchema({ shuffle: nestedBlocks, when }),
    ...createSectionForms(),
    use: useForm,
  };
}

function createFillSchema(nestedBlocks: z.ZodType<ResolvedBlock[]>) {
  return objectSchema({
    ...createDrawableShape(SIZE_SETTINGS),
    ...createDrawableShape(SHARE_SETTINGS),
    correlation: objectSchema(createDrawableShape(CORRELATION_SETTINGS)).optional(),
    opening: nestedBlocks.optional(),
    paragraphWords: drawableSchema(WORD_COUNT).optional(),
    headingWords: drawableSchema(WORD_COUNT).optional(),
    emphasis: emphasisSchema,
    table: getTableSchema(nestedBlocks).optional(),
    image: pictureSchema.optional(),
  });
}

function checkSingleFill(body: TopLevelBlock[], context: z.RefinementCtx): void {
  const firstIndex = body.findIndex((block) => 'fill' in block);
  const secondIndex = body.findIndex((block, index) => index > firstIndex && 'fill' in block);
  if (secondIndex >= 0)
    context.addIssue({ code: 'custom', path: [secondIndex], message: 'a model has at most one "fill"' });
}

export function createBodySchema(vocabulary: Vocabulary): z.ZodType<TopLevelBlock[]> {
  const nestedBlocks: z.ZodType<ResolvedBlock[]> = z.lazy(() => listSchema(nestedBlock, 'blocks'));
  const forms = createBlockForms(vocabulary, nestedBlocks);
  const nestedBlock = unionSchema<ResolvedBlock>(BLOCK_DESCRIPTION, { keyed: forms }, adviseOnRole);
  const topLevelBlock = unionSchema<TopLevelBlock>(
    BLOCK_DESCRIPTION,
    {
      keyed: {
        ...forms,
        fill: objectSchema({ fill: createFillSchema(nestedBlocks) }),
      },
    },
    adviseOnRole,
  );
  return listSchema(topLevelBlock, 'blocks').superRefine(checkSingleFill);
}

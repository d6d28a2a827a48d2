// The settings of a Document's page, styles, runs, cells and elements. Lengths are in points.
// A key that is added to a table here gets its type, its check in a model and in a Document, its random draw and its
// place in kept YAML from that one line. What is left is for the layout to act on it.

import { z } from 'zod';
import { LIMITS } from '../base/limits.js';
import { GENERIC_FONTS, type GenericFont } from './font-families.js';
import { NO_MARKER, parseMarker } from './marker.js';
import { numberSchema, reportExpected, stringSchema } from './schema.js';
import {
  ANY_TEXT,
  BOOLEAN,
  enumSetting,
  IDENTIFIER,
  integerSetting,
  numberSetting,
  type SettingSpec,
  type SettingTable,
  steppedSetting,
} from './setting.js';
import { pathSchema } from './user-files.js';

export { GENERIC_FONTS, type GenericFont };

const ALIGNMENTS = ['left', 'center', 'right', 'justify'] as const;
export type Alignment = (typeof ALIGNMENTS)[number];

/** The sets of lines that a table can be drawn with. */
const TABLE_RULES = ['grid', 'horizontal', 'booktabs', 'frame', 'none'] as const;
export type TableRules = (typeof TABLE_RULES)[number];

const VERTICAL_ALIGNMENTS = ['top', 'middle', 'bottom'] as const;
export type VerticalAlignment = (typeof VERTICAL_ALIGNMENTS)[number];

/** What a generated picture can show. */
export const MOTIFS = [
  'bars',
  'lines',
  'pie',
  'landscape',
  'scatter',
  'curves',
  'photo',
  'logo',
  'banner',
  'signature',
  'barcode',
  'qr',
  'drawing',
] as const;
export type Motif = (typeof MOTIFS)[number];

/** The width and the height of each paper size, in portrait. */
export const PAGE_SIZES = {
  A3: [841.9, 1190.55],
  A4: [595.3, 841.9],
  A5: [419.55, 595.3],
  Letter: [612, 792],
  Legal: [612, 1008],
} as const;

export const PAGE_SIDES = ['top', 'right', 'bottom', 'left'] as const;

export const FONT_SIZE_RANGE = { min: 5, max: 72 };

const NAMED_COLORS = new Map([
  ['black', '000000'],
  ['gray', '808080'],
  ['grey', '808080'],
  ['white', 'ffffff'],
  ['red', 'ff0000'],
  ['maroon', '800000'],
  ['green', '008000'],
  ['teal', '008080'],
  ['blue', '0000ff'],
  ['navy', '000080'],
  ['purple', '800080'],
  ['yellow', 'ffff00'],
  ['lime', '00ff00'],
  ['cyan', '00ffff'],
  ['magenta', 'ff00ff'],
  ['silver', 'c0c0c0'],
]);

function normaliseColor(input: string): string {
  const lowerCase = input.toLowerCase();
  // As in CSS, #1f3 is short for #11ff33.
  const inFull = lowerCase.replace(/^#([0-9a-f])([0-9a-f])([0-9a-f])$/, '$1$1$2$2$3$3');
  return NAMED_COLORS.get(lowerCase) ?? inFull.replace(/^#/, '');
}

const COLOR_ERROR = reportExpected('a colour such as navy, 1f3864 or "#1f3864" (a # needs the quotes)');

function createColorSchema(pattern: RegExp, error: typeof COLOR_ERROR) {
  return z
    .string(error)
    .overwrite(normaliseColor)
    .regex(pattern, error)
    .meta({ type: ['string', 'number'], pattern: undefined });
}

const COLOR: SettingSpec<string> = { literal: createColorSchema(/^[0-9a-f]{6}$/, COLOR_ERROR) };

/** The background that shows whatever lies behind it, and so cancels the colour of a weaker style. */
export const NO_BACKGROUND = 'none';

const BACKGROUND_ERROR = reportExpected(
  'a colour such as navy, 1f3864 or "#1f3864" (a # needs the quotes), or none',
);

const BACKGROUND: SettingSpec<string> = {
  literal: createColorSchema(/^([0-9a-f]{6}|none)$/, BACKGROUND_ERROR),
};

/** A region is written in capitals, as in BR, and a script with one capital, as in Latn. */
function capitaliseSubtag(subtag: string): string {
  const isRegion = subtag.length === 2;
  return subtag.replace(isRegion ? /.+/ : /^./, (letters) => letters.toUpperCase());
}

/** Gives a language tag its usual spelling. Case means nothing in a tag, and system locales have an underscore, as in pt_BR. */
export function normaliseLanguageTag(input: string): string {
  const [language = '', ...subtags] = input.toLowerCase().split(/[-_]/);
  return [language, ...subtags.map(capitaliseSubtag)].join('-');
}

export const LANGUAGE: SettingSpec<string> = {
  literal: z
    .string()
    .overwrite(normaliseLanguageTag)
    .regex(
      /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2})?$/,
      reportExpected('a language tag such as el, pt-BR or sr-Latn'),
    ),
};

const MARGIN = numberSetting(9, 288, 1);

const QUARTER_TURNS: SettingSpec<number> = {
  literal: numberSchema(0, 270, 1).refine(
    (degrees) => degrees % 90 === 0,
    reportExpected('0, 90, 180 or 270'),
  ),
};

const PAGE_MARK: SettingSpec<string> = {
  literal: stringSchema.refine((text) => text.length <= 60, reportExpected('text of up to 60 characters')),
};

export const PAGE_SETTINGS = {
  size: enumSetting('page size', Object.keys(PAGE_SIZES) as (keyof typeof PAGE_SIZES)[]),
  orientation: enumSetting('orientation', ['portrait', 'landscape']),
  /** Takes the place of the width of `size`. */
  width: integerSetting(118, 1584),
  /** Takes the place of the height of `size`. */
  height: integerSetting(118, 1584),
  /** The margin of each side that has none of its own. */
  margin: MARGIN,
  top: MARGIN,
  right: MARGIN,
  bottom: MARGIN,
  left: MARGIN,
  /** Whether the first page of the document or the section goes without the header. */
  titlePage: BOOLEAN,
  /** The degrees by which a viewer turns the page clockwise, in quarter turns. */
  rotate: QUARTER_TURNS,
  /** The degrees by which everything on the page leans, clockwise. */
  tilt: numberSetting(-5, 5, 0.01),
  /** Faint, slanted text over every page. */
  watermark: PAGE_MARK,
  /** Whether the watermark is repeated across the page, rather than shown once and large. */
  tiled: BOOLEAN,
  /** Small text that reads upwards in the left margin of every page. */
  marginStamp: PAGE_MARK,
} satisfies SettingTable;

/** How a run looks, apart from its font and size. A style has these settings too. */
export const RUN_LOOK_SETTINGS = {
  bold: BOOLEAN,
  italic: BOOLEAN,
  /** In a Document, six hexadecimal digits in lower case. */
  color: COLOR,
  underline: BOOLEAN,
  strike: BOOLEAN,
  smallCaps: BOOLEAN,
  /** The colour behind the characters. */
  highlight: COLOR,
} satisfies SettingTable;

const LINK: SettingSpec<string> = {
  literal: z
    .string()
    .regex(
      /^((https?:\/\/|mailto:)[^\s"<>\\^`{|}]+|#.+)$/,
      reportExpected('an address that starts with https://, http:// or mailto:, or "#" and an id'),
    ),
};

/** What a run is, apart from how it looks. The truth records these settings in its spans. */
export const INLINE_SETTINGS = {
  script: enumSetting('script', ['super', 'sub']),
  link: LINK,
  /** The run's meaning, such as `author` in a line of names. */
  role: IDENTIFIER,
  /** Words that tie the run to other runs: an author to an affiliation, or a key to a value. */
  group: ANY_TEXT,
  /** For a value, the kind of thing that it is. */
  entity: IDENTIFIER,
  /** Whether an extractor may leave the run out. */
  optional: BOOLEAN,
} satisfies SettingTable;

/** Well-known typefaces and generic families, by the font that is most like them. They are tried in this order. */
const SIMILAR_TYPEFACES: [font: GenericFont, typefaces: RegExp][] = [
  ['mono', /courier|cousine|consolas|menlo|monaco|mono|typewriter/i],
  ['condensed', /condensed|narrow/i],
  ['handwriting', /hand|script|cursive|caveat|comic/i],
  ['oldstyle', /garamond|crimson|palatino|caslon|minion/i],
  ['transitional', /georgia|cambria|baskerville|pt serif/i],
  ['slab', /slab|rockwell|bitter/i],
  ['display', /playfair|didot|bodoni/i],
  ['geometric', /poppins|futura|montserrat|gothic|avenir/i],
  ['grotesque', /roboto|franklin/i],
  ['humanist', /calibri|carlito|aptos|segoe|lato|candara/i],
  ['sans', /arial|arimo|helvetica|verdana|tahoma|sans/i],
  ['serif', /times|tinos|roman|serif/i],
];

function guessFont(typeface: string): GenericFont | undefined {
  return SIMILAR_TYPEFACES.find(([, typefaces]) => typefaces.test(typeface))?.[0];
}

const FONT_SETTINGS = {
  font: enumSetting('font', GENERIC_FONTS, guessFont),
  size: steppedSetting(FONT_SIZE_RANGE.min, FONT_SIZE_RANGE.max, 0.5),
} satisfies SettingTable;

/** All that decides how a run looks. */
export const RUN_FORMATTING_SETTINGS = {
  ...RUN_LOOK_SETTINGS,
  ...FONT_SETTINGS,
  /** Whether the run is source code, which has the style `inline-code`. */
  code: BOOLEAN,
} satisfies SettingTable;

/** The sets of sides that a border can be drawn on. */
const BORDERS = ['box', 'left', 'top', 'bottom', 'top-bottom', 'none'] as const;
export type BorderSides = (typeof BORDERS)[number];

const SPACING = numberSetting(0, 288, 1);

const MARKER: SettingSpec<string> = {
  literal: stringSchema.refine(
    (text) => text === NO_MARKER || parseMarker(text),
    reportExpected('a marker such as •, –, 1., (a), i), "[1]", 1.1, § 1, Article I or none'),
  ),
};

export const STYLE_SETTINGS = {
  ...FONT_SETTINGS,
  /** Multiplies the size that is inherited. */
  scale: numberSetting(0.25, 6, 0.01),
  align: enumSetting('alignment', ALIGNMENTS),
  ...RUN_LOOK_SETTINGS,
  /** A multiple of the size. */
  lineHeight: numberSetting(1, 3, 0.01),
  spaceBefore: SPACING,
  spaceAfter: SPACING,
  /** Takes the place of `spaceAfter` and `spaceBefore` where the next element has the same role. */
  spaceBetween: SPACING,
  indent: SPACING,
  indentRight: SPACING,
  /** The indent of the first line. Below zero, that line hangs out of `indent`. */
  firstIndent: numberSetting(-288, 288, 1),
  /** What stands before an item or a heading: a bullet, or the first label of a series, such as `1.` or `(a)`. */
  marker: MARKER,
  /** The background colour of text or of a cell. */
  fill: BACKGROUND,
  border: enumSetting('border', BORDERS),
  borderColor: COLOR,
  borderWidth: steppedSetting(0.25, 6, 0.25),
  keepWithNext: BOOLEAN,
  /** Whether an element runs across all the columns of its page. */
  span: BOOLEAN,
  /** Whether a word may be broken at a line's end. */
  hyphenate: BOOLEAN,
  /** The width of a space before a line is justified, in ems. With 0, it is that of the font's own space. */
  wordGap: numberSetting(0, 1, 0.01),
  /** The height of a paragraph's first letter, in lines. */
  dropCap: integerSetting(1, 3),
  /** The lines that a table is drawn with. */
  rules: enumSetting('kind of rules', TABLE_RULES),
  /** Whether a table's header stands again on each page. */
  repeatHeader: BOOLEAN,
  /** Where a table that is narrower than the text stands. */
  place: enumSetting('place', ['left', 'center', 'right']),
  /** The background colour of a table's header. */
  headerFill: BACKGROUND,
  /** The room at each side of a cell's text. */
  padding: integerSetting(0, 18),
  /** The room above and below the text of a table's cells. */
  paddingY: integerSetting(0, 36),
  /** Where a cell's content stands in a row that is higher than it. */
  verticalAlign: enumSetting('vertical alignment', VERTICAL_ALIGNMENTS),
  /** The colour of the text in a table's header. */
  headerColor: COLOR,
  /** The background colour of every second row below a table's header. */
  stripes: BACKGROUND,
  /** The colour of a table's lines. */
  ruleColor: COLOR,
  /** Whether a cell's text reads upwards. */
  sideways: BOOLEAN,
  /** Sets a cell's text in columns that are read downwards, from the right one to the left. It is their greatest length, in ems, or 0 for none. */
  vertical: integerSetting(0, 200),
  /** The share of the text width that a table or a sidebar takes. */
  width: numberSetting(0.1, 1, 0.01),
} satisfies SettingTable;

export const TABLE_ROW_COUNT = integerSetting(1, LIMITS.cells);
export const TABLE_COLUMN_COUNT = integerSetting(1, LIMITS.columns);

export const MAX_CELL_WORDS = 200;

/** The words in each cell of one column of a generated table. With 0, the column has figures. */
export const CELL_WORD_COUNT = integerSetting(0, MAX_CELL_WORDS);

export const CELL_SETTINGS = {
  rowSpan: TABLE_ROW_COUNT,
  columnSpan: TABLE_COLUMN_COUNT,
} satisfies SettingTable;

export const MAX_PICTURE_SIDE = 1200;

/** The shape of a user's file may make a side shorter than any that is drawn. */
const PICTURE_SIDE = {
  ...integerSetting(12, MAX_PICTURE_SIDE),
  literal: numberSchema(1, MAX_PICTURE_SIDE, 1),
};

const ALTERNATIVE_TEXT: SettingSpec<string> = {
  literal: stringSchema
    .overwrite((text) => text.trim().replace(/\s+/g, ' '))
    .refine((text) => text.length <= 1000 && !/[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/u.test(text), {
      error: 'expected text of up to 1,000 characters, with no control character',
    }),
};

export const PICTURE_SETTINGS = {
  motif: enumSetting('motif', MOTIFS),
  width: PICTURE_SIDE,
  height: PICTURE_SIDE,
  /** Decides the details of what is drawn. */
  seed: integerSetting(0, 999_999_999),
  /** The path of a PNG or a JPEG, which takes the place of a motif. */
  file: { literal: pathSchema },
  /** The alternative text. By default, it names what the picture shows. */
  alt: ALTERNATIVE_TEXT,
  /** The main colour of a logo, a banner or a chart, or the ink of a signature or a drawing. */
  color: COLOR,
  /** What a bar code or a QR code says. */
  value: ANY_TEXT,
} satisfies SettingTable;

export const PAGE_COLUMN_COUNT = integerSetting(1, 3);

/** The gap between two columns of a page. */
export const GUTTER = integerSetting(9, 72);

/** Where the next element starts. */
export const BREAK = enumSetting('break', ['page', 'column']);
export type BreakKind = 'page' | 'column';

/** The level of a heading, or how deeply an item is nested. */
export const OUTLINE_LEVEL = integerSetting(1, 6);

export const LIST_START: SettingSpec<number | 'continue'> = {
  literal: z.union(
    [numberSchema(1, 3000, 1), z.literal('continue')],
    reportExpected('a whole number from 1 to 3,000, or continue'),
  ),
  numeric: { min: 1, max: 3000, step: 1 },
};

/** A setting that only some kinds of element have. One that has a default is always present in a Document. */
export interface ElementSettingSpec {
  spec: SettingSpec<unknown>;
  default?: unknown;
}

const level = { spec: OUTLINE_LEVEL, default: 1 };

/** Indents an element to the text of the last list item that has this level. */
const inItem = { spec: OUTLINE_LEVEL };

const CODE_LANGUAGE: SettingSpec<string> = {
  literal: stringSchema.refine(
    (name) => /^[^\s`\p{C}]{1,40}$/u.test(name),
    reportExpected('the name of a programming language, such as python or c++'),
  ),
};

/** The kinds of element, each with the settings that stand beside its content, as in `{heading: Title, level: 2}`. */
export const ELEMENT_SETTINGS = {
  paragraph: {
    /** How deeply a quotation is nested. */
    level: { spec: OUTLINE_LEVEL },
    inItem,
  },
  heading: { level },
  item: {
    level,
    /** Starts a new list at this number, or takes up the last list again. */
    start: { spec: LIST_START },
  },
  sidebar: {},
  equation: { numbered: { spec: BOOLEAN, default: false } },
  table: {},
  image: {},
  chart: {},
  code: { language: { spec: CODE_LANGUAGE }, inItem },
  rule: { inItem },
} satisfies Record<string, Record<string, ElementSettingSpec>>;

export type ElementKind = keyof typeof ELEMENT_SETTINGS;

export const ELEMENT_KINDS = Object.keys(ELEMENT_SETTINGS) as ElementKind[];

export function listElementSettings(kind: ElementKind): [key: string, setting: ElementSettingSpec][] {
  return Object.entries<ElementSettingSpec>(ELEMENT_SETTINGS[kind]);
}

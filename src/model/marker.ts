// The bullets and numbers that stand before list items and headings.
// A style gives a marker as the first label of its series: "1.", "(a)", "[1]", "I.", "1.1", "§ 1", "[0001]", or a bullet.

export const NO_MARKER = 'none';

/** A way to write numbers, named by how it writes the number one. */
export type NumberFormat = '1' | 'a' | 'A' | 'i' | 'I';

interface NumberedMarker {
  /** What stands before the number, such as a bracket or a word and a space. */
  prefix: string;
  /** How many numbers of the levels above come first. The marker "1.1" has one. */
  parents: number;
  numeral: NumberFormat;
  /** What follows the number, such as a full stop. */
  suffix: string;
  /** The length to which zeros pad the number, if they do. */
  digits?: number;
  /** Whether the numbers of the levels above are in digits, however those levels write them: "Section 4.1" in "Article IV". */
  hasDecimalParents?: boolean;
}

export type Marker = { bullet: string } | NumberedMarker;

const BULLET = /^[•◦▪–*-]$/;

/** The text round a number has no digits, and no per cent sign, which stands for a number in a DOCX. */
const AFFIX = String.raw`(?:[^\p{N}\p{C}\s%]| (?! )){0,30}`;

/** Chinese, Japanese and Korean put a number among their letters, as in "第1条". */
const WORD_LETTER = String.raw`(?![\p{sc=Han}\p{sc=Hangul}])[\p{L}\p{M}]`;

/** The number is the last 1, a, A, i or I that is not part of a word. A lone letter and a full stop would be a parent. */
const NUMBERED_MARKER = new RegExp(
  String.raw`^(?! )(${AFFIX})(?<!${WORD_LETTER}|(?<!\p{L})\p{L}\.)((?:[1AI]\.)*)(0{0,5}1|[aAiI])(?!${WORD_LETTER})(${AFFIX})(?<! )$`,
  'u',
);

export function parseMarker(text: string): Marker | undefined {
  if (BULLET.test(text)) return { bullet: text };
  const match = NUMBERED_MARKER.exec(text);
  if (!match) return undefined;
  const [, prefix = '', parentNumbers = '', number = '', suffix = ''] = match;
  // Each parent takes two characters: its numeral and a full stop.
  const marker: NumberedMarker = {
    prefix,
    parents: parentNumbers.length / 2,
    numeral: number.at(-1) as NumberFormat,
    suffix,
  };
  if (number.length > 1) return parentNumbers ? undefined : { ...marker, digits: number.length };
  const isNamedClause = /[^([]/.test(prefix) && /^(1\.)+$/.test(parentNumbers);
  return isNamedClause ? { ...marker, hasDecimalParents: true } : marker;
}

const ROMAN_NUMERALS = Object.entries({
  M: 1000,
  CM: 900,
  D: 500,
  CD: 400,
  C: 100,
  XC: 90,
  L: 50,
  XL: 40,
  X: 10,
  IX: 9,
  V: 5,
  IV: 4,
  I: 1,
});

function formatRoman(number: number): string {
  let text = '';
  let remainder = number;
  for (const [letters, value] of ROMAN_NUMERALS) {
    for (; remainder >= value; remainder -= value) text += letters;
  }
  return text;
}

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** After Z come AA, BB and so on, as in Word. */
function formatAlphabetic(number: number): string {
  const letter = ALPHABET.charAt((number - 1) % ALPHABET.length);
  return letter.repeat(Math.ceil(number / ALPHABET.length));
}

export function formatListNumber(number: number, format: NumberFormat): string {
  switch (format) {
    case '1':
      return String(number);
    case 'A':
      return formatAlphabetic(number);
    case 'a':
      return formatAlphabetic(number).toLowerCase();
    case 'I':
      return formatRoman(number);
    case 'i':
      return formatRoman(number).toLowerCase();
  }
}

/** How one level of a list is labelled. */
export interface ListLevel {
  marker: Marker;
  /** The family that the label is set in. */
  font: string;
  /** For a heading's bullet, whose width moves the text after it. */
  emphasis?: LabelEmphasis;
  /** The level's first number. */
  start: number;
  /** Where an item's text starts. */
  indent: number;
  /** How far an item's label stands out to the left of its text. */
  hang: number;
}

export interface LabelEmphasis {
  bold: boolean;
  italic: boolean;
}

/** One list definition in a file. Each has counters of its own. */
export interface ListDefinition {
  id: number;
  kind: 'item' | 'heading';
  levels: (ListLevel | undefined)[];
  /** Whether files centre each label on its first-line indent. Renderers differ on any other alignment in right-to-left text. */
  centresLabels?: boolean;
}

/** The label of one item or heading, such as "2.1". */
export interface ListLabel {
  series: ListDefinition;
  level: number;
  text: string;
}

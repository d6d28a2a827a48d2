// The scripts that have fonts of their own, by their codes in ISO 15924. Latin, Greek and Cyrillic are not among them,
// since any of the ordinary fonts sets those. The code calls these "other scripts".

interface Script {
  /** Matches a character that only a font of this script can set. */
  character: RegExp;
  /** Matches the tags of the languages that are written in it. */
  language: RegExp;
  /** Letters that any font of the script has. For a shaped script, they include its usual highest and deepest shapes. */
  sample: string;
  /** Whether its glyphs depend on their neighbours. */
  isShaped?: true;
  isRightToLeft?: true;
}

/** Hangul letters and syllables, kana with their marks, Bopomofo, and Han characters, as the insides of character classes. */
const HANGUL = '\\p{sc=Hangul}';
const KANA = '\\p{sc=Hiragana}\\p{sc=Katakana}\\u30fc';
const HAN = '\\p{sc=Han}\\p{sc=Bopomofo}';

function matchAnyOf(characterClass: string): RegExp {
  return new RegExp(`[${characterClass}]`, 'u');
}

const SCRIPT_TABLE = {
  Arab: {
    character: /[\u0600-\u06ff\u0750-\u077f\u0870-\u08ff\ufb50-\ufdff\ufe70-\ufefc]/,
    language: /^(ar|fa|ur|ps|ckb|sd|ug)\b/,
    sample: 'أي في إلى آخر جميع كل',
    isShaped: true,
    isRightToLeft: true,
  },
  Hebr: {
    character: /[\u0591-\u05f4\ufb1d-\ufb4f]/,
    language: /^(he|iw|yi)\b/,
    sample: 'לקןץ',
    isShaped: true,
    isRightToLeft: true,
  },
  Deva: {
    character: /[\u0900-\u097f]/,
    language: /^(hi|mr|ne|sa)\b/,
    sample: 'कीं पूर्ति कृ ष्ट्र द्ध हुई',
    isShaped: true,
  },
  Thai: { character: /[\u0e01-\u0e3a\u0e40-\u0e5b]/, language: /^th\b/, sample: 'ที่ ผู้ ป้ ฎ โ', isShaped: true },
  Jpan: { character: matchAnyOf(KANA + HAN), language: /^ja\b/, sample: 'の人' },
  Kore: { character: matchAnyOf(HANGUL + KANA + HAN), language: /^ko\b/, sample: '한' },
  Hant: { character: matchAnyOf(KANA + HAN), language: /^zh-(TW|HK|MO)\b/, sample: '人' },
  Hans: { character: matchAnyOf(KANA + HAN), language: /^zh\b/, sample: '人' },
} satisfies Record<string, Script>;

export type ScriptName = keyof typeof SCRIPT_TABLE;

export const SCRIPTS: Record<ScriptName, Script> = SCRIPT_TABLE;

export const SCRIPT_NAMES = Object.keys(SCRIPTS) as ScriptName[];

function joinScripts(isWanted: (script: Script) => boolean | undefined): RegExp {
  const patterns = Object.values(SCRIPTS).flatMap((script) =>
    isWanted(script) ? script.character.source : [],
  );
  return matchAnyOf([...new Set(patterns)].map((pattern) => pattern.slice(1, -1)).join(''));
}

export const OTHER_SCRIPT_CHARACTER = joinScripts(() => true);
export const SHAPED_CHARACTER = joinScripts(({ isShaped }) => isShaped);
export const RIGHT_TO_LEFT_CHARACTER = joinScripts(({ isRightToLeft }) => isRightToLeft);
export const HANGUL_CHARACTER = matchAnyOf(HANGUL);
export const KANA_CHARACTER = matchAnyOf(KANA);

/** Chinese, Japanese and Korean fonts have these brackets, stops and wide forms, which belong to no one script. */
export const WIDE_PUNCTUATION = /[\u3000-\u30ff\u3200-\u33ff\ufe10-\ufe6f\uff00-\uffee]/;

/** The zero-width non-joiner and joiner, which are part of the spelling in a shaped script. */
export const JOINER = /[\u200c\u200d]/;

const JOINER_IN_SHAPED_TEXT = new RegExp(
  `(?<=${SHAPED_CHARACTER.source})${JOINER.source}+|${JOINER.source}+(?=${SHAPED_CHARACTER.source})`,
  'gu',
);

/** Leaves only the joiners that stand beside no letter of a shaped script, and that therefore cannot be set. */
export function dropShapedJoiners(text: string): string {
  return JOINER.test(text) ? text.replace(JOINER_IN_SHAPED_TEXT, '') : text;
}

/** Does what `indexOf` does, but passes over the joiners that `dropShapedJoiners` drops. */
export function findCharacterToCheck(text: string, character: string, from = 0): number {
  if (!JOINER.test(character)) return text.indexOf(character, from);
  return text
    .replace(JOINER_IN_SHAPED_TEXT, (joiners) => ' '.repeat(joiners.length))
    .indexOf(character, from);
}

/** The stroke that lengthens the join between two Arabic letters. */
export const KASHIDA = '\u0640';

/** Matches a lam and an alef, which every Arabic font draws as one shape, with one glyph or with two. */
export const LAM_ALEF = /\u0644[\u0622\u0623\u0625\u0627]/;

/** A tag that names its script, as "ku-Arab" does, has that one. */
export function findLanguageScript(tag: string): ScriptName | undefined {
  const namedScript = tag.split('-').find((subtag) => /^[A-Z][a-z]{3}$/.test(subtag));
  return SCRIPT_NAMES.find((name) => (namedScript ? name === namedScript : SCRIPTS[name].language.test(tag)));
}

/** The script whose font sets the Han characters of a text. Its language decides, or else its other letters do. */
export function findHanScript(language: string, text: string): ScriptName {
  const script = findLanguageScript(language);
  if (script && !SCRIPTS[script].isShaped) return script;
  if (KANA_CHARACTER.test(text)) return 'Jpan';
  return HANGUL_CHARACTER.test(text) ? 'Kore' : 'Hans';
}

/** `hanScript` is the answer for a character that several scripts share. */
export function findCharacterScript(character: string, hanScript: ScriptName): ScriptName | undefined {
  return [hanScript, ...SCRIPT_NAMES].find((name) => SCRIPTS[name].character.test(character));
}

/** Matches the last letter of a text. */
export const LAST_LETTER = /\p{L}(?=\P{L}*$)/u;

const LETTER = /\p{L}/gu;

/** Whether most of a text's letters are of a right-to-left script. */
export function isMostlyRightToLeft(text: string): boolean {
  if (!RIGHT_TO_LEFT_CHARACTER.test(text)) return false;
  const letters = text.match(LETTER) ?? [];
  return 2 * letters.filter((letter) => RIGHT_TO_LEFT_CHARACTER.test(letter)).length > letters.length;
}

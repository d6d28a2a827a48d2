// The set of fonts that the engine is handed, and the search among them for one that has a character.

import { isSupportedCharacter } from './characters.js';
import type { Document } from './document.js';
import type { Face } from './face.js';
import {
  type FontName,
  type GenericFont,
  type ScriptFont,
  SYMBOL_BLOCK_SIZE,
  SYMBOL_FAMILIES,
  type SymbolFont,
} from './font-families.js';
import {
  findCharacterScript,
  JOINER,
  OTHER_SCRIPT_CHARACTER,
  SCRIPTS,
  type ScriptName,
  WIDE_PUNCTUATION,
} from './scripts.js';
import type { UserFonts } from './user-fonts.js';

export interface Fonts {
  /** A family that lacks the style gives its nearest one. */
  face(font: FontName, bold: boolean, italic: boolean): Face;
  /** The fonts that are tried in turn for a character that the chosen font lacks. The symbol fonts come after them. */
  readonly fallbacks: readonly GenericFont[];
  /** The script whose font sets Han characters. */
  findHanScript(): ScriptName;
  /** Lists the fonts of a script, the most fitting first. */
  listScriptFonts(script: ScriptName, preferred: GenericFont): ScriptFont[];
  /** The font of a document's paragraphs. In a language of another script, it is a font of that script. */
  chooseTextFont(font: GenericFont): FontName;
  /** Whether the document is in a language that runs from right to left. */
  isRightToLeft(): boolean;
  /** The same set, with the user's families in the place of the bundled ones, and prepared for one text. */
  with(userFonts: UserFonts | undefined, text?: TextToSet): Fonts;
}

/** What the fonts need to know of a document. */
export interface TextToSet {
  language: string;
  /** Returns a string that has every character of the document. It is called only if another script is needed. */
  readCharacters(): string;
}

/** The keys of a Document that hold no text of its pages. A path or a model's source must not change a subset. */
const KEYS_WITHOUT_TEXT = new Set(['origin', 'fonts', 'pictureFiles', 'file', 'entities']);

export function prepareFonts(fonts: Fonts, document: Document): Fonts {
  const readCharacters = () =>
    JSON.stringify(document, (key, value) => (KEYS_WITHOUT_TEXT.has(key) ? undefined : value));
  return fonts.with(document.fonts, { language: document.language, readCharacters });
}

/** Lists the symbol fonts that could have the first character of a text. */
function listSymbolFonts(text: string): SymbolFont[] {
  const block = Math.floor((text.codePointAt(0) ?? 0) / SYMBOL_BLOCK_SIZE);
  return SYMBOL_FAMILIES.map((_, index): SymbolFont => `symbols ${index} ${block}`);
}

/** Finds the preferred font if it has all of the text, or else the first font that does. `generic` is the style's font. */
export function findFontForText(
  fonts: Fonts,
  text: string,
  generic: GenericFont,
  bold: boolean,
  italic: boolean,
  preferred: FontName = generic,
): FontName | undefined {
  const hasText = (font: FontName) => fonts.face(font, bold, italic).hasGlyphsFor(text);
  if (hasText(preferred)) return preferred;
  const script = OTHER_SCRIPT_CHARACTER.test(text)
    ? findCharacterScript(text, fonts.findHanScript())
    : undefined;
  const findScriptFont = (name: ScriptName) => fonts.listScriptFonts(name, generic).find(hasText);
  // A Japanese or Korean font lacks many Chinese characters.
  if (script)
    return findScriptFont(script) ?? (SCRIPTS[script].isShaped ? undefined : findScriptFont('Hans'));
  const font = [generic, ...fonts.fallbacks].find(hasText) ?? listSymbolFonts(text).find(hasText);
  return font ?? (WIDE_PUNCTUATION.test(text) ? findScriptFont(fonts.findHanScript()) : undefined);
}

/** Returns the reason why a character cannot be set, or `undefined` if it can. A joiner cannot be set alone. */
export function findCharacterFault(fonts: Fonts, character: string): string | undefined {
  if (character === '\n') return undefined;
  const isInSomeFont = findFontForText(fonts, character, 'serif', false, false) !== undefined;
  if (isInSomeFont && isSupportedCharacter(character) && !JOINER.test(character)) return undefined;
  const code = `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
  if (/\p{C}/u.test(character)) return `the text has the control or invisible character ${code}; remove it`;
  if (isSupportedCharacter(character))
    return `no font has the character "${character}" (${code}); name one that does under "fonts"`;
  return `the character "${character}" (${code}) is not in one of the scripts that truthpress can set`;
}

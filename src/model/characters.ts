// Which characters the layout can set, whatever the font.
import { JOINER, OTHER_SCRIPT_CHARACTER } from './scripts.js';

export const SOFT_HYPHEN = '\u00ad';

/** The layout knows the rules of no further scripts, and control characters have no shape. */
const UNSUPPORTED_CHARACTER = new RegExp(
  `(?!${OTHER_SCRIPT_CHARACTER.source}|${JOINER.source})` +
    '(?:[^\\p{sc=Latin}\\p{sc=Greek}\\p{sc=Cyrillic}\\p{sc=Common}\\p{sc=Inherited}]|[\\p{C}\\ufffc])',
  'u',
);

export function isSupportedCharacter(character: string): boolean {
  return !UNSUPPORTED_CHARACTER.test(character);
}

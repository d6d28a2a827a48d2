// What the truth says of an element's language and direction.

import type { PlacedBlock } from '../../model/layout/blocks.js';
import type { Layout } from '../../model/layout/layout.js';
import type { PlacedNote } from '../../model/layout/text.js';
import {
  findCharacterScript,
  findHanScript,
  findLanguageScript,
  OTHER_SCRIPT_CHARACTER,
  SCRIPTS,
} from '../../model/scripts.js';
import type { TruthElement } from '../../model/truth.js';

/** The tag of BCP 47 for a language that is not known. */
const UNDETERMINED = 'und';

/** A text is in its document's language unless none of its letters could be. Its tag then gives only its script, if that has a font of its own. */
export function findTextLanguage(text: string, documentLanguage: string): string {
  const letters = text.match(/\p{L}/gu) ?? [];
  const script = findLanguageScript(documentLanguage);
  const isOfDocument = (letter: string) =>
    script ? SCRIPTS[script].character.test(letter) : !OTHER_SCRIPT_CHARACTER.test(letter);
  if (letters.length === 0 || letters.some(isOfDocument)) return documentLanguage;
  const ownScript = findCharacterScript(
    OTHER_SCRIPT_CHARACTER.exec(text)?.[0] ?? '',
    findHanScript('', text),
  );
  return ownScript ? `${UNDETERMINED}-${ownScript}` : UNDETERMINED;
}

/** `source` is the block or the footnote that has the text. What is not a paragraph runs as the document does. */
export function describeWriting(
  text: string,
  source: PlacedBlock | PlacedNote | undefined,
  { language, isRightToLeft }: NonNullable<Layout['writing']>,
): Pick<TruthElement, 'language' | 'direction'> {
  const startsOnRight =
    source && 'paragraphStyle' in source ? source.paragraphStyle.isRightToLeft : isRightToLeft;
  return { language: findTextLanguage(text, language), direction: startsOnRight ? 'rtl' : 'ltr' };
}

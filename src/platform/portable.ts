import { WIDE } from '../layout/fonts.js';
import type { Layout } from '../layout/placed.js';
import type { Document } from '../model/document.js';
import { InputError } from '../model/errors.js';
import { plainText, textsOf } from '../model/text.js';
import type { Platform } from './platforms.js';

/** Refuses a document whose lines a word processor could not be made to keep. */
export function checkPortable(document: Document, { faces }: Layout, platforms: readonly Platform[]): void {
  const flowing = platforms.find(({ format }) => format !== 'pdf');
  const own = faces.flatMap(({ info }) => info.own ?? []);
  if (!flowing || own.length === 0) return;
  const texts = [document.header ?? [], document.footer ?? [], ...document.elements.flatMap(textsOf)];
  const cause = texts.some((text) => WIDE.test(plainText(text)))
    ? 'Chinese text can be set only in PDF'
    : own.find(({ onlyPdf }) => onlyPdf)?.onlyPdf;
  if (cause) throw new InputError(`${cause}. Leave out the platform ${flowing.name}.`);
}

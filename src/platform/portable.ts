import { WIDE } from '../layout/fonts.js';
import { CELL_PADDING, type Layout } from '../layout/placed.js';
import type { Document, Grid, Style } from '../model/document.js';
import { errorAt, InputError } from '../model/errors.js';
import { plainText, textsOf } from '../model/text.js';
import { isFlowing, type Platform } from './platforms.js';

/** The first setting that only a PDF can follow. With `scanned`, the first that a scan of one cannot. */
function settingBeyond(document: Document, scanned: boolean): string | undefined {
  const stylesIn = ({ rows }: Grid): (Style | undefined)[] =>
    rows.flat().flatMap(({ style, table }) => [style, ...(table ? stylesIn(table) : [])]);
  const styles = [
    document.style,
    ...Object.values(document.styles),
    ...document.elements.flatMap((element) => [
      element.style,
      ...(element.kind === 'table' ? stylesIn(element) : []),
    ]),
  ];
  const tests = {
    sideways: ({ sideways }: Style) => sideways,
    hyphenate: ({ hyphenate }: Style) => hyphenate && !scanned,
    dropCap: ({ dropCap = 1 }: Style) => dropCap > 1 && !scanned,
    padding: ({ padding = CELL_PADDING.x }: Style) => padding !== CELL_PADDING.x && !scanned,
  };
  return (
    (['rotate', 'tilt', 'watermark'] as const).find((key) => document.page[key]) ??
    Object.entries(tests).find(([, test]) => styles.some((style) => style && test(style)))?.[0]
  );
}

/** Refuses a document whose lines a word processor could not be made to keep. */
export function checkPortable(
  document: Document,
  { faces, blocks, columns }: Layout,
  platforms: readonly Platform[],
): void {
  const flowing = platforms.find(isFlowing);
  for (const platform of [flowing, platforms.find(({ scanned }) => scanned)]) {
    const setting = platform && settingBeyond(document, Boolean(platform.scanned));
    if (setting)
      throw new InputError(
        `"${setting}" is for PDF${platform.scanned ? ' that is not scanned' : ' only'}. Leave out the platform ${platform.name}.`,
      );
  }
  // LibreOffice does not always fill the later columns of such a table, and no guard has been found that makes it.
  const split = columns && blocks.slice(columns.from).find(({ kind, frame }) => kind === 'table' && !frame);
  if (flowing && split)
    throw errorAt(
      split.element.origin,
      `this table is longer than a column, which only PDF can hold to. Split it, or leave out the platform ${flowing.name}.`,
    );
  const own = faces.flatMap(({ info }) => info.own ?? []);
  if (!flowing || own.length === 0) return;
  const texts = [document.header ?? [], document.footer ?? [], ...document.elements.flatMap(textsOf)];
  const cause = texts.some((text) => WIDE.test(plainText(text)))
    ? 'Chinese text can be set only in PDF'
    : own.find(({ onlyPdf }) => onlyPdf)?.onlyPdf;
  if (cause) throw new InputError(`${cause}. Leave out the platform ${flowing.name}.`);
}

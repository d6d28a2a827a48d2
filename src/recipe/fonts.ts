import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font as FontFile } from 'fontkit';
import { FAMILIES, Face, type Fonts } from '../layout/fonts.js';
import { FONTS, type Font } from '../model/document.js';

const require = createRequire(import.meta.url);

function pathOf(font: Font, bold: boolean, italic: boolean): string {
  const { bundled } = FAMILIES[font];
  const cut = `${bold ? '700Bold' : '400Regular'}${italic ? '_Italic' : ''}`;
  return require.resolve(`@expo-google-fonts/${bundled.toLowerCase()}/${cut}/${bundled}_${cut}.ttf`);
}

export function bundledFontPaths(): string[] {
  return FONTS.flatMap((font) =>
    [false, true].flatMap((bold) => [false, true].map((italic) => pathOf(font, bold, italic))),
  );
}

const faces = new Map<string, Face>();

/** Each file is read when it is first needed. */
export const bundledFonts: Fonts = {
  face(font, bold, italic) {
    const key = `${font} ${bold} ${italic}`;
    let face = faces.get(key);
    if (!face) {
      face = new Face(create(readFileSync(pathOf(font, bold, italic))) as FontFile);
      faces.set(key, face);
    }
    return face;
  },
};

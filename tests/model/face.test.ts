import { expect, test } from 'vitest';
import { Face, SOUND_IN_SYSTEM_FONTS } from '../../src/model/face.js';
import { SYSTEM_FONTS } from '../../src/model/font-families.js';
import { getBundledFace } from '../../src/recipe/fonts/bundled.js';

const UNCHECKED_CHARACTERS = Array.from({ length: 0x2200 }, (_, code) => String.fromCharCode(code)).filter(
  (character) => SOUND_IN_SYSTEM_FONTS.test(character),
);

test.each(SYSTEM_FONTS)('the characters that are not checked in %s would pass the check', (font) => {
  expect(UNCHECKED_CHARACTERS).toContain('é');
  for (const bold of [false, true]) {
    for (const italic of [false, true]) {
      const { file, info } = getBundledFace(font, bold, italic);
      // An embedded font has all its characters checked.
      const checked = new Face(file, { ...info, embedded: { bytes: new Uint8Array() } });
      expect(UNCHECKED_CHARACTERS.filter((character) => !checked.findGlyph(character))).toEqual([]);
    }
  }
});

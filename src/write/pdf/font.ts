// An embedded subset of one face, as a Type 0 font (ISO 32000-1, 9.7). Codes stand for characters,
// not glyphs, so two characters that share a glyph still extract as themselves.
import { createHash } from 'node:crypto';
import type { Face } from '../../layout/fonts.js';
import type { Pdf, Reference } from './library.js';

const FLAGS = { fixedPitch: 1, symbolic: 4, italic: 64 };

/** A CMap allows at most this many entries in one section. */
const SECTION = 100;

function hex(code: number): string {
  return code.toString(16).padStart(4, '0');
}

/** In thousandths of an em. Whole, because some readers drop a width's fraction. */
export function listedWidth(advance: number): number {
  return Math.round(advance * 1000);
}

export class EmbeddedFont {
  readonly name: string;
  readonly reference: Reference;
  readonly #pdf: Pdf;
  readonly #face: Face;
  readonly #codes = new Map<string, string>();

  constructor(pdf: Pdf, face: Face, name: string) {
    this.name = name;
    this.reference = pdf.object();
    this.#pdf = pdf;
    this.#face = face;
  }

  /** The digits of a hexadecimal string. */
  encode(text: string): string {
    let encoded = '';
    for (const character of text) {
      let code = this.#codes.get(character);
      if (!code) {
        code = hex(this.#codes.size + 1);
        this.#codes.set(character, code);
      }
      encoded += code;
    }
    return encoded;
  }

  /** Writes the font, once all text has been encoded. */
  end(): void {
    const pdf = this.#pdf;
    const { file } = this.#face;
    const glyphs = [...this.#codes.keys()].map(
      (character) => this.#face.glyph(character) ?? { id: 0, advance: 0 },
    );
    const subset = file.createSubset();
    const glyphMap = Buffer.alloc(2 * (glyphs.length + 1));
    // PostScript outlines have no map from codes to glyphs, so there each code gets a glyph of its own.
    const postScript = 'CFF ' in file;
    glyphs.forEach(({ id }, index) => {
      if (postScript) (subset as unknown as { glyphs: number[] }).glyphs.push(id);
      else glyphMap.writeUInt16BE(subset.includeGlyph(id), 2 * (index + 1));
    });
    const program = subset.encode();
    const digest = createHash('sha256').update(program).digest();
    const tag = String.fromCharCode(...digest.subarray(0, 6).map((byte) => 65 + (byte % 26)));
    const BaseFont = `${tag}+${file.postscriptName}`;
    const scaled = (units: number) => Math.round((units * 1000) / file.unitsPerEm);
    const { minX, minY, maxX, maxY } = file.bbox;
    const descriptor = pdf.finished({
      Type: 'FontDescriptor',
      FontName: BaseFont,
      Flags:
        FLAGS.symbolic +
        (file.italicAngle ? FLAGS.italic : 0) +
        (this.#face.width('i') === this.#face.width('m') ? FLAGS.fixedPitch : 0),
      FontBBox: [minX, minY, maxX, maxY].map(scaled),
      ItalicAngle: file.italicAngle,
      Ascent: scaled(file.ascent),
      Descent: scaled(file.descent),
      CapHeight: scaled(file.capHeight ?? file.ascent),
      StemV: 80,
      ...(postScript
        ? { FontFile3: pdf.finished({ Subtype: 'CIDFontType0C' }, program) }
        : { FontFile2: pdf.finished({ Length1: program.length }, program) }),
    });
    const descendant = pdf.finished({
      Type: 'Font',
      Subtype: postScript ? 'CIDFontType0' : 'CIDFontType2',
      BaseFont,
      CIDSystemInfo: { Registry: new String('Adobe'), Ordering: new String('Identity'), Supplement: 0 },
      FontDescriptor: descriptor,
      W: [1, glyphs.map(({ advance }) => listedWidth(advance))],
      ...(!postScript && { CIDToGIDMap: pdf.finished({}, glyphMap) }),
    });
    const ToUnicode = pdf.finished({}, this.#toUnicode());
    this.reference.data = {
      Type: 'Font',
      Subtype: 'Type0',
      BaseFont,
      Encoding: 'Identity-H',
      DescendantFonts: [descendant],
      ToUnicode,
    };
    this.reference.end();
  }

  #toUnicode(): string {
    const entries = [...this.#codes].map(
      ([character, code]) => `<${code}> <${Buffer.from(character, 'utf16le').swap16().toString('hex')}>`,
    );
    const sections = Array.from({ length: Math.ceil(entries.length / SECTION) }, (_, index) => {
      const section = entries.slice(index * SECTION, (index + 1) * SECTION);
      return `${section.length} beginbfchar\n${section.join('\n')}\nendbfchar`;
    });
    return [
      '/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap',
      '/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def',
      '/CMapName /Adobe-Identity-UCS def\n/CMapType 2 def',
      '1 begincodespacerange\n<0000> <ffff>\nendcodespacerange',
      ...sections,
      'endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend',
    ].join('\n');
  }
}

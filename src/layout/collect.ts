// Text → measured pieces.
import type { Font, Text } from '../model/document.js';
import { errorAt } from '../model/errors.js';
import { characterFault, type Fonts, fontFor, isSupported } from './fonts.js';
import type { Format, Look, Piece } from './placed.js';
import type { FullStyle } from './styles.js';

/** A character with the accents that follow it. */
export const CLUSTER = /\P{M}\p{M}*|\p{M}+/gu;

export function pieceOf(text: string, look: Look): Piece {
  return { text, look, offset: 0, width: text === '\n' ? 0 : look.face.width(text) * look.size };
}

const NO_BREAK = /[\u00a0\u2011]/;

/** Makes one piece of neighbours that have one look, spaces apart. */
export function joined(clusters: Piece[]): Piece[] {
  const pieces: Piece[] = [];
  for (const cluster of clusters) {
    const last = pieces.at(-1);
    if (last?.look !== cluster.look || last.text === ' ' || cluster.text === ' ') pieces.push(cluster);
    else Object.assign(last, { text: last.text + cluster.text, width: last.width + cluster.width });
  }
  return pieces;
}

/** Measures one document's text. Equal looks are one object, so that they can be compared by identity. */
export class Collector {
  readonly #fonts: Fonts;
  readonly #looks = new Map<string, Look>();

  constructor(fonts: Fonts) {
    this.#fonts = fonts;
  }

  #look(font: Font, size: number, bold: boolean, italic: boolean, color: string): Look {
    const key = `${font} ${size} ${bold} ${italic} ${color}`;
    let look = this.#looks.get(key);
    if (!look) {
      look = { font, face: this.#fonts.face(font, bold, italic), size, bold, italic, color };
      this.#looks.set(key, look);
    }
    return look;
  }

  format(style: FullStyle): Format {
    return {
      look: this.#look(style.font, style.size, style.bold, style.italic, style.color),
      stopper: this.#look(style.font, 1, style.bold, false, style.color),
      align: style.align,
      lineHeight: Math.ceil(style.size * style.lineHeight - 1e-6),
      spaceAfter: Math.round(style.spaceAfter),
      indent: Math.round(style.indent),
      firstIndent: Math.round(style.firstIndent),
    };
  }

  /** A space and a line feed are each a piece of their own. */
  pieces(text: Text, style: FullStyle, origin: object | undefined): Piece[] {
    const pieces: Piece[] = [];
    for (const { text: characters, bold = style.bold, italic = style.italic, color = style.color } of text) {
      const look = this.#look(style.font, style.size, bold, italic, color);
      for (const part of characters.match(/[ \n]|[^ \n]+/g) ?? []) {
        if (part === '\n' || (look.face.has(part) && isSupported(part) && !NO_BREAK.test(part))) {
          pieces.push(pieceOf(part, look));
          continue;
        }
        const clusters = (part.match(CLUSTER) ?? []).map((cluster) => {
          // LibreOffice adds an italic's overhang to the width of these, so they are set upright.
          const slanted = italic && !NO_BREAK.test(cluster);
          const font = isSupported(cluster)
            ? fontFor(this.#fonts, cluster, style.font, bold, slanted)
            : undefined;
          if (!font) throw errorAt(origin, this.#fault(cluster));
          return pieceOf(cluster, this.#look(font, style.size, bold, slanted, color));
        });
        for (const piece of joined(clusters)) pieces.push(piece);
      }
    }
    return pieces;
  }

  #fault(cluster: string): string {
    const faults = [...cluster].map((character) => characterFault(this.#fonts, character));
    return faults.find(Boolean) ?? `no one bundled font has "${cluster}" with its accents`;
  }
}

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

  format(style: FullStyle, text: Text = []): Format {
    // Runs only ever add bold or italic to their paragraph's style, so no writer has to switch one off.
    const all = (key: 'bold' | 'italic') => style[key] && text.every((run) => run[key] !== false);
    return {
      look: this.#look(style.font, style.size, all('bold'), all('italic'), style.color),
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
      const lookIn = (font: Font) => this.#look(font, style.size, bold, italic, color);
      const look = lookIn(style.font);
      for (const part of characters.match(/[ \n]|[^ \n]+/g) ?? []) {
        if (part === '\n' || (look.face.has(part) && isSupported(part))) {
          pieces.push(pieceOf(part, look));
          continue;
        }
        for (const [cluster] of part.matchAll(CLUSTER)) {
          const font = isSupported(cluster)
            ? fontFor(this.#fonts, cluster, style.font, bold, italic)
            : undefined;
          if (!font) throw errorAt(origin, this.#fault(cluster));
          pieces.push(pieceOf(cluster, lookIn(font)));
        }
      }
    }
    return pieces;
  }

  #fault(cluster: string): string {
    const faults = [...cluster].map((character) => characterFault(this.#fonts, character));
    return faults.find(Boolean) ?? `no one bundled font has "${cluster}" with its accents`;
  }
}

// Content stream operators. The layout measures down from the top of the page, and PDF up from the foot.
import { BASELINE, type Frame, type Line, type Look } from '../../layout/placed.js';
import { rounded } from '../../model/numbers.js';
import { channels } from '../rules.js';
import type { PdfContext } from './context.js';
import { listedWidth } from './font.js';

/** In points. */
const NEGLIGIBLE = 0.03;

export function rgb(color: string): string {
  return channels(color)
    .map((channel) => Math.round((channel / 255) * 1000) / 1000)
    .join(' ');
}

/** The corner from which PDF measures a frame. */
export function cornerOf({ left, top, height }: Frame, context: PdfContext): [x: number, y: number] {
  return [rounded(left), rounded(context.layout.page.height - top - height)];
}

export function fillFrame(frame: Frame, color: string, context: PdfContext): string {
  return `${rgb(color)} rg ${cornerOf(frame, context).join(' ')} ${frame.width} ${frame.height} re f`;
}

/** One text object. With `within`, its coordinates count from that frame's corner, not the page's. */
export function showLines(lines: readonly Line[], context: PdfContext, within?: Frame): string {
  const [originX, originY] = within
    ? [within.left, within.top + within.height]
    : [0, context.layout.page.height];
  const operators = ['BT'];
  let current: Look | undefined;
  for (const line of lines) {
    operators.push(
      `1 0 0 1 ${rounded(line.left - originX)} ${rounded(originY - line.top - BASELINE * line.height)} Tm`,
    );
    let shown = '';
    let owed = 0;
    const flush = () => {
      if (shown) operators.push(`[<${shown}>] TJ`.replace('<>', ''));
      shown = '';
    };
    for (const { text, look, width } of line.hanging && line.ending === 'wrap'
      ? [...line.pieces, line.hanging]
      : line.pieces) {
      const font = context.font(look.face);
      if (look !== current) {
        flush();
        if (look.face !== current?.face || look.size !== current.size)
          operators.push(`/${font.name} ${look.size} Tf`);
        if (look.color !== current?.color) operators.push(`${rgb(look.color)} rg`);
        current = look;
      }
      shown += font.encode(text);
      owed += width;
      for (const character of text) owed -= (listedWidth(look.face.width(character)) * look.size) / 1000;
      // A move after a space justifies the line (Tw does not apply to two-byte codes) and makes up for rounded widths.
      const move = text === ' ' && Math.abs(owed) > NEGLIGIBLE ? Math.round((owed / look.size) * 1000) : 0;
      if (move !== 0) shown += `>${-move}<`;
      owed -= (move * look.size) / 1000;
    }
    flush();
  }
  return [...operators, 'ET'].join('\n');
}

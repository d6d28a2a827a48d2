// Text objects (ISO 32000-1, 9.4): the operators from BT to ET. This file has the fast way to write one, a word at a
// time, which is used wherever no feature changes the glyphs or the font. glyph-text-object.ts has the other way.

import { codeUnitAt } from '../../base/code-units.js';
import { roundToHundredths } from '../../base/numbers.js';
import { forEachFragment } from '../../engine/layout/runs.js';
import type { Face } from '../../model/face.js';
import type { PlacedRun, RunStyle } from '../../model/layout/text.js';
import { toRgbOperands } from './color.js';
import type { PdfResources } from './resources.js';

/** A move of no more than this many points is not worth writing. */
export const NEGLIGIBLE_MOVE = 0.03;

/** Takes the operators of a text object, and returns those to write in their place. `face` is that of its first text. */
export type OperatorEdit = (operators: string[], resources: PdfResources, face: Face) => string[];

/**
 * The inside of the open TJ array, without its first `<` and its last `>`. Only one text object is open at a time. Adding
 * to a string would make a new one for each glyph.
 */
let arrayBytes = Buffer.alloc(1024);

/** Collects a text object's operators. Glyphs and the moves between them gather in one TJ array until the next operator. */
export class TextOperators {
  readonly #operators = ['BT'];
  /** The number of bytes that the open TJ array has in `arrayBytes`. */
  #arrayLength = 0;

  /** Shows glyphs, whose codes are given as hexadecimal digits. */
  show(codes: string): void {
    const { length } = codes;
    if (this.#arrayLength + length > arrayBytes.length)
      arrayBytes = Buffer.concat([arrayBytes], 2 * (arrayBytes.length + length));
    for (let index = 0; index < length; index++) arrayBytes[this.#arrayLength++] = codeUnitAt(codes, index);
  }

  /** Moves to the right by some thousandths of an em. In a TJ array, that is a negative number. */
  moveRight(thousandths: number): void {
    if (thousandths !== 0) this.show(`>${-thousandths}<`);
  }

  closeArray(): void {
    if (this.#arrayLength === 0) return;
    // An array that starts or ends with a move would otherwise have an empty string there.
    this.#operators.push(`[<${arrayBytes.toString('latin1', 0, this.#arrayLength)}>] TJ`.replace('<>', ''));
    this.#arrayLength = 0;
  }

  add(operator: string): void {
    this.closeArray();
    this.#operators.push(operator);
  }

  end(): string {
    this.add('ET');
    return this.#operators.join('\n');
  }
}

export class PlainTextObject {
  readonly #resources: PdfResources;
  readonly #operators = new TextOperators();
  #style: RunStyle | undefined;

  constructor(resources: PdfResources) {
    this.#resources = resources;
  }

  /** `left` and `baseline` are in the coordinates of the content stream. */
  addLine(runs: readonly PlacedRun[], left: number, baseline: number): void {
    const operators = this.#operators;
    operators.add(`1 0 0 1 ${roundToHundredths(left)} ${roundToHundredths(baseline)} Tm`);
    // The points by which the shown glyphs fall short of where the layout has the text.
    let shortfall = 0;
    for (const run of runs) {
      const { text, runStyle } = run;
      const { drawnSize } = runStyle;
      const font = this.#resources.useFont(runStyle.face);
      if (runStyle !== this.#style) this.#changeStyle(runStyle, this.#resources.getFontName(font));
      forEachFragment(run, (start, end, width, isSpace) => {
        let shownWidth = 0;
        for (let index = start; index < end; index++) {
          const character = font.encodeCharacter(text, index);
          operators.show(character.hexCode);
          shownWidth += character.width;
        }
        shortfall = shortfall + width - (shownWidth * drawnSize) / 1000;
        // A move after a space makes up for rounded widths, and justifies the line. Tw does not apply to two-byte codes.
        if (!isSpace || Math.abs(shortfall) <= NEGLIGIBLE_MOVE) return;
        const move = Math.round((shortfall / drawnSize) * 1000);
        operators.moveRight(move);
        shortfall -= (move * drawnSize) / 1000;
      });
    }
  }

  end(): string {
    // The text rise would outlast the text object.
    if (this.#style?.rise) this.#operators.add('0 Ts');
    return this.#operators.end();
  }

  #changeStyle(style: RunStyle, fontName: string): void {
    const operators = this.#operators;
    const previous = this.#style;
    operators.closeArray();
    if (style.face !== previous?.face || style.drawnSize !== previous.drawnSize)
      operators.add(`/${fontName} ${style.drawnSize} Tf`);
    if (style.rise !== (previous?.rise ?? 0)) operators.add(`${style.rise} Ts`);
    if (style.color !== previous?.color) operators.add(`${toRgbOperands(style.color)} rg`);
    this.#style = style;
  }
}

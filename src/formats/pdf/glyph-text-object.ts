// A text object that is written a glyph at a time, so that features can change each glyph's place, code and font.

import { roundToHundredths } from '../../base/numbers.js';
import { listFragments } from '../../engine/layout/runs.js';
import type { PlacedRun } from '../../model/layout/text.js';
import { toRgbOperands } from './color.js';
import type { EmbeddedFont } from './fonts/embedded-font.js';
import type { FontOptions } from './fonts/options.js';
import { type GlyphEdit, type OperatorPair, type PositionedGlyph, splitIntoGlyphs } from './glyphs.js';
import type { PdfResources } from './resources.js';
import { NEGLIGIBLE_MOVE, TextOperators } from './text-object.js';

/** A space has no ink, so it is moved to its place only if it would start more than this many points too far right. */
const SPACE_TOLERANCE = 1;

/** It follows the state that a reader of the file will have, and writes only the operators that change that state. */
export class GlyphTextObject {
  readonly #resources: PdfResources;
  readonly #edits: readonly GlyphEdit[];
  readonly #fontOptions: FontOptions | undefined;
  readonly #operators = new TextOperators();
  /** The operands that each state operator last had. */
  readonly #state: Record<string, string> = { Tc: '0', Ts: '0' };
  #openPairs: readonly OperatorPair[] = [];

  /** The last of the `edits` is applied first. */
  constructor(resources: PdfResources, edits: readonly GlyphEdit[], fontOptions: FontOptions | undefined) {
    this.#resources = resources;
    this.#edits = edits;
    this.#fontOptions = fontOptions;
  }

  /** `left` and `baseline` are in the coordinates of the content stream. */
  addLine(runs: PlacedRun[], left: number, baseline: number): void {
    const operators = this.#operators;
    let glyphs = splitIntoGlyphs(listFragments({ runs }));
    for (const edit of this.#edits.toReversed()) glyphs = edit(glyphs, this.#resources);

    // The point that the last Td or Tm moved to. The next Td counts from there.
    let anchor: { x: number; y: number } | undefined;
    // Where a reader will put the next glyph, unless it is told to move.
    let currentX = 0;
    for (const glyph of glyphs) {
      const { runStyle, moveOperator, text } = glyph;
      const x = left + glyph.x;
      const y = roundToHundredths(baseline + glyph.y);
      const { font, codes } = this.#encode(glyph);
      this.#enclose(glyph.enclosedBy);
      this.#setState('Tf', `/${this.#resources.getFontName(font)} ${runStyle.drawnSize}`);
      this.#setState('rg', toRgbOperands(runStyle.color));
      this.#setState('Ts', glyph.rise);
      this.#setState('Tc', roundToHundredths(glyph.characterSpacing));
      if (!anchor || moveOperator || y !== anchor.y) {
        currentX = roundToHundredths(x);
        if (!anchor || moveOperator === 'Tm') operators.add(`1 0 0 1 ${currentX} ${y} Tm`);
        else operators.add(`${roundToHundredths(currentX - anchor.x)} ${roundToHundredths(y - anchor.y)} Td`);
        anchor = { x: currentX, y };
      } else if (text === ' ' ? currentX - x > SPACE_TOLERANCE : Math.abs(x - currentX) > NEGLIGIBLE_MOVE) {
        const move = Math.round(((x - currentX) / runStyle.drawnSize) * 1000);
        operators.moveRight(move);
        currentX += (move * runStyle.drawnSize) / 1000;
      }
      operators.show(codes);
      currentX +=
        (font.measureGlyph(text, glyph.cluster) * runStyle.drawnSize) / 1000 +
        roundToHundredths(glyph.characterSpacing);
    }
  }

  end(): string {
    this.#enclose([]);
    // The character spacing and the text rise would outlast the text object.
    this.#setState('Tc', 0);
    this.#setState('Ts', 0);
    return this.#operators.end();
  }

  #setState(operator: string, operands: string | number): void {
    if (this.#state[operator] !== String(operands)) this.#operators.add(`${operands} ${operator}`);
    this.#state[operator] = String(operands);
  }

  /** Closes and opens pairs of operators until exactly the given ones are open. */
  #enclose(pairs: readonly OperatorPair[]): void {
    let sharedCount = 0;
    while (sharedCount < pairs.length && pairs[sharedCount] === this.#openPairs[sharedCount]) sharedCount++;
    for (const { close } of this.#openPairs.slice(sharedCount).reverse()) this.#operators.add(close);
    for (const { open } of pairs.slice(sharedCount)) this.#operators.add(open);
    this.#openPairs = pairs;
  }

  /** Finds a glyph's font and code. A glyph that the feature's font cannot encode is shown in the plain font. */
  #encode({ text, mappedText, cluster, runStyle }: PositionedGlyph): { font: EmbeddedFont; codes: string } {
    const options = this.#fontOptions;
    if (options && (options.canEncode?.(text, runStyle) ?? true)) {
      const font = this.#resources.useFont(runStyle.face, options);
      const codes = font.encodeGlyph(text, mappedText, cluster);
      if (codes) return { font, codes };
    }
    const font = this.#resources.useFont(runStyle.face);
    if (cluster) return { font, codes: font.encodeGlyph(text, mappedText, cluster) ?? '' };
    // The plain font has no ligatures, so it shows their letters one by one, each with its true meaning.
    const mappedCode = mappedText && [...text].length === 1 && font.encodeGlyph(text, mappedText);
    return { font, codes: mappedCode || font.encode(text) };
  }
}

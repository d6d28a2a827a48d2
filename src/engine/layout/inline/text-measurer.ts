// Turns the text of a Document into measured fragments, and finds a font for each of its characters.

import { errorAt } from '../../../base/origins.js';
import { isSupportedCharacter } from '../../../model/characters.js';
import type { Document, Run, Text } from '../../../model/document.js';
import type { Face } from '../../../model/face.js';
import type { FontName } from '../../../model/font-families.js';
import { type Fonts, findCharacterFault, findFontForText } from '../../../model/fonts.js';
import {
  hasDecoration,
  type ParagraphStyle,
  type RunStyle,
  type TextFragment,
} from '../../../model/layout/text.js';
import { RIGHT_TO_LEFT_CHARACTER } from '../../../model/scripts.js';
import { FormulaSetter } from '../formula/formula-setter.js';
import { measureInlineFormula } from '../formula/inline-formula.js';
import type { FieldValues } from '../references/field-values.js';
import { changeStyle, type ResolvedStyle, removeDecoration, resolveRunStyle } from '../styles.js';
import { decorateFragments, findRunLook } from './decorate-runs.js';
import { findUsualLineHeight, SMALLEST_SAFE_LINE_HEIGHT } from './line-height.js';
import { measureWords, NO_BREAK_CHARACTER } from './measure-words.js';
import { type NumberSource, resolveRun } from './resolve-run.js';
import { RunStyleCache } from './run-styles.js';
import { finishScriptRuns } from './script-runs.js';
import { splitIntoStretches } from './script-stretches.js';

/** The font size of a space that has to be in the file, but must not move anything. */
const TINY_FONT_SIZE = 1;

/** Keeps an error of floating-point arithmetic from raising a line's height by a point. */
const ROUNDING_TOLERANCE = 1e-6;

const FORMULA_STYLE = { font: 'serif', isFormula: true, isRightToLeft: false, wordGap: 0 } as const;

type StyleGetter = (font: FontName, isItalic?: boolean) => RunStyle;

/** Measures the text of one document. */
export class TextMeasurer {
  /** Whether the document runs from right to left. */
  readonly isRightToLeft: boolean;
  readonly #fonts: Fonts;
  readonly #fields: FieldValues;
  readonly #runStyles: RunStyleCache;
  readonly #paragraphStyles = new WeakMap<ResolvedStyle, ParagraphStyle>();

  readonly #document: Pick<Document, 'styles' | 'language'>;

  constructor(fonts: Fonts, fields: FieldValues, document: Pick<Document, 'styles' | 'language'>) {
    this.#document = document;
    this.#fields = fields;
    this.#fonts = fonts;
    this.isRightToLeft = fonts.isRightToLeft();
    this.#runStyles = new RunStyleCache(fonts);
  }

  /** Lists the faces that the text so far may use. */
  listFaces(): Face[] {
    return this.#runStyles.listFaces();
  }

  getParagraphStyle(style: ResolvedStyle): ParagraphStyle {
    let paragraphStyle = this.#paragraphStyles.get(style);
    if (!paragraphStyle) {
      paragraphStyle = this.#createParagraphStyle(style);
      this.#paragraphStyles.set(style, paragraphStyle);
    }
    return paragraphStyle;
  }

  #createParagraphStyle(style: ResolvedStyle): ParagraphStyle {
    const font = this.#chooseFont(style);
    const { isRightToLeft = this.isRightToLeft } = style;
    const runStyle = this.#runStyles.get(
      font,
      style.size,
      style.bold,
      style.italic && !isRightToLeft,
      style.color,
    );
    const lineHeight = Math.max(style.lineHeight, findUsualLineHeight(runStyle.face));
    const paragraphStyle: ParagraphStyle = {
      runStyle,
      uprightSpaceStyle: this.#runStyles.get(font, TINY_FONT_SIZE, style.bold, false, style.color),
      align: style.align,
      lineHeight: Math.ceil(style.size * lineHeight - ROUNDING_TOLERANCE),
      spaceAfter: Math.round(style.spaceAfter),
      indent: Math.round(style.indent),
      indentRight: Math.round(style.indentRight),
      firstIndent: Math.round(Math.max(style.firstIndent, -style.indent)),
    };
    if (style.hyphenate) paragraphStyle.hyphenate = true;
    if (style.hyphenate || style.wordGap) paragraphStyle.isOnlyForPdf = true;
    if (style.lineHeight < SMALLEST_SAFE_LINE_HEIGHT) paragraphStyle.isTight = true;
    if (style.fill) paragraphStyle.fill = style.fill;
    if (isRightToLeft) paragraphStyle.isRightToLeft = true;
    if (isRightToLeft !== this.isRightToLeft) paragraphStyle.isAgainstDocument = true;
    return paragraphStyle;
  }

  /** Each space and each line feed becomes a fragment of its own. `origin` is the block to name in an error. */
  measureText(
    text: Text,
    textStyle: ResolvedStyle,
    origin: object | undefined,
    numbers: NumberSource = {},
  ): TextFragment[] {
    const fragments: TextFragment[] = [];
    let hasOtherScript = false;
    const isRightToLeft = textStyle.isRightToLeft ?? this.isRightToLeft;
    // LibreOffice 7.4 adds an italic's overhang wherever the direction changes.
    let isUpright: boolean | undefined;
    const mustBeUpright = () =>
      (isUpright ??= isRightToLeft || text.some((run) => RIGHT_TO_LEFT_CHARACTER.test(run.text)));
    for (const run of text) {
      const style = resolveRunStyle(run, textStyle, this.#document.styles);
      if (run.math) {
        checkFormulaPlace(run, text, origin);
        fragments.push(this.#measureFormula(run, run.math, style, numbers, origin));
        continue;
      }
      const firstIndex = fragments.length;
      const { bold = style.bold, color = style.color } = run;
      const italic = (run.italic ?? style.italic) && !mustBeUpright();
      const { characters, inline } = resolveRun(run, numbers, this.#fields, origin);
      const getStyle: StyleGetter = (font, isItalic = italic) =>
        this.#runStyles.get(font, style.size, bold, isItalic, color, inline);
      const textFont = this.#chooseFont(style);
      if (inline?.tab) {
        fragments.push({ text: characters, runStyle: getStyle(textFont), offset: 0, width: 0 });
        continue;
      }
      for (const { text: words, letter } of splitIntoStretches(characters)) {
        const font = letter ? this.#findFont(letter, style, bold, italic, textFont, origin) : textFont;
        hasOtherScript ||= letter !== undefined;
        const findFallbackStyle = (cluster: string) => {
          // LibreOffice adds an italic's overhang to the width of a no-break character, so those are set upright.
          const isItalic = italic && !NO_BREAK_CHARACTER.test(cluster);
          return getStyle(this.#findFont(cluster, style, bold, isItalic, font, origin), isItalic);
        };
        measureWords(words, getStyle(font), findFallbackStyle, fragments);
      }
      if (style !== textStyle || hasDecoration(style))
        decorateFragments(fragments, firstIndex, findRunLook(run, style, textStyle), this.#document.language);
    }
    const finished =
      hasOtherScript || isRightToLeft ? finishScriptRuns(fragments, isRightToLeft, origin) : fragments;
    if (textStyle.wordGap) setWordGaps(finished, textStyle.wordGap);
    return finished;
  }

  #chooseFont({ font, isFormula }: ResolvedStyle): FontName {
    return isFormula ? font : this.#fonts.chooseTextFont(font);
  }

  /** Finds the first font that has a character with its marks. */
  #findFont(
    cluster: string,
    style: ResolvedStyle,
    bold: boolean,
    italic: boolean,
    preferred: FontName,
    origin: object | undefined,
  ): FontName {
    const font =
      isSupportedCharacter(cluster) &&
      findFontForText(this.#fonts, cluster, style.font, bold, italic, preferred);
    if (!font) throw errorAt(origin, this.#explainMissingFont(cluster));
    return font;
  }

  /** A formula is always set in the serif font. Of the style of its text, it takes only the size and the colour. */
  createFormulaSetter(style: ResolvedStyle, origin: object | undefined): FormulaSetter {
    const formulaStyle = changeStyle(removeDecoration(style), FORMULA_STYLE);
    return new FormulaSetter((text, symbolStyle) =>
      this.measureText([{ text }], changeStyle(formulaStyle, symbolStyle), origin),
    );
  }

  /** A formula is one fragment, which no line breaks inside. */
  #measureFormula(
    run: Run,
    latex: string,
    style: ResolvedStyle,
    numbers: NumberSource,
    origin: object | undefined,
  ): TextFragment {
    const { color = style.color } = run;
    const setter = this.createFormulaSetter(changeStyle(style, { color }), origin);
    const formula = measureInlineFormula(latex, style.size, setter, origin);
    const inline = {
      ...resolveRun(run, numbers, this.#fields, origin).inline,
      role: 'equation',
      optional: true,
      formula,
    };
    const runStyle = this.#runStyles.get(this.#chooseFont(style), style.size, false, false, color, inline);
    return { text: formula.text, runStyle, offset: 0, width: formula.own.width };
  }

  #explainMissingFont(cluster: string): string {
    const faults = [...cluster].map((character) => findCharacterFault(this.#fonts, character));
    return faults.find(Boolean) ?? `no one font has "${cluster}" with its accents`;
  }
}

function setWordGaps(fragments: TextFragment[], ems: number): void {
  for (const fragment of fragments) {
    const { text, runStyle } = fragment;
    if (text === ' ' && !runStyle.inline?.tab) fragment.width = ems * runStyle.drawnSize;
  }
}

function checkFormulaPlace(run: Run, text: Text, origin: object | undefined): void {
  if (run.script)
    throw errorAt(origin, 'a formula cannot be a superscript or a subscript; use ^ or _ inside it');
  // The truth has an exact box for each key and value, and a renderer's formula would move those.
  if (text.some(({ role }) => role === 'key' || role === 'value'))
    throw errorAt(origin, 'a formula cannot stand in the same text as a key or a value');
  // A renderer's wider formula could pass a tab stop, and send the text after it to the next one.
  if (text.some(({ tab }) => tab)) throw errorAt(origin, 'a formula cannot stand in the same text as a tab');
}

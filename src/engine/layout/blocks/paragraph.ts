// Measures paragraphs, headings, list items, code blocks and rules, with their labels, borders, drop caps and footnotes.

import { errorAt } from '../../../base/origins.js';
import type { Text, TextElement } from '../../../model/document.js';
import type { ParagraphStyle, PlacedInline, TextFragment } from '../../../model/layout/text.js';
import { isMostlyRightToLeft, RIGHT_TO_LEFT_CHARACTER } from '../../../model/scripts.js';
import { toPlainText } from '../../../model/text.js';
import type { LayoutContext } from '../context.js';
import { mirrorWithin } from '../direction.js';
import { createFragment, markAsGenerated } from '../fragments.js';
import { chooseNoteDirection } from '../guards/note-direction.js';
import { breakIntoLines } from '../inline/break-into-lines.js';
import { breakAroundDropCap } from '../inline/drop-cap.js';
import { breakTabbedText } from '../inline/tabs.js';
import {
  EMPTY_LIST,
  type MeasuredLines,
  type MeasuredNote,
  type MeasuredText,
  measureLinesHeight,
  type Section,
} from '../results/measured.js';
import { changeStyle, type ResolvedStyle, removeDecoration, resolveNamedStyle } from '../styles.js';
import { addBorder, keepBorderApart, measureLabelGap, padFill } from './borders.js';
import { breakCode } from './code.js';
import { LabelMeasurer } from './labels.js';
import { measureRule } from './rule.js';

/** The elements have to be measured in their order, because footnotes are numbered and items indented as they come. */
export class ParagraphMeasurer {
  readonly #context: LayoutContext;
  readonly #labels: LabelMeasurer;
  #noteCount = 0;
  #previousStyle: ParagraphStyle | undefined;

  /** `styles` has the style of each element of the document. */
  constructor(context: LayoutContext, styles: readonly ResolvedStyle[]) {
    this.#context = context;
    this.#labels = new LabelMeasurer(
      context.document.elements,
      styles,
      context.measurer,
      context.createSeriesId,
    );
  }

  measure(element: TextElement, elementStyle: ResolvedStyle, section: Section): MeasuredText {
    const notes: MeasuredNote[] = [];
    const style = this.#chooseDirection(element, this.#adaptStyle(element, elementStyle));
    const text = this.#breakElement(element, style, section, notes);
    if (text.paragraphStyle.isAgainstDocument) for (const line of text.lines) mirrorWithin(section, line);
    const paragraphStyle = keepBorderApart(text.paragraphStyle, this.#previousStyle);
    this.#previousStyle = paragraphStyle;
    // Widow and orphan control cannot split a paragraph of three lines.
    if (3 * paragraphStyle.lineHeight > section.page.textHeight)
      throw errorAt(element.origin, `three lines of ${paragraphStyle.lineHeight} pt do not fit on the page`);
    return {
      kind: 'text',
      element,
      style: elementStyle,
      section,
      height: measureLinesHeight(text),
      notes: notes.length > 0 ? notes : EMPTY_LIST,
      paragraphStyle,
      lines: text.lines,
      label: this.#labels.getLabel(element),
      dropCap: text.dropCap,
    };
  }

  /** Code always runs from left to right. In a left-to-right document, a text whose letters mostly run the other way does too. */
  #chooseDirection(element: TextElement, style: ResolvedStyle): ResolvedStyle {
    if (this.#context.measurer.isRightToLeft)
      return element.kind === 'code' ? changeStyle(style, { isRightToLeft: false }) : style;
    if (element.kind === 'code' || element.kind === 'rule' || style.isRightToLeft === false) return style;
    const hasSuchLetters = element.text.some(({ text }) => RIGHT_TO_LEFT_CHARACTER.test(text));
    return hasSuchLetters && isMostlyRightToLeft(toPlainText(element.text))
      ? changeStyle(style, { isRightToLeft: true })
      : style;
  }

  /** Breaks an element into lines, and adds the footnotes that it cites to `notes`. */
  #breakElement(
    element: TextElement,
    style: ResolvedStyle,
    section: Section,
    notes: MeasuredNote[],
  ): MeasuredLines & Partial<Pick<MeasuredText, 'dropCap'>> {
    const { measurer, advanceCounter } = this.#context;
    const { origin } = element;
    if (element.kind === 'rule') return measureRule(element, style, section, measurer);
    const label = this.#labels.measureLabelWithGap(element, style);
    const paragraphStyle = this.#getBorderedStyle(element, style, label);
    if (element.kind === 'code') return breakCode(element, style, padFill(paragraphStyle), section, measurer);

    const addNote = (text: Text) => {
      const note = this.#measureNote(text, chooseNoteDirection(text, element.text, style), section, origin);
      notes.push(note);
      return note;
    };
    const fragments = measurer.measureText(element.text, style, origin, {
      advanceCounter,
      addNote,
      allowsTabs: true,
      isContentsEntry: element.kind === 'paragraph' && element.entry !== undefined,
    });
    const hasTabs = element.text.some(({ tab }) => tab);
    const wantsDropCap = element.kind === 'paragraph' && style.dropCap > 1 && !hasTabs;
    const withDropCap = wantsDropCap
      ? breakAroundDropCap(fragments, paragraphStyle, style.dropCap, section, origin)
      : undefined;
    const breakText = hasTabs ? breakTabbedText : breakIntoLines;
    return withDropCap ?? breakText(fragments, paragraphStyle, section, { origin, label });
  }

  /** The width that an element's indents and label take from its lines. It has to be called for the elements in their order. */
  measureMargins(element: TextElement, style: ResolvedStyle): number {
    const adaptedStyle = this.#adaptStyle(element, style);
    const label = this.#labels.measureLabelWithGap(element, adaptedStyle);
    const { indent, firstIndent, indentRight } = this.#getBorderedStyle(element, adaptedStyle, label);
    return indent + Math.max(0, firstIndent) + indentRight;
  }

  #getBorderedStyle(
    element: TextElement,
    style: ResolvedStyle,
    label: readonly TextFragment[],
  ): ParagraphStyle {
    const labelGap = element.kind === 'item' ? measureLabelGap(element, style, label) : 0;
    return addBorder(this.#context.measurer.getParagraphStyle(style), style, labelGap);
  }

  /**
   * An item gets a hanging indent, and a numbered heading is never justified. A quotation is indented once for each of
   * its levels, and what stands in an item is indented from that item's text.
   */
  #adaptStyle(element: TextElement, style: ResolvedStyle): ResolvedStyle {
    if (element.kind === 'item') return this.#labels.indentItem(element, style);
    if (element.kind === 'heading')
      return style.align === 'justify' && this.#labels.getLabel(element)
        ? changeStyle(style, { align: 'left' })
        : style;
    const depth = (element.kind === 'paragraph' && element.level) || 1;
    const itemIndent = element.inItem ? this.#labels.findItemIndent(element.inItem) : 0;
    const indent = itemIndent + depth * style.indent;
    if (element.kind === 'code') return changeStyle(style, { indent, firstIndent: 0, align: 'left' });
    return indent === style.indent ? style : changeStyle(style, { indent });
  }

  #measureNote(
    text: Text,
    isRightToLeft: boolean | undefined,
    section: Section,
    origin: object | undefined,
  ): MeasuredNote {
    const { document, measurer } = this.#context;
    const noteSettings = { align: 'left', indent: 0, firstIndent: 0, spaceAfter: 0 } as const;
    const style = changeStyle(resolveNamedStyle(['note'], document, noteSettings), { isRightToLeft });
    const number = ++this.#noteCount;
    const numeral = measurer.measureText(
      [{ text: String(number), script: 'super', role: 'mark', optional: true }],
      removeDecoration(style),
      origin,
    );
    const noteStyle = measurer.getParagraphStyle(style);
    const label = markAsGenerated([...numeral, createFragment(' ', noteStyle.runStyle)]);
    const fragments = measurer.measureText(text, style, origin);
    const { paragraphStyle, lines } = breakIntoLines(fragments, noteStyle, section, { origin, label });
    if (paragraphStyle.isAgainstDocument) for (const line of lines) mirrorWithin(section, line);
    const mark: PlacedInline = { role: 'mark', script: 'super', optional: true, citesNote: true };
    return { number, mark, paragraphStyle, lines };
  }
}

// From laid-out lines to content items, and to the operators that show them.

import { composeTransforms, invertTransform } from '../../base/geometry.js';
import { sumWidths } from '../../engine/layout/fragments.js';
import { listFragments } from '../../engine/layout/runs.js';
import {
  createLineRotation,
  extractSublines,
  hasFormula,
  hasOtherScript,
  hasText,
} from '../../model/layout/lines.js';
import { BASELINE_SHARE, type FormulaDrawing, type Line, type PlacedRun } from '../../model/layout/text.js';
import { CENTRED_ACCENT } from '../../model/shaping/accents.js';
import { hasCheckBox, splitAtCheckBoxes } from './check-boxes.js';
import { type ContentItem, groupByPage } from './content.js';
import type { PdfContext } from './context.js';
import { findLayoutToLocal, findOrigin } from './coordinates.js';
import { type Anchor, listGlyphLines, splitAtFormulas, strokeFormula } from './formula.js';
import { GlyphTextObject } from './glyph-text-object.js';
import { expandTab } from './leaders.js';
import { hasLink, splitAtLinks } from './links.js';
import { toMatrixOperands } from './matrices.js';
import { createDecorationItems } from './run-decoration.js';
import { addChild, type StructureTag } from './tags.js';
import { PlainTextObject } from './text-object.js';
import { showUpright, splitColumn } from './vertical-text.js';

/**
 * Makes the items that show some lines, usually one item for each page, and records the lines' links. In a tagged file,
 * text that has links or check boxes is split into elements under `tag`. Without a `tag`, the text is an artifact.
 */
export function createTextItems(
  lines: readonly Line[],
  tag: StructureTag | undefined,
  context: PdfContext,
): ContentItem[] {
  const shownLines = lines.filter(hasText);
  // A turned line needs a matrix of its own, so it cannot share an item.
  const isItemPerLine = context.hasItemPerLine || shownLines.some(({ rotation }) => rotation);
  const groups = isItemPerLine ? shownLines.map((line) => [line]) : [...groupByPage(shownLines).values()];
  const decorationItems = createDecorationItems(shownLines, context);
  if (tag && context.file.isTagged && shownLines.some(hasFormula))
    return [...decorationItems, ...createItemsWithFormulas(groups, tag, context)];
  if (shownLines.some(needsOwnTags)) {
    if (tag && context.file.isTagged) return [...decorationItems, ...createLinkedItems(groups, tag, context)];
    context.links.add(shownLines);
  }
  return [...decorationItems, ...groups.map((group) => createTextItem(group, tag, context))];
}

/** Each formula is a Formula element, and the text between two is a Span. */
function createItemsWithFormulas(groups: Line[][], parent: StructureTag, context: PdfContext): ContentItem[] {
  return groups.flatMap(splitAtFormulas).flatMap((lines) => {
    const formula = lines[0]?.runs[0]?.runStyle.inline?.formula;
    const tag = addChild(
      parent,
      formula ? { type: 'Formula', alternativeText: formula.latex } : { type: 'Span' },
    );
    return lines.some(needsOwnTags)
      ? createLinkedItems([lines], tag, context)
      : createTextItem(lines, tag, context);
  });
}

function needsOwnTags(line: Line): boolean {
  return hasLink(line) || hasCheckBox(line);
}

function createLinkedItems(groups: Line[][], parent: StructureTag, context: PdfContext): ContentItem[] {
  return groups
    .flatMap(splitAtLinks)
    .flatMap(({ address, lines }) =>
      address ? { tag: context.links.add(lines), lines } : splitAtCheckBoxes(lines),
    )
    .map(({ tag, lines }) => createTextItem(lines, addChild(parent, tag), context));
}

function createTextItem(lines: Line[], tag: StructureTag | undefined, context: PdfContext): ContentItem {
  const firstLine = lines[0] as Line;
  const paint = () => {
    if (firstLine.isVertical) return showColumn(firstLine, context);
    return firstLine.rotation ? showTurnedLines(lines, context) : showLines(lines, context);
  };
  return { page: firstLine.page, tag, lines, paint };
}

function showColumn(column: Line, context: PdfContext): string {
  // The turned characters run along their own baseline, so they never take a vertical font.
  const showTurned = (line: Line) =>
    context.paintWith({ font: undefined }, () => showTurnedLines([line], context));
  return splitColumn(column)
    .map(({ isUpright, line }) => (isUpright ? showUpright(line, context) : showTurned(line)))
    .join('\n');
}

/** Shows lines that are turned as the first of them is. */
function showTurnedLines(lines: Line[], context: PdfContext): string {
  const layoutToLocal = findLayoutToLocal(context);
  const matrix = composeTransforms(
    invertTransform(layoutToLocal),
    createLineRotation(lines[0] as Line),
    layoutToLocal,
  );
  return `q ${toMatrixOperands(matrix).join(' ')} cm\n${showLines(lines, context)}\nQ`;
}

export function showFormula(
  drawing: FormulaDrawing,
  anchor: Anchor,
  color: string,
  context: PdfContext,
): string {
  const glyphs = showText(listGlyphLines(drawing, anchor), context);
  return drawing.strokes.length > 0 ? `${glyphs}\n${strokeFormula(drawing, anchor, color, context)}` : glyphs;
}

/** Shows some lines with the context's current text settings. Lines without formulas take one text object. */
export function showLines(lines: readonly Line[], context: PdfContext): string {
  if (!lines.some(hasFormula)) return showText(lines, context);
  const showStretch = (stretch: Line[]) => {
    const line = stretch[0] as Line;
    const { inline, color } = (line.runs[0] as PlacedRun).runStyle;
    if (!inline?.formula) return showText(stretch, context);
    const formula = showFormula(
      inline.formula,
      { ...line, top: line.top + BASELINE_SHARE * line.height },
      color,
      context,
    );
    if (line.ending !== 'wrap') return formula;
    return `${formula}\n${showText([{ ...line, runs: [], left: line.left + (line.isRightToLeft ? 0 : line.width), width: 0 }], context)}`;
  };
  return splitAtFormulas(lines).map(showStretch).join('\n');
}

function needsSingleGlyphs(line: Line): boolean {
  return hasOtherScript(line) || line.runs.some(({ text }) => CENTRED_ACCENT.test(text));
}

function showText(lines: readonly Line[], context: PdfContext): string {
  const { skipsRun, glyphEdits, font, editOperators } = context.textSettings;
  const origin = findOrigin(context);
  const textObject =
    glyphEdits || font || lines.some(needsSingleGlyphs)
      ? new GlyphTextObject(context.resources, glyphEdits ?? [], font)
      : new PlainTextObject(context.resources);
  const shownLines = skipsRun
    ? lines.flatMap((line) => extractSublines(line, (run) => !skipsRun(run)))
    : lines;
  for (const line of shownLines) {
    const hasTabs = line.runs.some(({ runStyle }) => runStyle.inline?.tab);
    const runs = hasTabs ? listFragments(line).flatMap(expandTab) : [...line.runs];
    // The space at which a line wraps is shown too, so that the line's last word is separated from the next.
    if (line.trailingSpace && line.ending === 'wrap')
      runs.push({
        ...line.trailingSpace,
        offset: line.isRightToLeft ? -line.trailingSpace.width : line.width,
      });
    // The indentation of code is shown as spaces, so that it is part of the file's text.
    const indentation = line.whiteSpace?.before;
    const indent = indentation ? sumWidths(indentation) : 0;
    textObject.addLine(
      indentation
        ? [...indentation, ...runs.map((each) => ({ ...each, offset: each.offset + indent }))]
        : runs,
      line.left - indent - origin.left,
      origin.bottom - line.top - BASELINE_SHARE * line.height,
    );
  }
  const operators = textObject.end();
  const face = shownLines[0]?.runs[0]?.runStyle.face;
  return editOperators && face
    ? editOperators(operators.split('\n'), context.resources, face).join('\n')
    : operators;
}

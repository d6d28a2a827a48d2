// Turns laid-out lines into the text, the spans and the lines that the truth gives for them.

import { findBoundingBox, listCorners, transformPolygon } from '../../base/geometry.js';
import { roundToHundredths } from '../../base/numbers.js';
import { hasRestyledRuns } from '../../model/layout/blocks.js';
import {
  createLineRotation,
  describeLineEnd,
  getLineText,
  getTypedText,
  hasText,
} from '../../model/layout/lines.js';
import type { Frame } from '../../model/layout/page.js';
import { isField } from '../../model/layout/references.js';
import type { Line, PlacedInline, PlacedRun, RunStyle } from '../../model/layout/text.js';
import { joinLines } from '../../model/lines.js';
import { LEADER_CHARACTERS } from '../../model/tabs.js';
import type { Region, TruthElement, TruthLine, TruthSpan } from '../../model/truth.js';
import { findFormulaFrame, findLineRoom } from './formulas.js';
import type { TruthPrecision } from './precision.js';
import { measureWordEdges } from './word-edges.js';

/** The keys of a truth's element that say what it reads and where that stands. */
export type ElementContent = Pick<TruthElement, 'text' | 'spans' | 'lines' | 'cells' | 'frames'>;

export function frameToRegion({ page, left, top, width, height }: Frame): Region {
  return {
    page,
    box: [
      roundToHundredths(left),
      roundToHundredths(top),
      roundToHundredths(left + width),
      roundToHundredths(top + height),
    ],
  };
}

/** A line that is turned gets a polygon, and a box that encloses it. */
export function lineToRegion(line: Line): Region {
  if (!line.rotation) return frameToRegion(line);
  const polygon = transformPolygon(createLineRotation(line), listCorners(frameToRegion(line).box));
  return { page: line.page, box: findBoundingBox(polygon), polygon };
}

export function describeLine(line: Line, precision: TruthPrecision): TruthLine {
  const text = getLineText(line);
  if (line.isVertical)
    return { text, ...lineToRegion(line), ...describeLineEnd(line), breaks: line.breaks, vertical: true };
  if (line.rotation) return { text, ...lineToRegion(line) };
  const room = findLineRoom(line, precision);
  const { page, box } = frameToRegion(room ?? line);
  const words = precision.hasWordEdges ? measureWordEdges(line, text) : undefined;
  const { end, separator } = describeLineEnd(line);
  const truthLine = {
    text,
    page,
    box,
    words,
    end,
    breaks: line.breaks,
    tabs: describeTabs(line),
    geometry: room && ('frame' as const),
  };
  return separator ? { ...truthLine, separator } : truthLine;
}

/** A tab that opens a line and has no leader lies outside the line's box, and is left out. */
function describeTabs({ runs, left }: Line): TruthLine['tabs'] {
  let tabs: TruthLine['tabs'];
  let offset = 0;
  for (const run of runs) {
    const tab = run.runStyle.inline?.tab;
    if (tab && run.width > 0) {
      tabs ??= [];
      tabs.push({
        offset,
        left: roundToHundredths(left + run.offset),
        right: roundToHundredths(left + run.offset + run.width),
        leader: tab.leader && LEADER_CHARACTERS[tab.leader],
      });
    }
    offset += run.text.length;
  }
  return tabs;
}

/** Empty lines are left out. */
export function describeLines(
  allLines: readonly Line[],
  precision: TruthPrecision,
): Pick<ElementContent, 'text' | 'lines'> {
  const lines = allLines.filter(hasText).map((line) => describeLine(line, precision));
  const indent = findCodeIndent(allLines);
  if (indent && lines[0]) lines[0].indent = indent;
  return { text: joinLines(lines), lines };
}

/** Describes the lines, and the spans of their text. */
export function describeText(allLines: readonly Line[], precision: TruthPrecision): ElementContent {
  const { text, lines: truthLines } = describeLines(allLines, precision);
  const lines = allLines.filter(hasText);
  const indentLength = truthLines[0]?.indent?.length ?? 0;
  const describeInline = ({ runStyle, offset }: PlacedRun, line: Line): SpanProperties | undefined => {
    const meaning = describeMeaning(runStyle);
    const formula = runStyle.inline?.formula;
    if (!meaning || !formula) return meaning;
    return {
      ...meaning,
      latex: formula.latex,
      frame: frameToRegion(findFormulaFrame(formula, offset, line, precision)),
    };
  };
  const hasLooks = hasRestyledRuns({ lines });
  const spans: TruthSpan[] = [];
  for (const describe of [describeInline, describeStyle, ...(hasLooks ? LOOK_DESCRIBERS : [])])
    appendSpans(spans, lines, describe, indentLength);
  return { text, spans: spans.length > 0 ? spans : undefined, lines: truthLines };
}

/** The white space that a code block starts with. It may be wider than a line. */
function findCodeIndent(lines: readonly Line[]): string {
  if (!lines[0]?.whiteSpace) return '';
  const firstIndex = lines.findIndex(hasText);
  const blanks = lines.slice(0, firstIndex).flatMap(({ whiteSpace }) => whiteSpace?.after ?? []);
  return getTypedText([...blanks, ...(lines[firstIndex]?.whiteSpace?.before ?? [])]);
}

type SpanProperties = Omit<TruthSpan, 'start' | 'end'>;

/** Optional text has no style span, because a span that is `required` must not cover it. */
function describeStyle({ runStyle: { bold, italic, inline } }: PlacedRun): SpanProperties | undefined {
  if (!(bold || italic) || isOptional(inline)) return undefined;
  return { expect: 'required', features: [], bold: bold || undefined, italic: italic || undefined };
}

/** The other looks of a run, each with its key in a span. Each has spans of its own, so that one does not cut another. */
const LOOK_KEYS = {
  underline: 'underline',
  strike: 'strike',
  smallCaps: 'smallCaps',
  highlight: 'highlight',
  code: 'code',
  ownFont: 'font',
  ownSize: 'size',
} satisfies Partial<Record<keyof RunStyle, keyof TruthSpan>>;

const LOOK_DESCRIBERS = Object.entries(LOOK_KEYS).map(
  ([look, key]) =>
    ({ runStyle }: PlacedRun): SpanProperties | undefined => {
      const value = runStyle[look as keyof typeof LOOK_KEYS];
      return value && !isOptional(runStyle.inline)
        ? { expect: 'required', features: [], [key]: value }
        : undefined;
    },
);

/** Tools write a check box in many ways, or leave it out. It is required only as the value of a field. */
function isOptional(inline: PlacedInline | undefined): boolean {
  return Boolean(inline?.optional) || (inline?.check !== undefined && inline.role !== 'value');
}

function describeMeaning({ inline }: RunStyle): SpanProperties | undefined {
  if (!inline) return undefined;
  const features: string[] = [];
  if (inline.script) features.push(`${inline.script}script`);
  if (inline.link && !inline.reference) features.push('link');
  if (isField(inline)) features.push('field');
  return {
    expect: isOptional(inline) ? 'optional' : 'required',
    features,
    role: findSpanRole(inline),
    group: inline.group,
    entity: inline.entity,
    link: inline.link?.startsWith('#') ? undefined : inline.link,
    note: inline.note?.id,
    checked: inline.check,
    target: inline.bookmark?.target.blockId,
  };
}

function findSpanRole({ counter, reference, role }: PlacedInline): string | undefined {
  if (counter === 'page') return 'page-number';
  if (counter === 'pages') return 'page-count';
  return role ?? (reference && 'reference');
}

/**
 * Runs that `describe` says the same of make one span, even across a line's end. Each formula and each counter has
 * a span of its own, because right-to-left text orders them as objects. A span neither starts nor ends with a space.
 */
function appendSpans(
  spans: TruthSpan[],
  lines: readonly Line[],
  describe: (run: PlacedRun, line: Line) => SpanProperties | undefined,
  firstOffset: number,
): void {
  if (!lines.some((line) => line.runs.some((run) => describe(run, line)))) return;

  let offset = firstOffset;
  // This is the span that the next run may extend, with its properties as JSON for comparing.
  let current: { span: TruthSpan; identity: string; inline?: PlacedInline } | undefined;
  for (const line of lines) {
    for (const run of line.runs) {
      const {
        text,
        runStyle: { inline },
      } = run;
      const properties = describe(run, line);
      const identity = properties ? JSON.stringify(properties) : '';
      const isOtherCounter =
        inline?.counter && inline !== current?.inline && properties?.features.includes('field');
      if (current?.identity !== identity || properties?.latex || isOtherCounter) current = undefined;
      if (properties && text !== ' ' && text !== '') {
        if (!current) {
          const start = offset + Number(text.startsWith(' '));
          current = { span: { start, end: start, ...properties }, identity, inline };
          spans.push(current.span);
        }
        current.span.end = offset + text.length - Number(text.endsWith(' '));
      }
      offset += text.length;
    }
    // In the element's text, a line is followed by a space, or loses the hyphen that broke its last word.
    const { end, separator = ' ' } = describeLineEnd(line);
    if (end === 'hyphen') offset -= 1;
    else if (end !== 'tight') offset += separator.length;
  }
}

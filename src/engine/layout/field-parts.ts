// Finds the keys and the values of form fields in laid-out text.
import { flatMap } from '../../base/flat-map.js';
import { extractSublines } from '../../model/layout/lines.js';
import type { Line, PlacedInline, TextFragment } from '../../model/layout/text.js';
import { listFragments } from './runs.js';

/** One key or one value. */
export interface FieldPart {
  inline: PlacedInline;
  /** The parts of lines that it takes. */
  lines: Line[];
}

/** The truth and the features of every platform ask for the parts of the same finished lines. */
const partsByLines = { key: new WeakMap<object, FieldPart[]>(), value: new WeakMap<object, FieldPart[]>() };

/** Runs that have one role and one group make up one key or one value, however many lines and styles they take. */
export function findFieldParts(lines: readonly Line[], role: 'key' | 'value'): readonly FieldPart[] {
  const hasRole = ({ runs }: Line) => runs.some(({ runStyle }) => runStyle.inline?.role === role);
  if (!lines.some(hasRole)) return [];
  const parts = partsByLines[role].get(lines) ?? cropFieldParts(lines, role);
  partsByLines[role].set(lines, parts);
  return parts;
}

function cropFieldParts(lines: readonly Line[], role: 'key' | 'value'): FieldPart[] {
  const identify = (inline: PlacedInline) => inline.group ?? inline;
  const inlinesByIdentity = new Map<string | PlacedInline, PlacedInline>();
  for (const line of lines) {
    for (const { runStyle } of line.runs) {
      if (runStyle.inline?.role === role) inlinesByIdentity.set(identify(runStyle.inline), runStyle.inline);
    }
  }
  return [...inlinesByIdentity].map(([identity, inline]) => {
    const belongsToPart = (other: PlacedInline) => other.role === role && identify(other) === identity;
    return { inline, lines: flatMap(lines, (line) => cropLine(line, belongsToPart)) };
  });
}

/** Crops a line to the stretch from the first to the last word of a field part. A line that has none is dropped. */
function cropLine(line: Line, belongsToPart: (inline: PlacedInline) => boolean): Line[] {
  const fragments = listFragments(line);
  const isWordOfPart = ({ text, runStyle: { inline } }: TextFragment) =>
    text !== ' ' && inline !== undefined && belongsToPart(inline);
  const stretch = new Set(
    fragments.slice(
      Math.max(0, fragments.findIndex(isWordOfPart)),
      fragments.findLastIndex(isWordOfPart) + 1,
    ),
  );
  return extractSublines({ ...line, runs: fragments }, (fragment) => stretch.has(fragment));
}

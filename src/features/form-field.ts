// Filled text fields, each with an appearance stream (ISO 32000-1, 12.7.4.3).
import { type Marked, markedIn } from '../layout/marked.js';
import {
  type Frame,
  type Line,
  lineText,
  type Piece,
  type Placed,
  type PlacedInline,
  textsIn,
} from '../layout/placed.js';
import { rounded } from '../model/numbers.js';
import type { Mark, PdfContext, Tag } from '../write/pdf/context.js';
import type { Dictionary, Reference } from '../write/pdf/library.js';
import { cornerOf, rgb, showLines } from '../write/pdf/operators.js';
import { groupedBy } from '../write/runs.js';
import type { Feature } from './feature.js';

const FLAGS = { print: 4, multiline: 4096 };

/** In ems, so that the edge of the appearance cuts no accent and no italic. */
const MARGIN = 0.25;

function valueKey(inline: PlacedInline | undefined): unknown {
  return inline?.role === 'value' && (inline.group ?? inline);
}

function valuesIn(block: Placed): Marked[] {
  return textsIn(block).flatMap(({ lines }) => markedIn(lines, 'value'));
}

function frameRound(lines: Line[]): Frame {
  const [first, last] = [lines[0] as Line, lines.at(-1) as Line];
  const margin = MARGIN * (first.pieces[0]?.look.size ?? 0);
  const left = Math.min(...lines.map((line) => line.left)) - margin;
  const width = Math.max(...lines.map((line) => line.left + line.width)) + margin - left;
  return {
    page: first.page,
    left,
    top: first.top - margin,
    width,
    height: last.top + last.height + 2 * margin - first.top,
  };
}

function formOf({ pdf }: PdfContext) {
  pdf.catalog.AcroForm ??= { Fields: [], DR: { Font: {} } };
  return pdf.catalog.AcroForm as { Fields: Reference[]; DR: { Font: Dictionary } };
}

function addWidget({ inline, lines }: Marked, context: PdfContext): Reference {
  const frame = frameRound(lines);
  const form = formOf(context);
  const { look } = lines.flatMap(({ pieces }) => pieces)[0] as Piece;
  const font = context.font(look.face);
  form.DR.Font[font.name] = font.reference;
  const shown = lines.map((line) => ({ ...line, hanging: undefined }));
  const appearance = context.form(
    frame,
    () => `/Tx BMC\n${context.using({ skips: undefined }, () => showLines(shown, context))}\nEMC`,
  );
  const [x, y] = cornerOf(frame, context);
  const ends = { wrap: ' ', break: '\r', tight: '', hyphen: '', end: '' };
  const text = lines.map(
    (line, index) => lineText(line) + (index + 1 < lines.length ? ends[line.ending] : ''),
  );
  const widget = context.pdf.addAnnotation(
    {
      Subtype: 'Widget',
      Rect: [x, y, x + frame.width, y + frame.height].map(rounded),
      F: FLAGS.print,
      FT: 'Tx',
      Ff: lines.length > 1 ? FLAGS.multiline : 0,
      // A full stop would part the name into a parent's and a child's.
      T: new String(`${inline.entity?.replaceAll('.', '-') ?? 'value'}-${form.Fields.length + 1}`),
      V: new String(text.join('')),
      DA: new String(`/${font.name} ${look.size} Tf ${rgb(look.color)} rg`),
      AP: { N: appearance },
    },
    true,
  );
  form.Fields.push(widget);
  return widget;
}

/** Text → its values as widgets and the stretches between them, so that the structure tree has them in order. */
function parted(mark: Mark, context: PdfContext): Mark[] {
  const { page, tag: parent, lines = [] } = mark;
  const values = new Map(markedIn(lines, 'value').map((value) => [valueKey(value.inline), value]));
  // A header that stands again on a later page has no tag, and stays plain text.
  if (!parent || values.size === 0) return [mark];
  const pieces = lines.flatMap((line) => line.pieces);
  return groupedBy(pieces, ({ look }) => valueKey(look.inline)).flatMap(({ key, runs }): Mark[] => {
    const value = values.get(key);
    if (key && !value) return [];
    values.delete(key);
    const tag: Tag = { type: value ? 'Form' : 'Span' };
    parent.children = [...(parent.children ?? []), tag];
    const own = new Set(runs);
    if (!value) return context.withPen({ skips: (piece) => !own.has(piece) }, [{ ...mark, tag }]);
    const paint = () => {
      tag.annotation = addWidget(value, context);
      return '';
    };
    return [{ page, paint }];
  });
}

export const formField: Feature = {
  name: 'form-field',
  description:
    'Each value of a field is a filled text field of the PDF’s form, and is not in the page’s own content.',
  kind: 'fields',
  layer: 'values',
  answer: 'policy',
  sign: /\/Subtype \/Widget/,
  // A widget is one rectangle.
  holds: (block) =>
    valuesIn(block).every(({ lines }) =>
      lines.every((line, index) => index === 0 || line.top > (lines[index - 1] as Line).top),
    ),
  pdf(block, context, inner) {
    const { tag, marks } = inner(block);
    return { tag, marks: marks.flatMap((mark) => parted(mark, context)) };
  },
};

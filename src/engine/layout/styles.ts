// The cascade of styles. From the weakest to the strongest, its layers are the defaults, the document's style, the
// built-in styles for an element's kind, level and role, the document's styles for those, and the element's own style.
import { clamp } from '../../base/numbers.js';
import { type Document, type Element, LAYOUT_ROLE, type Run, type Style } from '../../model/document.js';
import { FONT_SIZE_RANGE, NO_BACKGROUND, STYLE_SETTINGS } from '../../model/document-settings.js';
import { CELL_PADDING, TABLE_RULE } from '../../model/layout/table.js';
import { hasDecoration } from '../../model/layout/text.js';
import { NO_MARKER } from '../../model/marker.js';
import { pickSettings } from '../../model/setting.js';

type KeyWithoutDefault =
  | 'scale'
  | 'spaceBetween'
  | 'headerFill'
  | 'headerColor'
  | 'stripes'
  | 'fill'
  | 'highlight'
  | 'borderColor'
  | 'borderWidth'
  | 'width';

/** The result of the cascade, which has a value for every key that has a default. */
export type ResolvedStyle = Required<Omit<Style, KeyWithoutDefault>> &
  Pick<Style, KeyWithoutDefault> & {
    /** The layout sets this for text whose direction need not be that of the document. */
    isRightToLeft?: boolean;
    /** The symbols of a formula keep their font, whatever the script of the document. */
    isFormula?: boolean;
  };

const DEFAULT_STYLE: ResolvedStyle = {
  font: 'serif',
  size: 11,
  align: 'left',
  bold: false,
  italic: false,
  color: '000000',
  underline: false,
  strike: false,
  smallCaps: false,
  border: 'none',
  lineHeight: 1.25,
  spaceBefore: 0,
  spaceAfter: 8,
  indent: 0,
  indentRight: 0,
  firstIndent: 0,
  marker: NO_MARKER,
  keepWithNext: false,
  span: false,
  hyphenate: false,
  wordGap: 0,
  dropCap: 1,
  padding: CELL_PADDING.x,
  paddingY: CELL_PADDING.y,
  verticalAlign: 'top',
  ruleColor: TABLE_RULE.color,
  sideways: false,
  vertical: 0,
  rules: 'grid',
  repeatHeader: false,
  place: 'left',
  // These keys have no default. They are here so that all resolved styles have the same keys.
  scale: undefined,
  spaceBetween: undefined,
  headerFill: undefined,
  headerColor: undefined,
  stripes: undefined,
  fill: undefined,
  highlight: undefined,
  borderColor: undefined,
  borderWidth: undefined,
  width: undefined,
  isRightToLeft: undefined,
  isFormula: undefined,
};

/** Copies a style with some changes. A literal with a spread would make V8 keep so many keys in a slow hash table. */
export function changeStyle(style: ResolvedStyle, changes: Partial<ResolvedStyle>): ResolvedStyle {
  return Object.assign({ ...style }, changes);
}

/** Resets the keys of the document's style that are meant only for body text. */
const FLUSH: Style = { align: 'left', indent: 0, firstIndent: 0, hyphenate: false, dropCap: 1 };

const BUILT_IN_STYLES = new Map<string, Style>([
  ['heading', { ...FLUSH, bold: true, lineHeight: 1.2, spaceBefore: 14, spaceAfter: 6, keepWithNext: true }],
  ['heading-1', { scale: 1.45, spaceBefore: 18 }],
  ['heading-2', { scale: 1.2 }],
  ['heading-3', { scale: 1.1 }],
  ['table', { ...FLUSH, lineHeight: 1.2, spaceBefore: 6, spaceAfter: 12 }],
  ['fields', { rules: 'none' }],
  [LAYOUT_ROLE, { rules: 'none' }],
  ['image', { ...FLUSH, align: 'center', spaceBefore: 6 }],
  [
    'chart',
    {
      ...FLUSH,
      align: 'center',
      spaceBefore: 6,
      font: 'sans',
      size: 8,
      bold: false,
      italic: false,
      color: '333333',
    },
  ],
  ['title', { ...FLUSH, scale: 2, bold: true, spaceAfter: 12 }],
  ['subtitle', { ...FLUSH, italic: true, spaceAfter: 16 }],
  ['caption', { ...FLUSH, scale: 0.9, italic: true, spaceBefore: 6, spaceAfter: 8 }],
  ['small-print', { scale: 0.85 }],
  ['item', { indent: 12, firstIndent: 0, marker: '•', spaceBetween: 2 }],
  ['item-2', { marker: '–' }],
  ['item-3', { marker: '◦' }],
  ['sidebar', { ...FLUSH, scale: 0.9, spaceBefore: 8, spaceAfter: 10 }],
  ['equation', { ...FLUSH, spaceAfter: 5 }],
  ['note', { ...FLUSH, scale: 0.8, lineHeight: 1.2 }],
  ['header', { ...FLUSH, scale: 0.8 }],
  ['footer', { ...FLUSH, scale: 0.8, align: 'center' }],
  ['watermark', { font: 'sans', bold: true, italic: false, color: '000000' }],
  [
    'code',
    {
      ...FLUSH,
      font: 'mono',
      scale: 0.85,
      lineHeight: 1.3,
      wordGap: 0,
      fill: 'f3f4f6',
      smallCaps: false,
      spaceBefore: 6,
      spaceAfter: 10,
    },
  ],
  [
    'quote',
    { indent: 18, firstIndent: 0, dropCap: 1, border: 'left', borderColor: 'b0b0b0', borderWidth: 2 },
  ],
  ['rule', { indent: 0, borderColor: '808080', borderWidth: 0.75, spaceBefore: 10, spaceAfter: 10 }],
  ['contents', { ...FLUSH, spaceBetween: 3, spaceAfter: 14 }],
  ...[1, 2, 3, 4, 5, 6].map((level): [string, Style] => [`contents-${level}`, { indent: 12 * (level - 1) }]),
  ['entry', { ...FLUSH, indent: 18, spaceBetween: 1 }],
]);

const INLINE_CODE_STYLE: Style = { font: 'mono', smallCaps: false };

export const BUILT_IN_STYLE_NAMES = [...BUILT_IN_STYLES.keys()];

const BACKGROUND_KEYS = ['fill', 'headerFill', 'stripes'] as const;

/** Applies the layers to the defaults, the weakest first. The font size is rounded to half points. */
function applyCascade(layers: (Style | undefined)[]): ResolvedStyle {
  const style = { ...DEFAULT_STYLE };
  for (const layer of layers) {
    // A size cancels the scale of any earlier layer. Scales do not multiply: a later one replaces an earlier one.
    if (layer?.size !== undefined) style.scale = 1;
    Object.assign(style, layer);
  }
  for (const key of BACKGROUND_KEYS) if (style[key] === NO_BACKGROUND) style[key] = undefined;
  style.size = clamp(
    Math.round(style.size * (style.scale ?? 1) * 2) / 2,
    FONT_SIZE_RANGE.min,
    FONT_SIZE_RANGE.max,
  );
  return style;
}

/** The style of a run: that of its paragraph, then the styles `inline-code` and `link`, and then its own settings. */
export function resolveRunStyle(run: Run, style: ResolvedStyle, styles: Document['styles']): ResolvedStyle {
  const { font, size, underline, strike, smallCaps, highlight, code } = run;
  const linkStyle = run.link && !run.tab ? styles.link : undefined;
  if ((font ?? size ?? underline ?? strike ?? smallCaps ?? highlight ?? code ?? linkStyle) === undefined)
    return style;
  const codeStyles = code ? [INLINE_CODE_STYLE, styles['inline-code']] : [];
  return applyCascade([
    changeStyle(style, { scale: 1 }),
    ...codeStyles,
    linkStyle,
    pickSettings(STYLE_SETTINGS, run),
  ]);
}

/** The style of a label or a note's number, which a word processor sets without the looks of the runs beside it. */
export function removeDecoration(style: ResolvedStyle): ResolvedStyle {
  return hasDecoration(style)
    ? changeStyle(style, { underline: false, strike: false, smallCaps: false, highlight: undefined })
    : style;
}

/** The style of plain body text. */
export function resolveBaseStyle(document: Document): ResolvedStyle {
  return applyCascade([document.style]);
}

/** The style of something that goes by these style names, the most general first. `overrides` are applied last. */
export function resolveNamedStyle(
  names: string[],
  document: Document,
  ...overrides: (Style | undefined)[]
): ResolvedStyle {
  const builtInStyles = names.map((name) => BUILT_IN_STYLES.get(name));
  const documentStyles = names.map((name) =>
    Object.hasOwn(document.styles, name) ? document.styles[name] : undefined,
  );
  return applyCascade([document.style, ...builtInStyles, ...documentStyles, ...overrides]);
}

/** `override` is the style of a part of the element, such as a table's cell. */
export function resolveElementStyle(element: Element, document: Document, override?: Style): ResolvedStyle {
  if (element.kind === 'paragraph' && element.entry)
    return resolveNamedStyle(['contents', `contents-${element.entry.level}`], document, element.style);
  const levelNames = 'level' in element ? [`${element.kind}-${element.level}`] : [];
  const names = [...new Set([element.kind, ...levelNames, element.role])];
  return resolveNamedStyle(names, document, element.style, override);
}

/** The style of each element. Those with no style of their own share one object for each kind, level and role. */
export function resolveElementStyles(document: Document): ResolvedStyle[] {
  const sharedStyles = new Map<string, ResolvedStyle>();
  return document.elements.map((element) => {
    if (element.style || 'entry' in element) return resolveElementStyle(element, document);
    const key = `${element.kind} ${'level' in element && element.level} ${element.role}`;
    const style = sharedStyles.get(key) ?? resolveElementStyle(element, document);
    sharedStyles.set(key, style);
    return style;
  });
}

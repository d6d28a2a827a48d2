import { FAMILIES } from '../../layout/fonts.js';
import type { PageGeometry } from '../../layout/placed.js';
import { FONTS, type Font } from '../../model/document.js';
import { headingLevel, type ParagraphStyle, type Purpose } from '../flow.js';
import { type Attributes, el, type Xml } from '../xml.js';
import { type OdtContext, pt } from './context.js';

const NAMES: Partial<Record<Purpose, string>> = {
  body: 'Text body',
  title: 'Title',
  subtitle: 'Subtitle',
  caption: 'Caption',
  cell: 'Table Contents',
};

export const ALIGNMENTS = { left: 'start', center: 'center', right: 'end', justify: 'justify' };

function displayName({ purpose, ordinal }: Omit<ParagraphStyle, 'format'>): string {
  const name = NAMES[purpose] ?? `Heading ${headingLevel(purpose)}`;
  return ordinal === 1 ? name : `${name} Variant ${ordinal}`;
}

export function styleName(style: Omit<ParagraphStyle, 'format'>): string {
  return displayName(style).replaceAll(' ', '_20_');
}

interface TextStyle {
  font?: Font;
  size?: number;
  bold?: boolean;
  italic?: boolean;
  color?: string;
  pad?: number;
}

/** Set for all three scripts, so that it does not matter which a renderer takes a symbol for. */
export function textProperties({ font, size, bold, italic, color, pad }: TextStyle): Attributes {
  const scripts = (prefix: string, name: string, value: string | undefined) => ({
    [`${prefix}:${name}`]: value,
    [`style:${name}-asian`]: value,
    [`style:${name}-complex`]: value,
  });
  const either = (on: boolean | undefined, word: string) =>
    on === undefined ? undefined : on ? word : 'normal';
  return {
    ...scripts('style', 'font-name', font && FAMILIES[font].name),
    ...scripts('fo', 'font-size', size === undefined ? undefined : pt(size)),
    ...scripts('fo', 'font-weight', either(bold, 'bold')),
    ...scripts('fo', 'font-style', either(italic, 'italic')),
    'fo:color': color && `#${color}`,
    'fo:letter-spacing': pad === undefined ? undefined : pt(pad),
  };
}

function paragraphStyle(style: ParagraphStyle): Xml {
  const { purpose, ordinal, format } = style;
  return el(
    'style:style',
    {
      'style:name': styleName(style),
      'style:display-name': displayName(style),
      'style:family': 'paragraph',
      'style:parent-style-name': ordinal === 1 ? 'Standard' : styleName({ purpose, ordinal: 1 }),
      'style:default-outline-level': ordinal === 1 ? headingLevel(purpose) : undefined,
    },
    el('style:paragraph-properties', {
      'fo:line-height': pt(format.lineHeight),
      'fo:text-align': ALIGNMENTS[format.align],
      'fo:margin-top': pt(0),
      'fo:margin-bottom': pt(format.spaceAfter),
      'fo:margin-left': pt(format.indent),
      'fo:margin-right': pt(0),
      'fo:text-indent': pt(format.firstIndent),
    }),
    el('style:text-properties', textProperties(format.look)),
  );
}

export function fontFaces(): Xml {
  const names = FONTS.map((font) => FAMILIES[font].name);
  return el(
    'office:font-face-decls',
    {},
    names.map((name) => el('style:font-face', { 'style:name': name, 'svg:font-family': `'${name}'` })),
  );
}

function pageLayout({ width, height, margins }: PageGeometry): Xml {
  return el(
    'style:page-layout',
    { 'style:name': 'pm1' },
    el('style:page-layout-properties', {
      'fo:page-width': pt(width),
      'fo:page-height': pt(height),
      'style:print-orientation': width > height ? 'landscape' : 'portrait',
      ...Object.fromEntries(
        Object.entries(margins).map(([side, points]) => [`fo:margin-${side}`, pt(points)]),
      ),
    }),
  );
}

/** The children of `office:document-styles`. */
export function stylesOf(context: OdtContext, language: string): Xml[] {
  const [, code, script, country = 'none'] = /^(\w+)(?:-(\w{4}))?(?:-(\w\w))?$/.exec(language) ?? [];
  const defaults = el(
    'style:default-style',
    { 'style:family': 'paragraph' },
    el('style:paragraph-properties', {
      'fo:orphans': 2,
      'fo:widows': 2,
      'style:text-autospace': 'none',
      'style:writing-mode': 'lr-tb',
    }),
    el('style:text-properties', {
      ...textProperties({ font: context.layout.base.look.font, size: context.layout.base.look.size }),
      'fo:language': code,
      'fo:script': script,
      'fo:country': country,
      'fo:hyphenate': 'false',
      'style:letter-kerning': 'false',
    }),
  );
  const bare = (name: string, family: string) =>
    el('style:style', { 'style:name': name, 'style:family': family });
  return [
    fontFaces(),
    el(
      'office:styles',
      {},
      defaults,
      bare('Standard', 'paragraph'),
      context.paragraphStyles.all().map(paragraphStyle),
      // LibreOffice takes a frame without a parent style for a drawing shape.
      [bare('Frame', 'graphic'), bare('Graphics', 'graphic')],
    ),
    el('office:automatic-styles', {}, pageLayout(context.layout.page)),
    el(
      'office:master-styles',
      {},
      el('style:master-page', { 'style:name': 'Standard', 'style:page-layout-name': 'pm1' }),
    ),
  ];
}

import { type Frame, PICTURE_LEADING, type SetText } from '../../layout/placed.js';
import type { Alignment } from '../../model/document.js';
import {
  differences,
  type FlowRun,
  flowRuns,
  headingLevel,
  isPlain,
  type Purpose,
  type Standing,
} from '../flow.js';
import { type Attributes, type Child, el, type Xml } from '../xml.js';
import { type OdtContext, pt } from './context.js';
import { ALIGNMENTS, styleName, textProperties } from './styles.js';

function standingProperties({ gap, keepWhole, keepWithNext, breakBefore }: Standing): Attributes {
  return {
    'fo:margin-top': pt(0),
    'fo:margin-bottom': pt(gap),
    'fo:keep-together': keepWhole ? 'always' : undefined,
    'fo:keep-with-next': keepWithNext ? 'always' : undefined,
    'fo:break-before': breakBefore ? 'page' : undefined,
  };
}

export function paragraph(text: SetText, purpose: Purpose, standing: Standing, context: OdtContext): Xml {
  const { format } = text;
  const named = styleName(context.paragraphStyles.of(purpose, format));
  const usual =
    standing.gap === format.spaceAfter &&
    !standing.keepWhole &&
    !standing.keepWithNext &&
    !standing.breakBefore;
  const style = usual ? named : context.automatic('paragraph', standingProperties(standing), named);
  const run = (each: FlowRun): Child => {
    const different = differences(each, format.look);
    const content = each.text.split(/(\n)/).map((part) => (part === '\n' ? el('text:line-break') : part));
    if (isPlain(different)) return content;
    return el(
      'text:span',
      { 'text:style-name': context.automatic('text', textProperties(different)) },
      content,
    );
  };
  const level = headingLevel(purpose);
  return el(
    level ? 'text:h' : 'text:p',
    { 'text:style-name': style, 'text:outline-level': level },
    flowRuns(text.lines).map(run),
  );
}

function textless(properties: Attributes, standing: Standing, context: OdtContext, content?: Xml): Xml {
  // One point, so that the font's descent adds nothing to the line.
  const tiny = textProperties({ size: 1 });
  const style = context.automatic(
    'paragraph',
    { ...properties, ...standingProperties(standing) },
    'Standard',
    tiny,
  );
  return el('text:p', { 'text:style-name': style }, content);
}

/** A paragraph that takes exactly the given height, whatever it holds. */
export function hostParagraph(height: number, standing: Standing, context: OdtContext, content?: Xml): Xml {
  return textless({ 'fo:line-height': pt(height) }, standing, context, content);
}

/** A paragraph whose one line is a picture. */
export function objectParagraph(
  height: number,
  standing: Standing,
  align: Alignment,
  context: OdtContext,
  object: Xml,
) {
  const properties = {
    'style:line-height-at-least': pt(height + PICTURE_LEADING),
    'fo:text-align': ALIGNMENTS[align],
  };
  return textless(properties, standing, context, object);
}

/** A frame that stands in its line like a character, with its top against the line's top or its foot on the baseline. */
export function frame(parent: 'Frame' | 'Graphics', size: Frame, context: OdtContext, content: Child): Xml {
  const properties = {
    'style:vertical-pos': 'top',
    'style:vertical-rel': parent === 'Frame' ? 'line' : 'baseline',
    'fo:padding': pt(0),
    'fo:margin': pt(0),
    'fo:border': 'none',
  };
  const attributes = {
    'draw:style-name': context.automatic('graphic', properties, parent),
    'draw:name': context.name(parent === 'Frame' ? 'Frame' : 'Image'),
    'text:anchor-type': 'as-char',
    'svg:width': pt(size.width),
    'svg:height': pt(size.height),
  };
  return el('draw:frame', attributes, content);
}

import type { SetText } from '../../layout/placed.js';
import type { Alignment } from '../../model/document.js';
import { differences, type FlowRun, flowRuns, isPlain, type Purpose, type Standing } from '../flow.js';
import { type Child, el, type Xml } from '../xml.js';
import { type DocxContext, twips, val } from './context.js';
import { justification, runProperties, styleId } from './styles.js';

function keeps({ keepWithNext, keepWhole, breakBefore }: Standing): Child {
  return [
    keepWithNext && el('w:keepNext'),
    keepWhole && el('w:keepLines'),
    breakBefore && el('w:pageBreakBefore'),
  ];
}

export function paragraph(text: SetText, purpose: Purpose, standing: Standing, context: DocxContext): Xml {
  const { format } = text;
  const id = styleId(context.paragraphStyles.of(purpose, format));
  const properties = el(
    'w:pPr',
    {},
    id !== 'Normal' && val('w:pStyle', id),
    keeps(standing),
    standing.gap !== format.spaceAfter && el('w:spacing', { 'w:after': twips(standing.gap) }),
  );
  const run = (each: FlowRun) => {
    const different = differences(each, format.look);
    const content = each.text
      .split(/(\n)/)
      .map((part) => (part === '\n' ? el('w:br') : part && el('w:t', { 'xml:space': 'preserve' }, part)));
    return el('w:r', {}, !isPlain(different) && runProperties(different), content);
  };
  return el('w:p', {}, properties.children.length > 0 && properties, flowRuns(text.lines).map(run));
}

/** One point, so that the font's descent adds nothing to the line. */
const TINY = runProperties({ size: 1 });

function textless(
  height: number,
  rule: 'exact' | 'atLeast',
  standing: Standing,
  align: Alignment,
  content?: Xml,
): Xml {
  return el(
    'w:p',
    {},
    el(
      'w:pPr',
      {},
      keeps(standing),
      el('w:spacing', { 'w:after': twips(standing.gap), 'w:line': twips(height), 'w:lineRule': rule }),
      el('w:ind', { 'w:left': 0, 'w:firstLine': 0 }),
      justification(align),
      TINY,
    ),
    content && el('w:r', {}, TINY, content),
  );
}

/** A paragraph that takes exactly the given height, and may anchor something that floats over it. */
export function hostParagraph(height: number, standing: Standing, anchored?: Xml): Xml {
  return textless(height, 'exact', standing, 'left', anchored);
}

/** A paragraph whose one line is a picture or an embedded object a little less high than it. */
export function objectParagraph(height: number, standing: Standing, align: Alignment, object: Xml): Xml {
  return textless(height, 'atLeast', standing, align, object);
}

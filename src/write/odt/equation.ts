// A displayed equation: a formula object that holds MathML.
import type { PlacedEquation } from '../../layout/placed.js';
import { type Formula, linear, type Term } from '../../math/tree.js';
import { el, type Xml, xmlPart } from '../xml.js';
import { type OdtContext, pt } from './context.js';
import { frame, span, standingProperties } from './paragraph.js';
import { EMBEDDED, settingsPart } from './part.js';

function mathMl(formula: Formula): Xml {
  const scripted = (
    base: Xml,
    { sub, sup }: { sub?: Formula; sup?: Formula },
    [low, high] = ['sub', 'sup'],
  ) =>
    sub || sup
      ? el(`m${sub ? low : ''}${sup ? high : ''}`, {}, base, sub && mathMl(sub), sup && mathMl(sup))
      : base;
  const one = (term: Term): Xml => {
    switch (term.type) {
      case 'fraction':
        return el('mfrac', {}, mathMl(term.above), mathMl(term.below));
      case 'root':
        return el('msqrt', {}, mathMl(term.body));
      case 'scripts':
        return scripted(one(term.base), term);
      case 'fenced': {
        const fence = (form: string, text: string) =>
          el('mo', { fence: 'true', form, stretchy: 'true' }, text);
        return el('mrow', {}, fence('prefix', term.open), mathMl(term.body), fence('postfix', term.close));
      }
      case 'large':
        return el(
          'mrow',
          {},
          scripted(
            el('mo', { stretchy: 'false' }, term.text),
            term,
            term.text === '∫' ? undefined : ['under', 'over'],
          ),
          mathMl(term.body),
        );
      case 'variable':
      case 'name':
        return el(
          'mi',
          { mathvariant: term.type === 'name' && term.text.length === 1 ? 'normal' : undefined },
          term.text,
        );
      case 'number':
        return el('mn', {}, term.text);
      default:
        return el('mo', { stretchy: 'false' }, term.text);
    }
  };
  return el('mrow', {}, formula.map(one));
}

export function equation(block: PlacedEquation, context: OdtContext): Xml {
  const { formula, number, ink } = block;
  const folder = context.name('Formula');
  const math = el('math', { xmlns: 'http://www.w3.org/1998/Math/MathML', display: 'block' }, mathMl(formula));
  context.files.set(`${folder}/`, { type: 'application/vnd.oasis.opendocument.formula' });
  context.files.set(`${folder}/content.xml`, { type: 'text/xml', data: xmlPart(math) });
  context.files.set(`${folder}/settings.xml`, {
    type: 'text/xml',
    data: settingsPart('BaseFontHeight', 'short', String(Math.floor(block.size))),
  });
  const content = [
    el('draw:object', { 'xlink:href': `./${folder}`, ...EMBEDDED }),
    el('svg:title', {}, linear(formula)),
  ];
  const size = { width: block.frame.width - 2 * ink.left, height: ink.height };
  const object = frame('Formula', size, context, content, {}, { 'svg:y': pt(ink.top - block.baseline) });

  const stop = (type: string, at: number) =>
    el('style:tab-stop', { 'style:type': type, 'style:position': pt(at) });
  const properties = {
    'style:line-height-at-least': pt(block.frame.height),
    'fo:text-align': number ? 'start' : 'center',
    ...standingProperties(block),
  };
  const inside =
    number &&
    el('style:tab-stops', {}, stop('center', block.frame.width / 2), stop('right', block.frame.width));
  const style = context.automatic('paragraph', properties, { parent: 'Standard', inside });
  // The default style has only the base's font and size.
  const base = { ...context.layout.base.look, bold: false, italic: false, color: '000000' };
  const [tab, label] = [el('text:tab'), number?.map((piece) => span(piece, base, context))];
  return el('text:p', { 'text:style-name': style }, label ? [tab, object, tab, label] : object);
}

// The docx library has its own model of Word's layout. It is a second judge of our line breaks, beside LibreOffice.
import { BaseXmlComponent, Document } from 'docx';
import { layoutDocument } from 'docx/layout';
import { expect, test } from 'vitest';
import { compose } from '../../src/compose/compose.js';
import { layOut } from '../../src/layout/layout.js';
import { lineText } from '../../src/layout/placed.js';
import { streamsFor } from '../../src/random/stream.js';
import { bundledFonts } from '../../src/recipe/fonts.js';
import { loadProfile } from '../../src/recipe/load.js';
import { DocxContext, twips } from '../../src/write/docx/context.js';
import { plain } from '../../src/write/docx/docx.js';
import { stylesOf } from '../../src/write/docx/styles.js';

function xmlable({ name, attributes, children }) {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  const head = given.length > 0 ? [{ _attr: Object.fromEntries(given) }] : [];
  const inner = children.map((child) => (typeof child === 'string' ? child : xmlable(child)));
  return { [name]: inner.length > 0 ? [...head, ...inner] : (head[0] ?? {}) };
}

const components = (nodes) =>
  nodes.map((node) => Object.assign(new BaseXmlComponent(node.name), { prepForXml: () => xmlable(node) }));

/** Our body and styles, as the library's own objects. */
function inLibrary(layout, dialect) {
  const context = new DocxContext(layout, dialect);
  const children = components(layout.blocks.flatMap((block) => plain(block, context)));
  const { width, height, margins } = layout.page;
  const margin = Object.fromEntries(Object.entries(margins).map(([side, points]) => [side, twips(points)]));
  const page = {
    size: { width: twips(width), height: twips(height) },
    margin: { ...margin, header: 0, footer: 0 },
  };
  return new Document({
    compatibility: { version: dialect },
    styles: { importedStyles: components(stylesOf(context, 'en-US')) },
    sections: [{ properties: { page }, children }],
  });
}

const [model] = loadProfile('starter').models;

test.each([12, 14, 15])(
  'a model of Word in mode %i breaks lines and pages where the truth does',
  (dialect) => {
    for (let index = 0; index < 12; index++) {
      const document = compose(model, streamsFor(dialect, index));
      const layout = layOut(document, bundledFonts, () => false);
      const { pages, stoppedAt } = layoutDocument(inLibrary(layout, dialect));
      const theirs = pages.flatMap(({ body }, page) =>
        body
          .flatMap((block) => block.lines ?? [])
          .flatMap(({ text }) => (text.trim() ? `${page + 1} ${text.trim()}` : [])),
      );
      const ours = layout.blocks
        .flatMap((block) => block.lines ?? [])
        .map((line) => `${line.page} ${lineText(line)}`);
      expect(stoppedAt).toBeUndefined();
      expect(theirs).toEqual(ours);
    }
  },
);

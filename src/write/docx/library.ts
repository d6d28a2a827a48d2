// The only module that touches the docx library, whose `Packer.compiler` is private. The library makes
// the package: its settings, theme, fonts, content types and relationships.
import { Document, Packer } from 'docx';
import { el, markup, type Xml } from '../xml.js';
import type { Parts } from '../zip.js';
import { type Dialect, type DocxContext, MAIN_PART } from './context.js';
import { relationship } from './part.js';

const skeletons = new Map<Dialect, Parts>();

/** The parts of an empty document, not yet zipped: the library would put the clock's time on the entries. */
function skeletonOf(dialect: Dialect): Parts {
  if (!skeletons.has(dialect)) {
    const { compiler } = Packer as unknown as { compiler: { compile(document: Document): Parts } };
    const parts = compiler.compile(new Document({ compatibility: { version: dialect }, sections: [] }));
    skeletons.set(dialect, new Map([...parts].map(([path, data]) => [path, Buffer.from(data)])));
  }
  return new Map(skeletons.get(dialect));
}

/** The package, with all that the body refers to listed in it. The writer then puts its own parts in. */
export function packageOf({ dialect, attachments, links }: DocxContext): Parts {
  const parts = skeletonOf(dialect);
  const append = (path: string, nodes: Xml[]) => {
    if (nodes.length > 0)
      parts.set(
        path,
        String(parts.get(path)).replace(/<\/\w+>$/, (end) => nodes.map(markup).join('') + end),
      );
  };
  append(
    '[Content_Types].xml',
    attachments.map(({ path, contentType }) =>
      el('Override', { ContentType: contentType, PartName: `/word/${path}` }),
    ),
  );
  append(`word/_rels/${MAIN_PART}.rels`, [
    ...attachments.map(({ id, relationship: type, path }) => relationship({ id, type, target: path })),
    ...[...(links.get(MAIN_PART) ?? [])].map(([target, id]) =>
      relationship({ id, type: 'hyperlink', target }),
    ),
  ]);
  return parts;
}

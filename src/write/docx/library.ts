// The only module that touches the docx library, whose `Packer.compiler` is private. The library makes
// the package: its styles, settings, theme, fonts, content types and relationships.
import { BaseXmlComponent, Document, type ISectionOptions, type IXmlableObject, Packer } from 'docx';
import type { Xml } from '../xml.js';
import type { Parts } from '../zip.js';
import { type DocxContext, MAIN_PART, RELATIONSHIPS } from './context.js';

function toXmlable(node: Xml): IXmlableObject {
  const attributes = Object.entries(node.attributes).filter(([, value]) => value !== undefined);
  const head = attributes.length > 0 ? { _attr: Object.fromEntries(attributes) } : {};
  if (node.children.length === 0) return { [node.name]: head };
  const children = node.children.map((child) => (typeof child === 'string' ? child : toXmlable(child)));
  return { [node.name]: attributes.length > 0 ? [head, ...children] : children };
}

/** One of our nodes as one of the library's components. */
class Component extends BaseXmlComponent {
  readonly #node: Xml;

  constructor(node: Xml) {
    super(node.name);
    this.#node = node;
  }

  prepForXml(): IXmlableObject {
    return toXmlable(this.#node);
  }
}

export function components(nodes: Xml[]): never[] {
  return nodes.map((node) => new Component(node)) as never[];
}

/** The body is left empty unless `sections` are given: as the library's objects, it would take several times the memory. */
export function libraryDocument(
  styles: Xml[],
  context: DocxContext,
  sections: ISectionOptions[] = [],
): Document {
  const document = new Document({
    compatibility: { version: context.dialect },
    styles: { importedStyles: components(styles) },
    sections,
  });
  const relate = (id: string, type: string, target: string, mode?: 'External') =>
    document.Document.Relationships.addRelationship(
      id.replace('rId', ''),
      `${RELATIONSHIPS}/${type}` as never,
      target,
      mode,
    );
  for (const { id, path, relationship, contentType } of context.attachments) {
    relate(id, relationship, path);
    document.ContentTypes.addOverride(contentType, `/word/${path}`);
  }
  for (const [address, id] of context.links.get(MAIN_PART) ?? [])
    relate(id, 'hyperlink', address, 'External');
  return document;
}

/** The package's parts, not yet zipped: the library would put the clock's time on the entries. */
export function partsOf(document: Document): Parts {
  const { compiler } = Packer as unknown as { compiler: { compile(document: Document): Parts } };
  return compiler.compile(document);
}

// The only module that touches the docx library, whose `Packer.compiler` is private.
import { BaseXmlComponent, Document, type IPropertiesOptions, type IXmlableObject, Packer } from 'docx';
import type { PageGeometry } from '../../layout/placed.js';
import type { Xml } from '../xml.js';
import type { Parts } from '../zip.js';
import { type DocxContext, RELATIONSHIPS, twips } from './context.js';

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

function pageOf({ width, height, margins }: PageGeometry) {
  const { top, right, bottom, left } = margins;
  // The library takes portrait measures, and swaps them for landscape.
  const size = {
    width: twips(Math.min(width, height)),
    height: twips(Math.max(width, height)),
    orientation: width > height ? ('landscape' as const) : ('portrait' as const),
  };
  const margin = { top: twips(top), right: twips(right), bottom: twips(bottom), left: twips(left) };
  return { size, margin: { ...margin, header: twips(top / 2), footer: twips(bottom / 2) } };
}

export function libraryDocument(body: Xml[], styles: Xml[], context: DocxContext): Document {
  const components = (nodes: Xml[]) => nodes.map((node) => new Component(node)) as never[];
  const options: IPropertiesOptions = {
    compatibility: { version: context.dialect },
    styles: { importedStyles: components(styles) },
    sections: [{ properties: { page: pageOf(context.layout.page) }, children: components(body) }],
  };
  const document = new Document(options);
  for (const { id, path, relationship, contentType } of context.attachments) {
    document.Document.Relationships.addRelationship(
      id.replace('rId', ''),
      `${RELATIONSHIPS}/${relationship}` as never,
      path,
    );
    document.ContentTypes.addOverride(contentType, `/word/${path}`);
  }
  return document;
}

/** The package's parts, not yet zipped: the library would put the clock's time on the entries. */
export function partsOf(document: Document): Parts {
  const { compiler } = Packer as unknown as { compiler: { compile(document: Document): Parts } };
  return compiler.compile(document);
}

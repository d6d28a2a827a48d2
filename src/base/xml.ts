// XML as plain nodes. Text and attribute values are escaped when written, so they can never become markup.

import { sumOf } from './numbers.js';

export interface Xml {
  name: string;
  attributes: Attributes;
  children: (Xml | string)[];
  /** Finished markup, which `freezeNodes` sets. A node that has it has no name, attributes or children. */
  written?: string;
}

/** An attribute whose value is undefined is left out. */
export type Attributes = Record<string, string | number | undefined>;

/** What can be content as an element's content. Lists are flattened, and empty values are dropped. */
export type Child = Xml | string | false | undefined | Child[];

/** Makes an element. The name is short because the writers nest many calls. */
export function el(name: string, attributes: Attributes = {}, ...content: Child[]): Xml {
  return { name, attributes, children: flattenChildren(content) };
}

function collectChildren(content: Child, children: Xml['children']): Xml['children'] {
  if (Array.isArray(content)) for (const child of content) collectChildren(child, children);
  else if (content) children.push(content);
  return children;
}

export function flattenChildren(content: Child): Xml['children'] {
  return collectChildren(content, []);
}

export function findChildren(node: Xml, name: string): Xml[] {
  return node.children.filter((child): child is Xml => typeof child !== 'string' && child.name === name);
}

/** Copies the nodes, and replaces each outermost element that has the name. */
export function replaceElements(nodes: Xml[], name: string, replace: (element: Xml) => Child): Xml[] {
  const visit = (node: Xml | string): Child => {
    if (typeof node === 'string' || node.written !== undefined) return node;
    return node.name === name ? replace(node) : el(node.name, node.attributes, node.children.map(visit));
  };
  return flattenChildren(nodes.map(visit)) as Xml[];
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export function escapeText(text: string): string {
  return /[&<>"]/.test(text)
    ? text.replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character)
    : text;
}

/** Turns nodes into chunks of markup. The markup of a frozen node becomes a chunk as it is, without being copied. */
class MarkupWriter {
  #text = '';
  readonly #chunks: string[] = [];

  add(node: Xml | string): this {
    if (typeof node === 'string') this.#text += escapeText(node);
    else if (node.written !== undefined) this.flush().push(node.written);
    else {
      this.#text += `<${node.name}`;
      for (const name in node.attributes) {
        const value = node.attributes[name];
        if (value === undefined) continue;
        this.#text += ` ${name}="${typeof value === 'number' ? value : escapeText(value)}"`;
      }
      this.#text += node.children.length === 0 ? '/>' : '>';
      for (const child of node.children) this.add(child);
      if (node.children.length > 0) this.#text += `</${node.name}>`;
    }
    return this;
  }

  flush(): string[] {
    if (this.#text) this.#chunks.push(this.#text);
    this.#text = '';
    return this.#chunks;
  }
}

export function toMarkup(node: Xml | string): string {
  return new MarkupWriter().add(node).flush().join('');
}

const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';

/** Serialises a whole XML document, with its declaration. */
export function toXmlDocument(root: Xml): string {
  return DECLARATION + toMarkup(root);
}

/** Serialises a whole XML document straight to bytes, for a part that may be large. */
export function toXmlBytes(root: Xml): Buffer {
  const chunks = [DECLARATION, ...new MarkupWriter().add(root).flush()];
  const bytes = Buffer.allocUnsafe(sumOf(chunks, (text) => Buffer.byteLength(text)));
  let offset = 0;
  for (const text of chunks) offset += bytes.write(text, offset);
  return bytes;
}

const { attributes: NO_ATTRIBUTES, children: NO_CHILDREN } = el('');

/** Replaces nodes that nothing will read or change again with their markup, which takes a tenth of the memory. */
export function freezeNodes(nodes: readonly Xml[]): Xml[] {
  const writer = new MarkupWriter();
  for (const node of nodes) writer.add(node);
  // V8 keeps every piece of a string that was built by concatenation. Going through a Buffer makes it compact.
  const written = Buffer.from(writer.flush().join('')).toString();
  return [{ name: '', attributes: NO_ATTRIBUTES, children: NO_CHILDREN, written }];
}

/** Makes outside text safe to show: each character that XML cannot hold, or that a terminal would obey, becomes U+FFFD. */
export function makePrintable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]|[\p{Cs}\ufffe\uffff]/gu, '\ufffd');
}

const VOID_ELEMENTS = new Set(['br', 'img', 'input', 'meta']);

/** Serialises nodes as HTML, where only a void element may close itself. */
export function toHtml(node: Xml | string): string {
  if (typeof node === 'string') return escapeText(makePrintable(node));
  const tag = toMarkup({ ...node, children: [] }).slice(0, -2);
  if (VOID_ELEMENTS.has(node.name)) return `${tag}>`;
  // Entities are not read in a style sheet or a script, which are always our own text.
  const isRawText = node.name === 'style' || node.name === 'script';
  const content = isRawText ? node.children.join('') : node.children.map(toHtml).join('');
  return `${tag}>${content}</${node.name}>`;
}

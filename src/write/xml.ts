// XML as plain nodes. Text and attribute values are escaped when written, so they can never become markup.

export interface Xml {
  name: string;
  attributes: Attributes;
  children: (Xml | string)[];
}

/** An attribute whose value is undefined is left out. */
export type Attributes = Record<string, string | number | undefined>;

export type Child = Xml | string | false | undefined | Child[];

export function el(name: string, attributes: Attributes = {}, ...given: Child[]): Xml {
  return { name, attributes, children: flat(given) };
}

export function flat(given: Child): Xml['children'] {
  const children: Xml['children'] = [];
  const add = (child: Child): void => {
    if (Array.isArray(child)) child.forEach(add);
    else if (child) children.push(child);
  };
  add(given);
  return children;
}

export function childrenNamed(node: Xml, name: string): Xml[] {
  return node.children.filter((child): child is Xml => typeof child !== 'string' && child.name === name);
}

/** The nodes, with each outermost element of one name replaced. */
export function replacing(nodes: Xml[], name: string, replace: (found: Xml) => Child): Xml[] {
  const visit = (node: Xml | string): Child => {
    if (typeof node === 'string') return node;
    return node.name === name ? replace(node) : el(node.name, node.attributes, node.children.map(visit));
  };
  return flat(nodes.map(visit)) as Xml[];
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character);
}

export function markup(node: Xml | string): string {
  if (typeof node === 'string') return escaped(node);
  let tag = `<${node.name}`;
  for (const [name, value] of Object.entries(node.attributes)) {
    if (value !== undefined) tag += ` ${name}="${escaped(String(value))}"`;
  }
  return node.children.length === 0
    ? `${tag}/>`
    : `${tag}>${node.children.map(markup).join('')}</${node.name}>`;
}

export function xmlPart(root: Xml): string {
  return `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n${markup(root)}`;
}

/** Text from outside, with a replacement character for each that XML cannot hold or a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]|[\p{Cs}\ufffe\uffff]/gu, '\ufffd');
}

const VOID_ELEMENTS = new Set(['br', 'img', 'input', 'meta']);

/** The same nodes as HTML, where only a void element may close itself. */
export function html(node: Xml | string): string {
  if (typeof node === 'string') return escaped(printable(node));
  const tag = markup({ ...node, children: [] }).slice(0, -2);
  if (VOID_ELEMENTS.has(node.name)) return `${tag}>`;
  // Entities are not read in a style sheet, which is always our own text.
  const content = node.name === 'style' ? node.children.join('') : node.children.map(html).join('');
  return `${tag}>${content}</${node.name}>`;
}

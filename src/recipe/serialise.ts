// A Document or a Variant as YAML: a model in which every value is literal.
import { isPair, isSeq, visit, Document as YamlDocument } from 'yaml';
import {
  type Cell,
  DEFAULT_ROLES,
  type Document,
  type Element,
  type Grid,
  type Run,
  type Text,
  type Variant,
} from '../model/document.js';
import { MODEL_FORMAT } from '../model/model.js';
import type { Tree } from './tree.js';
import type { Root } from './yaml.js';

function runOf({ text, counter, note, ...style }: Run): unknown {
  const content = counter ? { counter } : note ? { note: textOf(note) } : text;
  return Object.keys(style).length === 0 ? content : { text: content, ...style };
}

function textOf(text: Text): unknown {
  const runs = text.map(runOf);
  return runs.length > 1 ? runs : (runs[0] ?? '');
}

function cellOf({ text, table, ...rest }: Cell): unknown {
  if (!table && Object.values(rest).every((value) => value === undefined)) return textOf(text);
  return { cell: textOf(text), ...rest, table: table && gridOf(table) };
}

function gridOf({ header, widths, rows }: Grid) {
  return { header, widths, rows: rows.map((row) => row.map(cellOf)) };
}

function contentOf(element: Element) {
  switch (element.kind) {
    case 'paragraph':
    case 'sidebar':
      return { [element.kind]: textOf(element.text) };
    case 'heading':
      return { heading: textOf(element.text), level: element.level };
    case 'item':
      return { item: textOf(element.text), level: element.level, start: element.start };
    case 'equation':
      return { equation: element.latex, numbered: element.numbered };
    case 'table':
      return { table: gridOf(element) };
    case 'image':
      return {
        image: { motif: element.motif, width: element.width, height: element.height, seed: element.seed },
      };
  }
}

export function literalModel(document: Document | Variant, name: string): object {
  const { encoding, language, fonts, entities, page, style, styles, columns, elements } = document;
  const [header, footer] = [document.header, document.footer].map((text) => text && textOf(text));
  const body: object[] = elements.map((element) => ({
    ...contentOf(element),
    role: element.role === DEFAULT_ROLES[element.kind] ? undefined : element.role,
    style: element.style,
    encoding: element.encoding?.length === 1 ? element.encoding[0] : element.encoding,
  }));
  if (columns) body.splice(columns.from, 0, { columns: columns.count, gutter: columns.gutter });
  const { platform, scan } = document as Partial<Variant>;
  return {
    format: MODEL_FORMAT,
    name,
    platform,
    scan,
    encoding,
    language,
    fonts,
    entities,
    page,
    style,
    styles,
    header,
    footer,
    body,
  };
}

/** These stand in the first line of a kept model, and as the name of a shrunk one. */
export const CHECKSUM_LABEL = 'Checksum as written:';
export const SHRUNK_NAME = 'shrunk';

const SERIALISED_KEYS =
  /^format name (platform )?(scan )?(encoding )?language (fonts )?(entities )?page style styles (header )?(footer )?body$/;

/** The keys of a block, with those that `contentOf` always writes and a person mostly leaves out. */
const SERIALISED_BLOCK =
  /^(paragraph|sidebar|table|image|heading level|item level( start)?|equation numbered|columns gutter)( role)?( style)?( encoding)?$/;

/** Whether a file has the form that `toYaml` gives, as a kept or a shrunk model does. */
export function isSerialised(root: Root): boolean {
  const listKeys = (node: Tree) => Object.keys(node).join(' ');
  const isLiteral = (node: Tree | undefined) =>
    Object.values(node ?? {}).every((each) => typeof each === 'string');
  const { page, style, styles, body } = root;
  return (
    SERIALISED_KEYS.test(listKeys(root)) &&
    [page, style, ...Object.values(styles ?? {})].every(isLiteral) &&
    Array.isArray(body) &&
    body.every((block) => SERIALISED_BLOCK.test(listKeys(block)))
  );
}

export function toYaml(document: Document | Variant, name: string): string {
  const yaml = new YamlDocument(literalModel(document, name), { aliasDuplicateObjects: false });
  visit(yaml, {
    // A table's rows, a styled run and a block's style each read best on one line.
    Seq(_, node, path) {
      if (isSeq(path.at(-1))) node.flow = true;
    },
    Map(_, node, path) {
      const parent = path.at(-1);
      if (node.has('text') || (isPair(parent) && path.length > 3 && !node.has('rows'))) node.flow = true;
    },
  });
  return yaml.toString({ lineWidth: 110, flowCollectionPadding: false, blockQuote: false });
}

// A Document or a Variant as YAML: a model in which every value is literal.
import { isPair, isSeq, visit, Document as YamlDocument } from 'yaml';
import { DEFAULT_ROLES, type Document, type Element, type Text, type Variant } from '../model/document.js';
import { MODEL_FORMAT } from '../model/model.js';

function textOf(text: Text) {
  const runs = text.map((run) =>
    Object.keys(run).length === 1
      ? run.text
      : { text: run.text, bold: run.bold, italic: run.italic, color: run.color },
  );
  return runs.length > 1 ? runs : (runs[0] ?? '');
}

function contentOf(element: Element) {
  switch (element.kind) {
    case 'paragraph':
      return { paragraph: textOf(element.text) };
    case 'heading':
      return { heading: textOf(element.text), level: element.level };
    case 'table':
      return { table: { header: element.header, rows: element.rows.map((row) => row.map(textOf)) } };
    case 'image':
      return {
        image: { motif: element.motif, width: element.width, height: element.height, seed: element.seed },
      };
  }
}

export function toYaml(document: Document | Variant, name: string): string {
  const { language, page, style, styles, elements } = document;
  const body = elements.map((element) => ({
    ...contentOf(element),
    role: element.role === DEFAULT_ROLES[element.kind] ? undefined : element.role,
    style: element.style,
    encoding: element.encoding,
  }));
  const platform = 'platform' in document ? document.platform : undefined;
  const yaml = new YamlDocument(
    { format: MODEL_FORMAT, name, platform, language, page, style, styles, body },
    { aliasDuplicateObjects: false },
  );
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

// The structure tree (ISO 32000-1, 14.7). pdfkit's own keeps some kilobytes for each element until the file ends.
import type { Tag } from './context.js';
import { type Dictionary, type Pdf, type Reference, Written } from './library.js';

/** Marked content. `parents` has the element of each on its page. */
interface Content {
  page: Reference;
  parents: Written[];
  id: number;
  rank: number;
}

export class Structure {
  readonly #pdf: Pdf;
  readonly #contents = new Map<Tag, Content[]>();

  constructor(pdf: Pdf) {
    this.#pdf = pdf;
  }

  /** Makes operators on the page being painted a part of an element. `rank` is their place in that page's reading order. */
  marked(tag: Tag, rank: number, operators: string): string {
    const { page, parents } = this.#pdf.pageParents();
    const content = { page, parents, id: parents.length++, rank };
    this.#contents.set(tag, this.#contents.get(tag)?.concat(content) ?? [content]);
    return `/${tag.type} <</MCID ${content.id}>> BDC\n${operators}\nEMC`;
  }

  #write(tag: Tag, parent: Reference): Written {
    const { type, options = {}, annotation, children = [] } = tag;
    const { alt, scope, rowSpan, colSpan } = options;
    const element = this.#pdf.object();
    const own = new Written(String(element));
    const contents = this.#contents.get(tag)?.sort((a, b) => a.page.id - b.page.id || a.rank - b.rank) ?? [];
    const first = contents[0]?.page;
    const kids: (number | Dictionary | Written)[] = contents.map(({ page, parents, id }) => {
      parents[id] = own;
      return page === first ? id : { Type: 'MCR', Pg: page, MCID: id };
    });
    if (annotation) {
      kids.push({ Type: 'OBJR', Obj: annotation, Pg: annotation.data.P });
      this.#pdf.setParent(annotation, own);
    }
    for (const child of children) kids.push(this.#write(child, element));
    element.data = {
      S: type,
      P: parent,
      Pg: first,
      Alt: alt && new String(alt),
      A: (scope ?? rowSpan ?? colSpan) && { O: 'Table', Scope: scope, RowSpan: rowSpan, ColSpan: colSpan },
      K: kids,
    };
    element.end();
    return own;
  }

  /** For when all pages are painted. */
  end(tags: Tag[]): void {
    const root = this.#pdf.structureRoot;
    root.data.K = [this.#write({ type: 'Document', children: tags }, root)];
  }
}

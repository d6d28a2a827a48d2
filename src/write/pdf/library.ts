// The only module that knows pdfkit's private parts: how it holds a stream, and a page's resources.
import { createHash } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { zlibSync } from 'fflate';
import PDFDocument from 'pdfkit';
import { boundsOf, cornersOf, projected, type Transform } from '../../model/polygon.js';
import type { Box } from '../../model/truth.js';

/** A string is written as a name, and a String object as a string. */
export type Dictionary = Record<string, unknown>;

export interface Reference {
  data: Dictionary;
  end(stream?: Uint8Array | string): void;
}

interface PrivateReference extends Reference {
  buffer: Uint8Array[];
  finalize(): void;
}

/** Those of a page or a form. `resources` takes the other kinds. */
export interface Resources {
  fonts: Dictionary;
  xobjects: Dictionary;
  resources: Pick<Reference, 'data'>;
}

interface PrivatePage extends Resources {
  content: PrivateReference;
  dictionary: Reference;
  annotations: Reference[];
}

interface PrivateElement {
  dictionary: Reference;
  _children: Dictionary[];
  _flushChild(child: Dictionary): void;
}

export class Pdf extends PDFDocument {
  /** What turns the content of the page being painted, and so its annotations too. */
  matrix: Transform | undefined;

  constructor(options: PDFKit.PDFDocumentOptions) {
    // No default font, or pdfkit would read Helvetica's metrics from disk.
    super({ ...options, compress: false, autoFirstPage: false, font: '' });
  }

  /** Streams are deflated with fflate: the bytes from Node's zlib, which pdfkit would use, differ between builds. */
  override ref(data: object): PDFKit.PDFKitReference {
    const reference = super.ref(data);
    const own = reference as unknown as PrivateReference;
    const finalize = own.finalize.bind(own);
    own.finalize = () => {
      // XMP metadata is left readable for programs that do not parse PDF.
      if (own.buffer.length > 0 && !own.data.Filter && own.data.Type !== 'Metadata') {
        own.buffer = [zlibSync(Buffer.concat(own.buffer), { level: 1 })];
        own.data.Filter = 'FlateDecode';
      }
      finalize();
    };
    return reference;
  }

  object(data: Dictionary = {}): Reference {
    return this.ref(data) as unknown as Reference;
  }

  /** An object that is complete, with its stream if it has one. */
  finished(data: Dictionary, stream?: Uint8Array | string): Reference {
    const reference = this.object(data);
    reference.end(stream);
    return reference;
  }

  /** Starts a page in PDF's own coordinates, which pdfkit would turn upside down, and returns its resources. */
  startPage(width: number, height: number, entries?: Dictionary): Resources {
    const page = this.addPage({ size: [width, height] }).page as unknown as PrivatePage;
    page.content.buffer = [];
    page.content.data.Length = 0;
    // The key is from PDF 1.6.
    delete page.dictionary.data.UserUnit;
    Object.assign(page.dictionary.data, entries);
    return page;
  }

  /** One that is `structured` has to be given to `annotationStruct` in a tagged file. */
  addAnnotation(data: Dictionary, structured = false): Reference {
    if (this.matrix) data.Rect = boundsOf(projected(this.matrix, cornersOf(data.Rect as Box)));
    const page = this.page as unknown as PrivatePage;
    const key = structured && this.options.tagged && { StructParent: this.createStructParentTreeNextKey() };
    const annotation = this.finished({ Type: 'Annot', P: page.dictionary, ...data, ...key });
    page.annotations.push(annotation);
    return annotation;
  }

  /** A structure element whose content is an annotation (ISO 32000-1, 14.7.4.3). pdfkit has this for links only. */
  annotationStruct(type: string, annotation: Reference): PDFKit.PDFStructureElement {
    const element = this.struct(type);
    const own = element as unknown as PrivateElement;
    own._children.push({ Type: 'OBJR', Obj: annotation, Pg: annotation.data.P });
    own._flushChild = (child) => (own.dictionary.data.K as Dictionary[]).push(child);
    const library = this as unknown as { getStructParentTree(): { add(key: unknown, to: Reference): void } };
    library.getStructParentTree().add(annotation.data.StructParent, own.dictionary);
    element.end();
    return element;
  }

  /** pdfkit would take any form in the catalogue for one that it has made itself. */
  override endAcroForm(): this {
    return this;
  }

  get catalog(): Dictionary {
    return (this as unknown as { _root: Reference })._root.data;
  }

  /** A PNG as an image object. pdfkit copies the deflated pixels of an opaque one as they are. */
  picture(png: Uint8Array): Reference {
    const library = this as unknown as {
      openImage(data: Uint8Array): { embed(pdf: Pdf): void; obj: Reference };
    };
    const image = library.openImage(png);
    image.embed(this);
    return image.obj;
  }

  bytes(): Promise<Uint8Array> {
    // pdfkit's file identifier hashes only the title and the date. This one hashes what is written so far.
    const written: Buffer = this.read() as Buffer;
    this.unshift(written);
    (this as unknown as { _id: Uint8Array })._id = createHash('sha256')
      .update(written)
      .digest()
      .subarray(0, 16);
    this.end();
    return buffer(this);
  }
}

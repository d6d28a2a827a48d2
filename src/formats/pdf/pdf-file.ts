// A PDF file at the level of its objects. pdfkit numbers and serialises the objects, and supplies the page tree, the
// metadata and the cross-reference table. We write the content streams, the fonts and the structure tree ourselves.
// This is the only module that imports pdfkit. Other modules import only its types, so that a run without PDF files
// does not have to load pdfkit.

import PDFDocument from 'pdfkit';
import { deflate } from '../../base/deflate.js';
import { sha256 } from '../../base/hash.js';

/** A PDF dictionary. pdfkit writes a `string` as a name, writes a `String` object as a string, and omits `undefined`. */
export type Dictionary = Record<string, unknown>;

/** An indirect object (ISO 32000-1, 7.3.10). Wherever it is a value in another object, pdfkit writes a reference to it. */
export interface IndirectObject {
  readonly id: number;
  data: Dictionary;
  /** Writes the object to the file, with a stream if one is given. Later changes to `data` have no effect. */
  end(stream?: Uint8Array): void;
}

/** The tree that leads from content to its structure elements (ISO 32000-1, 14.7.4.4). pdfkit does not export its class. */
interface ParentTree {
  get(key: unknown): IndirectObject[];
  add(key: unknown, value: IndirectObject): void;
}

/** pdfkit's tree of named destinations. Its own method for adding one would turn the coordinates upside down. */
interface NameTree {
  add(name: string, destination: unknown[]): void;
}

/** pdfkit's published types lack the subset PDF/UA. */
type PdfOptions = Omit<PDFKit.PDFDocumentOptions, 'subset'> & { subset?: 'PDF/A-2b' | 'PDF/UA' };

/** pdfkit emits a chunk for each line, and a small chunk takes many times its length in memory. This many are joined. */
const CHUNKS_PER_BLOCK = 1000;
/** A larger chunk, such as a scanned page, is not copied into a block, to spare memory. */
const LARGE_CHUNK_BYTES = 1_000_000;

const FILE_ID_BYTES = 16;

/**
 * A stream is left as it is unless deflating saves this many bytes. Naming the filter takes most of that, and veraPDF
 * cannot read a very short deflated stream that AES has encrypted.
 */
const LEAST_SAVING = 32;

/**
 * Makes an object collect its stream, and deflate it when the object ends. pdfkit would use Node's zlib,
 * whose bytes differ between builds of Node.
 */
function deflateOnEnd(object: PDFKit.PDFKitReference): PDFKit.PDFKitReference {
  const write = object.write.bind(object);
  const end = object.end.bind(object);
  const chunks: Uint8Array[] = [];
  object.write = (chunk: Uint8Array | string) => {
    chunks.push(typeof chunk === 'string' ? Buffer.from(`${chunk}\n`, 'latin1') : chunk);
  };
  object.end = (lastChunk?: Uint8Array | string) => {
    if (lastChunk) object.write(lastChunk);
    const data: Dictionary = object.data;
    if (chunks.length > 0) {
      const stream = Buffer.concat(chunks.splice(0));
      // XMP metadata is left readable for programs that do not parse PDF.
      const deflated = !data.Filter && data.Type !== 'Metadata' ? deflate(stream) : stream;
      const isWorthDeflating = deflated.length <= stream.length - LEAST_SAVING;
      write(isWorthDeflating ? deflated : stream);
      if (isWorthDeflating) data.Filter = 'FlateDecode';
    }
    end(undefined);
  };
  return object;
}

export class PdfFile extends PDFDocument {
  /** pdfkit's private reference to the document catalog. pdfkit has no public way to add entries to the catalog. */
  declare private _root: IndirectObject;
  /** pdfkit's private file identifier. pdfkit has no option that sets it. */
  declare private _id: Uint8Array;
  /** The output so far. pdfkit's constructor already writes, so a field with an initial value would be set too late. */
  declare private output: { blocks: Uint8Array[]; chunks: Uint8Array[]; isComplete: boolean } | undefined;

  constructor(options: PdfOptions) {
    // With a default font, pdfkit would read Helvetica's metrics from disk.
    super({ ...(options as PDFKit.PDFDocumentOptions), compress: false, autoFirstPage: false, font: '' });
  }

  get isTagged(): boolean {
    return Boolean(this.options.tagged);
  }

  /** The document catalog (ISO 32000-1, 7.7.2). */
  get catalog(): Dictionary {
    return this._root.data;
  }

  get structureRoot(): IndirectObject {
    return this.getStructTreeRoot() as IndirectObject;
  }

  /** The page that is being painted. */
  get currentPage(): IndirectObject {
    return this.page.dictionary as IndirectObject;
  }

  /** Starts an object. The caller may change its `data`, and has to call its `end`, which deflates nothing. */
  startObject(data: Dictionary = {}): IndirectObject {
    return super.ref(data) as IndirectObject;
  }

  /** Writes a complete object that has no stream. */
  addObject(data: Dictionary): IndirectObject {
    const object = this.startObject(data);
    object.end();
    return object;
  }

  /** Writes a complete stream object. The stream is deflated, unless it is short or `data` already names a filter. */
  addStream(data: Dictionary, stream: Uint8Array | string): IndirectObject {
    const object = this.ref(data);
    object.end(stream);
    return object as IndirectObject;
  }

  /** Starts a page, with further `entries` for its dictionary, and returns its resource dictionary. */
  startPage(width: number, height: number, entries?: Dictionary): Dictionary {
    this.addPage({ size: [width, height] });
    const { data } = this.currentPage;
    // pdfkit always writes this key, but it exists only from PDF 1.6 on.
    delete data.UserUnit;
    Object.assign(data, entries);
    return (data.Resources as IndirectObject).data;
  }

  /** Adds operators to the current page. Each part but the last ends a content stream, with no white space after it. */
  addContentStreams(parts: readonly string[]): void {
    const { page, currentPage } = this;
    for (const part of parts.slice(0, -1)) {
      page.content.end(Buffer.from(part, 'latin1'));
      page.content = this.ref({});
      currentPage.data.Contents = [currentPage.data.Contents, page.content].flat();
    }
    this.addContent(parts.at(-1) ?? '');
  }

  /** Adds an annotation to the current page. In a tagged file, it then needs a call of `setAnnotationParent`. */
  addAnnotation(entries: Dictionary): IndirectObject {
    const annotation = this.addObject({
      Type: 'Annot',
      P: this.currentPage,
      ...entries,
      ...(this.isTagged && { StructParent: this.createStructParentTreeNextKey() }),
    });
    this.page.annotations.push(annotation);
    return annotation;
  }

  /** Gives a name to a point of the current page. */
  addDestination(name: string, point: number[]): void {
    const { Dests } = (this.catalog.Names as IndirectObject).data as { Dests: NameTree };
    Dests.add(name, [this.currentPage, 'XYZ', ...point, null]);
  }

  /** Returns the current page's list of structure elements, indexed by marked-content identifier, for the caller to fill. */
  getContentParents(): IndirectObject[] {
    const { data } = this.currentPage;
    data.StructParents ??= this.createStructParentTreeNextKey();
    return this.parentTree.get(data.StructParents);
  }

  /** Records the structure element that an annotation belongs to. */
  setAnnotationParent(annotation: IndirectObject, element: IndirectObject): void {
    this.parentTree.add(annotation.data.StructParent, element);
  }

  /** Ends the file and returns its bytes. */
  finish(): Buffer {
    // pdfkit's identifier hashes only the title and the date, so many files of a corpus would have the same one.
    this._id = Buffer.from(sha256(this.joinOutput()), 'hex').subarray(0, FILE_ID_BYTES);
    this.end();
    if (!this.output?.isComplete) throw new Error('an object of the PDF was never ended');
    return Buffer.concat(this.joinOutput());
  }

  private get parentTree(): ParentTree {
    return this.structureRoot.data.ParentTree as ParentTree;
  }

  /** Joins the latest chunks into one block, and returns all the blocks that have been written. */
  private joinOutput(): Uint8Array[] {
    if (!this.output) return [];
    const chunks = this.output.chunks.splice(0);
    const hasLargeChunk = chunks.some(({ length }) => length > LARGE_CHUNK_BYTES);
    this.output.blocks.push(...(hasLargeChunk ? chunks : [Buffer.concat(chunks)]));
    return this.output.blocks;
  }

  // The methods below are called by pdfkit.

  /** Collects the output at once, in place of the readable stream's queue. `null` marks the end of the file. */
  override push(chunk: Uint8Array | null): boolean {
    this.output ??= { blocks: [], chunks: [], isComplete: false };
    if (chunk) this.output.chunks.push(chunk);
    else this.output.isComplete = true;
    if (this.output.chunks.length >= CHUNKS_PER_BLOCK) this.joinOutput();
    return true;
  }

  /** Also deflates the streams that pdfkit makes itself: each page's content, and the colour profile of PDF/A. */
  override ref(data: object): PDFKit.PDFKitReference {
    return deflateOnEnd(super.ref(data));
  }

  /** Does nothing. pdfkit would turn each new page's coordinates upside down, and we paint in PDF's own. */
  override transform(): this {
    return this;
  }

  /** Does nothing. pdfkit would take any interactive form in the catalog for one that it has made itself. */
  override endAcroForm(): this {
    return this;
  }
}

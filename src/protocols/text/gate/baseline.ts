// Reads the baseline file or the results.json of an earlier run. That of a large corpus would not fit in memory, so it is
// parsed as a stream, and each document's record is moved to a spool file as soon as it is complete.
import { closeSync, createReadStream, openSync, readSync } from 'node:fs';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { JSONParser } from '@streamparser/json';
import { z } from 'zod';
import { InputError } from '../../../base/errors.js';
import { writeInPlace } from '../../../base/files.js';
import { parseWithSchema } from '../../../corpus/read-json.js';
import { formatVersionSchema } from '../../../model/schema.js';
import { createRecord, type DocumentRecord, documentScoreSchema, recordSchema } from './record.js';
import { BASELINE_FORMAT, FIRST_SCORER_VERSION, SCORER_VERSION } from './versions.js';

const EXPECTED_CONTENT = 'the results of score or bench';

/** The results of `score` are treated as those of one tool with this name. */
const UNNAMED_TOOL = '';

const fullScoreSchema = documentScoreSchema.transform(createRecord);

/** Where a document's record is in the spool, in bytes. */
const spoolEntrySchema = z.object({ document: z.string(), start: z.int(), length: z.int() });

const toolSchema = z.object({
  threshold: z.number(),
  formats: z.array(z.string()),
  documents: z.array(spoolEntrySchema),
});

const resultsSchema = z.preprocess(
  (json) =>
    json instanceof Object && 'documents' in json ? { ...json, tools: { [UNNAMED_TOOL]: json } } : json,
  z.object({
    format: formatVersionSchema(BASELINE_FORMAT),
    scorer: z
      .int()
      .max(SCORER_VERSION, 'a later version of truthpress scored it')
      .default(FIRST_SCORER_VERSION),
    tools: z.record(z.string(), toolSchema),
  }),
);

export type SpoolEntry = z.infer<typeof spoolEntrySchema>;
export type BaselineTool = z.infer<typeof toolSchema>;

export interface TextBaseline {
  path: string;
  /** The version of the scorer that judged it. */
  scorer: number;
  tools: Map<string, BaselineTool>;
  readDocument(entry: SpoolEntry): DocumentRecord;
}

/** A document in results.json has its snippets, and one in a baseline file is a record already. */
function chooseDocumentSchema(value: unknown): z.ZodType<DocumentRecord> {
  return value instanceof Object && 'snippets' in value ? fullScoreSchema : recordSchema;
}

class DocumentSpool {
  /** The first value that was not a document's score, if there was one. */
  firstInvalid: { value: unknown } | undefined;
  readonly #path: string;
  #size = 0;

  constructor(path: string) {
    this.#path = path;
  }

  add(value: unknown): SpoolEntry {
    const { data } = chooseDocumentSchema(value).safeParse(value);
    if (!data) this.firstInvalid = { value: this.firstInvalid?.value ?? value };
    const bytes = Buffer.from(JSON.stringify(data ?? {}));
    writeInPlace(this.#path, bytes, 'a');
    const entry = { document: data?.document ?? '', start: this.#size, length: bytes.length };
    this.#size += bytes.length;
    return entry;
  }

  read({ start, length }: SpoolEntry): DocumentRecord {
    const file = openSync(this.#path, 'r');
    const bytes = Buffer.alloc(length);
    readSync(file, bytes, 0, length, start);
    closeSync(file);
    return JSON.parse(bytes.toString());
  }
}

/** Parses the file, with an entry of the spool in the place of each document. */
async function parseIntoSpool(path: string, spool: DocumentSpool): Promise<unknown> {
  const parser = new JSONParser({ paths: ['$', '$.documents.*', '$.tools.*.documents.*'], keepStack: true });
  let root: unknown;
  parser.onValue = ({ value, key, parent }) => {
    if (parent) (parent as SpoolEntry[])[key as number] = spool.add(value);
    else root = value;
  };
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const bytes of createReadStream(path)) {
    // PowerShell saves redirected output as UTF-16.
    decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8');
    parser.write(decoder.decode(bytes, { stream: true }));
  }
  if (!parser.isEnded) parser.end();
  return root;
}

export async function readBaseline(path: string, spoolPath: string): Promise<TextBaseline> {
  const spool = new DocumentSpool(spoolPath);
  let json: unknown;
  try {
    json = await parseIntoSpool(path, spool);
  } catch (error) {
    // A spool that cannot be written, as on a full disk, is no fault of the baseline.
    if ((error as NodeJS.ErrnoException).path === spoolPath) throw error;
    throw new InputError(`${path} cannot be read as ${EXPECTED_CONTENT}: ${(error as Error).message}`);
  }
  if (json === undefined) throw new InputError(`${path} is empty, so it is not ${EXPECTED_CONTENT}`);
  // The format is checked first, because another version's documents may well have another shape.
  const { scorer, tools } = parseWithSchema(path, json, resultsSchema, EXPECTED_CONTENT);
  if (spool.firstInvalid) {
    const { value } = spool.firstInvalid;
    parseWithSchema(`a document in ${path}`, value, chooseDocumentSchema(value), EXPECTED_CONTENT);
  }
  return { path, scorer, tools: new Map(Object.entries(tools)), readDocument: (entry) => spool.read(entry) };
}

/**
 * Finds a tool's earlier results. A baseline from `score` stands for any tool, and a tool that `score` has no name for is
 * compared with a baseline's only tool. `isNamed` is true for a tool of `bench`.
 */
export function findBaselineTool(
  { tools }: TextBaseline,
  name: string,
  isNamed: boolean,
): BaselineTool | undefined {
  const onlyTool = !isNamed && tools.size === 1 ? [...tools.values()][0] : undefined;
  return tools.get(name) ?? tools.get(UNNAMED_TOOL) ?? onlyTool;
}

// What a tool gave for one file.

/** Why there is no output. `overflow` is an output with no end, and `missing` is one that `score` did not find. */
export type ExtractionFailure = 'crash' | 'timeout' | 'overflow' | 'missing';

export const OUTPUT_SYNTAXES = ['text', 'markdown', 'html'] as const;
export type OutputSyntax = (typeof OUTPUT_SYNTAXES)[number];

export interface Extraction {
  /** The output, which is empty after a failure. */
  bytes: Uint8Array;
  /** What the output is written in, if its tool's preset or its file's extension says so. */
  syntax?: OutputSyntax;
  /** The file that holds the output, for reports to link to. */
  path?: string;
  failure?: ExtractionFailure;
  /** How long the tool took, where truthpress ran it. */
  seconds?: number;
  /** What a tool that failed said. */
  message?: string;
}

/** An extraction whose output has not been read from its `path` yet. Without a path, the output is empty. */
export type StoredExtraction = Omit<Extraction, 'bytes'>;

// The options and the result of `generate`. They stand apart from its code so that the package's public types do not
// lead to the writers, whose types need those of pdfkit.

import type { Shard } from './shard.js';
import type { CoverageReport } from './summary/coverage.js';
import type { Share } from './summary/shares.js';

export interface GenerateOptions {
  /** Replace another corpus in the folder, or start this one afresh. */
  force?: boolean;
  /** Also write each Document and Variant as YAML. */
  keepModels?: boolean;
  /** How many threads to work with; by default one. The bytes do not depend on it. */
  jobs?: number;
  /** Write only this part of the corpus, and no index. */
  shard?: Shard;
  /** Called with the number of documents that are finished, and the number that the run has in all. */
  onProgress?: (done: number, total: number) => void;
}

/** What a run made. For a shard, the figures cover that shard alone. */
export interface Summary {
  out: string;
  shard?: Shard;
  documents: number;
  files: number;
  /** The number of files that this run wrote. The others were there already. */
  written: number;
  /** Pages and words are counted once for each document, not for each of its files. */
  pages: number;
  words: number;
  shares: Share[];
  coverage?: CoverageReport;
}

// What tools are tested on: the files of a corpus, or of a folder in BenchmarkDP's layout, each with its truth.
import { InputError } from '../../base/errors.js';
import { describeUnknownName } from '../../base/suggestions.js';
import type { FilePaths } from '../../corpus/paths.js';
import type { Corpus } from '../../corpus/read.js';
import { FILE_FORMATS } from '../../model/truth.js';

/** Where a file's truth is: in a corpus, or in one of BenchmarkDP's XML files. */
export type TruthSource = { paths: FilePaths } | { xmlPath: string; pageCount: number | undefined };

/** This is plain data, so that it can be sent to another thread. */
export interface TestFileData {
  /** The file's name without its extension. A tool's output is named after it. */
  stem: string;
  /** The file's name. */
  document: string;
  /** Where the file is. BenchmarkDP's layout may have the truth without the file. */
  path: string | undefined;
  /** Where its truth is, in a corpus. */
  truthPath?: string;
  format: string;
  platform: string;
  /** The name of the profile's group that the document belongs to. */
  group?: string;
  /** A key that all variants of one document share. Confidence intervals count them as one cluster. */
  cluster: string;
  /** The one feature that the file is there to show, if any. The file before it is then its plain twin. */
  feature?: string;
  /** Set on the plain twin itself. */
  isTwin?: true;
  truthSource: TruthSource;
}

export interface TestFile extends TestFileData {
  /** Gives the tag of the document's language, which only a corpus states. */
  readLanguage?(): Promise<string>;
  /** Refuses a file or a truth that has changed since it was written. Only a corpus can tell. */
  checkUnchanged?(): Promise<unknown>;
}

/** It can be iterated any number of times. A corpus makes its entries anew each time, so that they take no memory. */
export interface TestSet extends Iterable<TestFile> {
  name: string;
  /** Absent for BenchmarkDP's layout. */
  corpus?: Corpus;
}

export function toFileData({ readLanguage: _, checkUnchanged: __, ...data }: TestFile): TestFileData {
  return data;
}

/** Lists the formats that the test set has files of, among those that `--formats` asks for. */
export function selectFormats(testSet: TestSet, requested?: readonly string[]): string[] {
  const present = new Set<string>();
  for (const { format } of testSet) present.add(format);
  const known = [...new Set([...FILE_FORMATS, ...present])];
  const unknown = requested?.find((format) => !known.includes(format));
  if (unknown !== undefined)
    throw new InputError(`--formats: ${describeUnknownName('format', unknown, known)}`);
  const formats = [...present].filter((format) => requested?.includes(format) ?? true).sort();
  if (formats.length === 0) {
    throw new InputError(
      `there is no file in ${requested?.join(' or ')}; the truth has ${[...present].join(', ')}`,
    );
  }
  return formats;
}

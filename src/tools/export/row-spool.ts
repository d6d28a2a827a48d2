// Keeps on disk the rows from which an export makes the files that cover the whole corpus.
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { writeInPlace } from '../../base/files.js';
import { sha256 } from '../../base/hash.js';
import type { RowLists } from './export-format.js';

export class RowSpool implements RowLists {
  readonly counts = new Map<string, number>();
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  #findPath(list: string): string {
    return join(this.#folder, `${sha256(list)}.jsonl`);
  }

  /** Each row is JSON on one line. */
  add(list: string, rows: readonly string[]): void {
    writeInPlace(this.#findPath(list), `${rows.join('\n')}\n`, 'a');
    this.counts.set(list, (this.counts.get(list) ?? 0) + rows.length);
  }

  async *read(list: string): AsyncGenerator<string> {
    if (!this.counts.has(list)) return;
    // Node's own reader of lines also breaks them at U+2028 in some versions, and JSON may hold that character.
    let rest = '';
    for await (const chunk of createReadStream(this.#findPath(list), 'utf8')) {
      const lines = (chunk as string).split('\n');
      lines[0] = rest + lines[0];
      rest = lines.pop() as string;
      yield* lines;
    }
  }
}

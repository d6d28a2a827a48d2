// What a `bench` run has done so far, so that one that was stopped can go on. A finished run leaves none.
import { rmSync } from 'node:fs';
import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  finalNameOf,
  isBeingWritten,
  partialOf,
  readIfPresent,
  sha256,
  writeWhole,
} from '../corpus/files.js';
import { filesBelow } from '../corpus/names.js';
import { InputError } from '../model/errors.js';
import type { Extraction } from './card.js';
import type { Case } from './cases.js';
import type { Tool } from './tools.js';

const JOURNAL = '.truthpress-runs';

export class Journal {
  readonly #out: string;
  readonly #seconds: number;

  /** `seconds` is the time that a tool may take on one file. */
  constructor(out: string, seconds: number) {
    this.#out = out;
    this.#seconds = seconds;
  }

  #paths({ stem }: Case, { name }: Tool) {
    return {
      text: join(this.#out, name, `${stem}.txt`),
      entry: join(this.#out, JOURNAL, name, `${stem}.json`),
    };
  }

  /** All that the run's outcome is known to depend on, with its output. */
  async #key({ path }: Case, { command, version }: Tool, bytes: Uint8Array): Promise<string> {
    return sha256(
      JSON.stringify([
        sha256(await readFile(path as string)),
        command,
        version,
        this.#seconds,
        sha256(bytes),
      ]),
    );
  }

  async add(file: Case, tool: Tool, { bytes, ...outcome }: Extraction): Promise<void> {
    const { text, entry } = this.#paths(file, tool);
    await writeWhole(text, bytes);
    await writeWhole(entry, `${await this.#key(file, tool, bytes)}${JSON.stringify(outcome)}`);
  }

  async find(file: Case, tool: Tool): Promise<Extraction | undefined> {
    const { text, entry } = this.#paths(file, tool);
    const noted = (await readIfPresent(entry))?.toString();
    const bytes = noted && (await readIfPresent(text));
    if (!bytes) return undefined;
    const key = await this.#key(file, tool, bytes);
    return noted.startsWith(key) ? { ...JSON.parse(noted.slice(key.length)), bytes } : undefined;
  }

  /** Also removes what a stopped run left half written. */
  async clear(): Promise<void> {
    await rm(join(this.#out, JOURNAL), { recursive: true, force: true });
    for await (const path of filesBelow(this.#out))
      if (finalNameOf(path) && finalNameOf(path) !== JOURNAL) await rm(join(this.#out, path));
  }

  /** Does the work unless another run on this machine is at work in the folder. */
  async alone<Result>(work: () => Promise<Result>): Promise<Result> {
    const sign = partialOf(join(this.#out, JOURNAL));
    const leave = () => rmSync(sign, { force: true });
    process.once('exit', leave);
    try {
      await writeFile(sign, '');
      for (const name of await readdir(this.#out)) {
        const path = join(this.#out, name);
        if (finalNameOf(name) !== JOURNAL || path === sign) continue;
        if (isBeingWritten(name))
          throw new InputError(
            `another run is writing to ${this.#out}. Wait for it or, if there is none, delete ${path}.`,
          );
        await rm(path, { force: true });
      }
      return await work();
    } finally {
      process.off('exit', leave);
      leave();
    }
  }
}

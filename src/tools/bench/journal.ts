// Records the extractions that a `bench` run has finished, so that a stopped run can resume, and so that the last run
// can take up the work of shards. A finished run removes the journal. An entry is a file that holds a key, followed by the extraction's outcome as JSON.
import { existsSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { findFinalName, readIfPresent, statIfPresent, writeAtomically } from '../../base/files.js';
import { sha256 } from '../../base/hash.js';
import { isLockName, withFolderLock } from '../../corpus/lock-file.js';
import { listFilesBelow } from '../../corpus/paths.js';
import { type Extraction, OUTPUT_SYNTAXES, type OutputSyntax } from '../../protocols/inputs/extraction.js';
import type { TestFile } from '../../protocols/inputs/test-set.js';
import type { Tool } from './tools.js';

/** The name of the journal's folder, and of the run's lock. */
const JOURNAL_NAME = '.truthpress-runs';

const OUTPUT_EXTENSIONS: Record<OutputSyntax, string> = { text: '.txt', markdown: '.md', html: '.html' };

/** A word of a shell command: in single quotes, in double quotes, or bare. */
const SHELL_WORD = /'([^']*)'|"([^"]*)"|[^\s'";|&<>()]+/g;
const SCRIPT_EXTENSION = /\.([cm]?[jt]s|py|rb|pl|php|r|sh|jar|dll)$/i;
const EXECUTABLE_BITS = 0o111;

/**
 * Lists the path, size and modification time of each program or script that a command names by its path. A user who
 * stops a run often edits one of these before the next, and the old extractions must then not be used.
 */
function describeProgramFiles(command: string): (string | number)[] {
  const description = [];
  for (const [word, singleQuoted, doubleQuoted] of command.matchAll(SHELL_WORD)) {
    const path = singleQuoted ?? doubleQuoted ?? word;
    const stats = statIfPresent(path);
    if (!stats?.isFile()) continue;
    const isProgram = (stats.mode & EXECUTABLE_BITS) !== 0 || SCRIPT_EXTENSION.test(path);
    if (isProgram) description.push(path, stats.size, stats.mtimeMs);
  }
  return description;
}

/** Gives the file in which a folder of results keeps what a tool made of a file. */
export function findOutputPath(
  out: string,
  { name, syntax = 'text' }: Pick<Tool, 'name' | 'syntax'>,
  { stem }: TestFile,
): string {
  return join(out, name, stem + OUTPUT_EXTENSIONS[syntax]);
}

export class Journal {
  readonly #out: string;
  readonly #timeoutSeconds: number;
  readonly #programFilesByTool: Map<string, (string | number)[]>;

  /** `timeoutSeconds` is the time that a tool may take on one file. */
  constructor(out: string, timeoutSeconds: number, tools: readonly Tool[]) {
    this.#out = out;
    this.#timeoutSeconds = timeoutSeconds;
    this.#programFilesByTool = new Map(
      tools.map(({ name, command, batch }) => [
        name,
        describeProgramFiles(`${command} ${batch?.command ?? ''}`),
      ]),
    );
  }

  #buildPaths(file: TestFile, tool: Tool) {
    return {
      outputPath: findOutputPath(this.#out, tool, file),
      entryPath: join(this.#out, JOURNAL_NAME, tool.name, `${file.stem}.json`),
    };
  }

  /** Hashes the tool's output together with everything that the extraction is known to depend on. */
  async #computeKey(
    { path }: TestFile,
    { name, command, batch, version }: Tool,
    output: Uint8Array,
  ): Promise<string> {
    const inputHash = sha256(await readFile(path as string));
    const programFiles = this.#programFilesByTool.get(name);
    return sha256(
      JSON.stringify([
        inputHash,
        command,
        batch?.command,
        version,
        programFiles,
        this.#timeoutSeconds,
        sha256(output),
      ]),
    );
  }

  /** Stores a tool's output for a file, and then the entry for it. */
  async add(file: TestFile, tool: Tool, { bytes, ...outcome }: Extraction): Promise<void> {
    const { outputPath, entryPath } = this.#buildPaths(file, tool);
    // An earlier tool of this name may have written another syntax, and `score` would find both outputs.
    for (const syntax of OUTPUT_SYNTAXES) {
      const earlierPath = findOutputPath(this.#out, { name: tool.name, syntax }, file);
      if (existsSync(earlierPath)) await rm(earlierPath, { force: true });
    }
    await writeAtomically(outputPath, bytes);
    const key = await this.#computeKey(file, tool, bytes);
    await writeAtomically(entryPath, key + JSON.stringify(outcome));
  }

  /** Returns the extraction of an earlier run, if nothing that it depends on has changed since. */
  async find(file: TestFile, tool: Tool): Promise<Extraction | undefined> {
    const { outputPath, entryPath } = this.#buildPaths(file, tool);
    const entry = (await readIfPresent(entryPath))?.toString();
    if (!entry) return undefined;
    const bytes = await readIfPresent(outputPath);
    if (!bytes) return undefined;
    const key = await this.#computeKey(file, tool, bytes);
    if (!entry.startsWith(key)) return undefined;
    return { ...JSON.parse(entry.slice(key.length)), bytes, syntax: tool.syntax, path: outputPath };
  }

  /** Removes the journal, and any file that a stopped run has left half written. Lock files stay. */
  async clear(): Promise<void> {
    await rm(join(this.#out, JOURNAL_NAME), { recursive: true, force: true });
    for await (const path of listFilesBelow(this.#out)) {
      const finalName = findFinalName(path);
      if (finalName && !isLockName(finalName, JOURNAL_NAME)) await rm(join(this.#out, path));
    }
  }

  /** Does the work unless another `bench` run on this machine is at work in the folder. Shards may work together. */
  runLocked<Result>(lock: { isShard: boolean }, work: () => Promise<Result>): Promise<Result> {
    return withFolderLock(this.#out, JOURNAL_NAME, lock, work);
  }
}

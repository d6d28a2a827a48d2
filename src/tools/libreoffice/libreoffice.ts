// Finds an installed LibreOffice, and converts files with it.
import { existsSync, statSync } from 'node:fs';
import { delimiter, join, parse, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError } from '../../base/errors.js';
import { sumOf } from '../../base/numbers.js';
import { type ProgramOptions, runProgram } from '../../base/programs/run.js';
import type { FileFormat } from '../../model/truth.js';
import { MACRO_INPUT_VARIABLE, MACRO_URL } from './macro.js';
import { createUserProfile } from './user-profile.js';

const PROGRAM_NAMES = ['soffice', 'libreoffice', 'soffice.com'];

/** The installers for macOS and Windows do not put the program on the PATH. */
const DEFAULT_INSTALLATIONS = [
  '/Applications/LibreOffice.app/Contents/MacOS/soffice',
  'C:\\Program Files\\LibreOffice\\program\\soffice.com',
];

const STARTUP_TIMEOUT_SECONDS = 120;
const BYTES_PER_SECOND = 1000;

const MAX_INSTANCES = 4;
/** An instance is slow to start, so a further one is started only for every so many files. */
const FILES_PER_INSTANCE = 4;

/** A command line has only so much room. */
const MAX_FILES_PER_COMMAND = 200;

/**
 * Each font that a file has embedded makes LibreOffice slower at the later files, so it is started afresh after about ten
 * files that have some. Their size stands for the fonts, which make up most of it.
 */
const MAX_BYTES_PER_COMMAND = 3_000_000;

/** The Word 2007 filter is not used, since LibreOffice 25.2 marks what it saves with compatibility mode 12, which moves every table. */
const EXPORT_FILTERS: Record<FileFormat, string> = {
  docx: 'docx:Office Open XML Text',
  odt: 'odt:writer8',
  pdf: 'pdf:writer_pdf_Export',
};

function listCandidatePrograms(): string[] {
  const { TRUTHPRESS_SOFFICE: namedProgram, PATH = '' } = process.env;
  if (namedProgram) return [namedProgram];
  const onPath = PATH.split(delimiter).flatMap((folder) => PROGRAM_NAMES.map((name) => join(folder, name)));
  return [...onPath, ...DEFAULT_INSTALLATIONS];
}

/** Returns the program that TRUTHPRESS_SOFFICE names, or else the first on the PATH or in a default installation. */
export function locateLibreOffice(): string | undefined {
  const program = listCandidatePrograms().find((path) => existsSync(path));
  return program && resolve(program);
}

/** Returns the program, or throws if there is none. `purpose` says in the message what it is needed for. */
export function requireLibreOffice(purpose = 'rendering DOCX and ODT'): string {
  const program = locateLibreOffice();
  if (program) return program;
  const namedProgram = process.env.TRUTHPRESS_SOFFICE;
  if (namedProgram) throw new InputError(`TRUTHPRESS_SOFFICE names ${namedProgram}, which does not exist`);
  throw new InputError(
    `${purpose} needs LibreOffice, and "soffice" is not on the PATH. Install it, or name the program in TRUTHPRESS_SOFFICE.`,
  );
}

/** Returns the program's name and version, such as "LibreOffice 7.4.7.2". */
export async function readLibreOfficeVersion(program: string): Promise<string> {
  const { stdout, message } = await runProgram([program, '--version'], { seconds: STARTUP_TIMEOUT_SECONDS });
  const version = /^\S*Office\S* [\d.]+/m.exec(stdout.toString())?.[0];
  if (version) return version;
  throw new InputError(`${program} does not run as LibreOffice: ${message ?? 'it gives no version'}`);
}

/** Returns how many instances to run at once for so many files or documents, which is at most `jobs`. */
export function chooseInstanceCount(fileCount: number, jobs: number): number {
  return Math.min(jobs, MAX_INSTANCES, Math.ceil(fileCount / FILES_PER_INSTANCE));
}

/** Returns the seconds that converting some files may take. */
export function calculateTimeoutSeconds(files: string[]): number {
  return STARTUP_TIMEOUT_SECONDS + sumOf(files, (file) => statSync(file).size) / BYTES_PER_SECOND;
}

/** Divides files, in their order, among runs of the program. */
export function divideAmongCommands(files: string[]): string[][] {
  const batches: string[][] = [];
  let bytes = 0;
  for (const file of files) {
    const batch = batches.at(-1);
    if (batch && batch.length < MAX_FILES_PER_COMMAND && bytes < MAX_BYTES_PER_COMMAND) batch.push(file);
    else {
      batches.push([file]);
      bytes = 0;
    }
    bytes += statSync(file, { throwIfNoEntry: false })?.size ?? 0;
  }
  return batches;
}

function findResultPath(file: string, folder: string, format: FileFormat): string {
  return join(folder, `${parse(file).name}.${format}`);
}

/** LibreOffice does not say which files it failed on, so the only sign is that their results are missing. */
function listResults(files: string[], folder: string, format: FileFormat): (string | undefined)[] {
  return files.map((file) => {
    const path = findResultPath(file, folder, format);
    return existsSync(path) ? path : undefined;
  });
}

/** One instance of LibreOffice. It has a user profile of its own, so that several can run at once. */
export class LibreOffice {
  readonly #program: string;
  readonly #profileFolder: string;
  readonly #pdfFolder: string;

  private constructor(program: string, home: string) {
    this.#program = program;
    this.#profileFolder = join(home, 'profile');
    this.#pdfFolder = join(home, 'pdf');
  }

  /** `home` is a scratch folder that this instance has to itself. */
  static async create(program: string, home: string): Promise<LibreOffice> {
    const office = new LibreOffice(program, home);
    await createUserProfile(office.#profileFolder);
    return office;
  }

  /** Converts files to PDF, with their tracked changes accepted. Returns the path of each result, if there is one. */
  async convertToPdf(files: string[], seconds: number): Promise<(string | undefined)[]> {
    for (const batch of divideAmongCommands(files)) {
      const paths = batch.flatMap((file) => [file, findResultPath(file, this.#pdfFolder, 'pdf')]);
      const urls = paths.map((path) => pathToFileURL(path).href);
      await this.#run([MACRO_URL], { seconds, env: { [MACRO_INPUT_VARIABLE]: urls.join(' ') } });
    }
    return listResults(files, this.#pdfFolder, 'pdf');
  }

  /** Converts files to any format, and leaves their tracked changes as they are. Returns the path of each result, if there is one. */
  async convert(
    files: string[],
    format: FileFormat,
    outFolder: string,
    seconds: number,
  ): Promise<(string | undefined)[]> {
    for (const batch of divideAmongCommands(files))
      await this.#run(['--convert-to', EXPORT_FILTERS[format], '--outdir', outFolder, ...batch], { seconds });
    return listResults(files, outFolder, format);
  }

  async #run(args: string[], options: ProgramOptions): Promise<void> {
    const profileOption = `-env:UserInstallation=${pathToFileURL(this.#profileFolder)}`;
    const command = [this.#program, profileOption, '--headless', '--norestore', '--nolockcheck', ...args];
    const { ending, message } = await runProgram(command, options);
    if (ending === 'absent') throw new InputError(`cannot run ${this.#program}: ${message}`);
  }
}

// Runs LibreOffice with a private user profile that holds the bundled fonts.
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { copyFile, mkdir, writeFile } from 'node:fs/promises';
import { basename, delimiter, join, parse, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { FAMILIES } from '../layout/fonts.js';
import { InputError } from '../model/errors.js';
import { bundledFontPaths } from '../recipe/fonts.js';
import { el, xmlPart } from '../write/xml.js';

const USUAL_PLACES = [
  '/Applications/LibreOffice.app/Contents/MacOS/soffice',
  'C:\\Program Files\\LibreOffice\\program\\soffice.com',
];

export function findLibreOffice(): string {
  const { TRUTHPRESS_SOFFICE: chosen, PATH = '' } = process.env;
  const onPath = PATH.split(delimiter).flatMap((folder) =>
    ['soffice', 'libreoffice', 'soffice.com'].map((name) => join(folder, name)),
  );
  const found = (chosen ? [chosen] : [...onPath, ...USUAL_PLACES]).find((path) => existsSync(path));
  if (found) return resolve(found);
  throw new InputError(
    chosen
      ? `TRUTHPRESS_SOFFICE names ${chosen}, which does not exist`
      : 'rendering DOCX and ODT needs LibreOffice, and "soffice" is not on the PATH. Install it, or name the program in TRUTHPRESS_SOFFICE.',
  );
}

/** LibreOffice's replacement table, set so that the bundled fonts are used even where the named ones are installed. */
function settings(): string {
  const prop = (name: string, value: string) =>
    el('prop', { 'oor:name': name, 'oor:op': 'fuse' }, el('value', {}, value));
  const table = '/org.openoffice.Office.Common/Font/Substitution';
  const pairs = Object.values(FAMILIES).map(({ name, bundled }, index) =>
    el(
      'item',
      { 'oor:path': `${table}/FontPairs` },
      el(
        'node',
        { 'oor:name': `_${index}`, 'oor:op': 'replace' },
        prop('Always', 'true'),
        prop('OnScreenOnly', 'false'),
        prop('ReplaceFont', name),
        prop('SubstituteFont', bundled),
      ),
    ),
  );
  return xmlPart(
    el(
      'oor:items',
      { 'xmlns:oor': 'http://openoffice.org/2001/registry' },
      el('item', { 'oor:path': table }, prop('Replacement', 'true')),
      pairs,
    ),
  );
}

export class LibreOffice {
  readonly #program: string;
  readonly #home: string;

  private constructor(program: string, home: string) {
    this.#program = program;
    this.#home = home;
  }

  /** `home` is a scratch folder that this instance has to itself. */
  static async at(program: string, home: string): Promise<LibreOffice> {
    const user = join(home, 'profile', 'user');
    await mkdir(join(user, 'fonts'), { recursive: true });
    for (const path of bundledFontPaths()) await copyFile(path, join(user, 'fonts', basename(path)));
    await writeFile(join(user, 'registrymodifications.xcu'), settings());
    return new LibreOffice(program, home);
  }

  /** Converts files to PDF. Returns the path of each result, or nothing for a file that gave none. */
  async toPdf(files: string[], seconds: number): Promise<(string | undefined)[]> {
    const out = join(this.#home, 'pdf');
    const profile = `-env:UserInstallation=${pathToFileURL(join(this.#home, 'profile'))}`;
    const args = [
      profile,
      '--headless',
      '--norestore',
      '--nolockcheck',
      '--convert-to',
      'pdf',
      '--outdir',
      out,
    ];
    await run(this.#program, [...args, ...files.map((file) => resolve(file))], seconds);
    return files
      .map((file) => join(out, `${parse(file).name}.pdf`))
      .map((path) => (existsSync(path) ? path : undefined));
  }
}

/** `soffice` starts the real program as a child, so it runs in a process group that can be ended whole. */
function run(program: string, args: string[], seconds: number): Promise<void> {
  return new Promise((done, fail) => {
    const grouped = process.platform !== 'win32';
    const child = spawn(program, args, { stdio: 'ignore', detached: grouped });
    const stop = () => child.pid && process.kill(grouped ? -child.pid : child.pid, 'SIGKILL');
    const timer = setTimeout(stop, seconds * 1000);
    process.once('exit', stop);
    child.on('error', (error) => fail(new InputError(`cannot run ${program}: ${error.message}`)));
    child.on('close', () => {
      clearTimeout(timer);
      process.off('exit', stop);
      done();
    });
  });
}

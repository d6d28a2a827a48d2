// Runs one command in a new process under GNU time, which also counts the threads and the programs that it starts.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const OWN_CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));

/** Node's variables, such as one that names more certificates to load, would add the same time to every contestant. */
const ENVIRONMENT = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !name.startsWith('NODE_')),
);

/** The arguments that start a checkout's `truthpress` command. */
export function truthpress(checkout, ...args) {
  return [process.execPath, join(checkout, 'dist/cli/main.js'), ...args.map(String)];
}

/** The arguments that start one of the programs beside this file. */
export function program(name, ...args) {
  return [
    process.execPath,
    fileURLToPath(new URL(`programs/${name}.js`, import.meta.url)),
    ...args.map(String),
  ];
}

/** Returns what a command prints, and throws if it fails. */
export function run([file, ...args]) {
  const { status, stdout, stderr, error } = spawnSync(file, args, {
    env: ENVIRONMENT,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (status !== 0) throw new Error(`${[file, ...args].join(' ')} failed: ${error?.message ?? stderr}`);
  return stdout;
}

/**
 * `countWork` is given what the command printed, and returns how many units of work it did. The result is `undefined`
 * if a command fails that may, as an older version's does on what it cannot do.
 */
export function measure({ args, countWork, mayFail }, outFolder) {
  rmSync(outFolder, { recursive: true, force: true });
  mkdirSync(outFolder);
  const timesPath = `${outFolder}.times`;
  try {
    const printed = run(['time', '--format=%e %U %S %M', `--output=${timesPath}`, ...args]);
    const [wall, user, system, kilobytes] = readFileSync(timesPath, 'utf8').split(' ').map(Number);
    return { wall, processor: user + system, megabytes: kilobytes / 1024, work: countWork(printed) };
  } catch (error) {
    if (!mayFail) throw error;
    console.error(error.message.trim());
    return undefined;
  }
}

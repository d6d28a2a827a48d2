#!/usr/bin/env node
// Each command loads the library when it runs, so that --help and usage errors are quick.

import { Command, CommanderError } from 'commander';
import { tuneEngine } from '../corpus/engine.js';
import { InputError, RunError } from '../model/errors.js';
import { VERSION } from '../package.js';
import { addBench } from './bench.js';
import { addExport } from './export.js';
import { addFeatures } from './features.js';
import { addGenerate } from './generate.js';
import { addLearn } from './learn.js';
import { addRender } from './render.js';
import { addScore } from './score.js';
import { addShrink } from './shrink.js';
import { addVerify } from './verify.js';
import { addView } from './view.js';

const FAILED = 1;
const BAD_INPUT = 2;

const program = new Command('truthpress')
  .description('Generates DOCX, ODT and PDF corpora whose ground truth is exact down to each line.')
  .version(VERSION)
  .exitOverride();
for (const add of [
  addGenerate,
  addRender,
  addVerify,
  addView,
  addFeatures,
  addScore,
  addBench,
  addShrink,
  addExport,
  addLearn,
])
  add(program);

// Leaving through `exit` lets child processes and scratch folders be cleared away.
process.once('SIGINT', () => process.exit(130));
process.once('SIGTERM', () => process.exit(143));
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // The reader of a pipe, such as `head`, may stop early.
  if (error.code !== 'EPIPE') throw error;
});

function explain(error: unknown): string {
  if (error instanceof InputError) return error.place ? error.message : `truthpress: ${error.message}`;
  if (!(error instanceof Error)) return `truthpress: ${error}`;
  // The system's refusals (a full disk, no permission) need no stack trace; our own faults do.
  return `truthpress: ${'syscall' in error || error instanceof RunError ? error.message : error.stack}`;
}

tuneEngine();
try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  else {
    process.stderr.write(`${explain(error)}\n`);
    process.exitCode = error instanceof InputError ? BAD_INPUT : FAILED;
  }
}

// Left to end by itself, Node 20 can wait for ever on a compiler thread that is waiting for it.
for (const stream of [process.stdout, process.stderr]) await new Promise((done) => stream.write('', done));
process.exit();

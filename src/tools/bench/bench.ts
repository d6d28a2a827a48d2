// The `bench` command: runs extractors on a test set, and scores what they give. Everything that can be refused is
// refused before the first tool runs, so that a mistake does not cost the user the earlier results.
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { InputError, RunError } from '../../base/errors.js';
import { formatCount } from '../../base/numbers.js';
import { waitForAll, withScratchFolder } from '../../base/programs/scratch.js';
import type { Shard } from '../../corpus/shard.js';
import { openTestSet } from '../../protocols/inputs/open-test-set.js';
import { type SubsetOptions, selectShard, selectSubset } from '../../protocols/inputs/subset.js';
import { selectFormats, type TestFile, type TestSet } from '../../protocols/inputs/test-set.js';
import { DEFAULT_PROTOCOL, PROTOCOL_LOADERS } from '../../protocols/list.js';
import type { ExtractionReader, Protocol, TextChunks } from '../../protocols/protocol.js';
import { withBaseline } from './gate.js';
import { Journal } from './journal.js';
import { checkDestinations, deliverResults, type ResultOptions, type ResultsListener } from './results.js';
import { checkResultsFolder, claimResultsFolder, removeEarlierResults } from './results-folder.js';
import { runBatch } from './run-batch.js';
import { DEFAULT_TIMEOUT_SECONDS } from './run-tool.js';
import { selectTools, type ToolOptions } from './select-tools.js';
import type { Tool } from './tools.js';

/** A stopped run loses the batches that were under way, and a command line has only so much room. */
const MAX_BATCH_SIZE = 50;

export interface BenchOptions extends ResultOptions, ToolOptions, SubsetOptions {
  out: string;
  /** Run the tools on this part of the documents, and leave the scoring to a later run without a shard. */
  shard?: Shard;
  /** Whether to start afresh, and not take up the work of a run that was stopped. */
  force?: boolean;
  /** `false` starts each tool anew for each file, even if its preset can take many. */
  batch?: boolean;
}

/** The runs to be made: each tool on each file in a format that it reads. */
interface RunPlan {
  testSet: TestSet;
  tools: Tool[];
  runCount: number;
  /** The time that a tool may take on one file. */
  timeoutSeconds: number;
  /** The most files that a tool with a batch command is given at once. */
  maxBatchSize: number;
}

function listReaders(tools: Tool[], { format }: TestFile): Tool[] {
  return tools.filter(({ formats }) => formats.includes(format));
}

/** Groups the runs by tool. A tool that cannot take many files gets batches of one. */
function* listBatches({ testSet, tools }: RunPlan, size: number): Generator<[Tool, TestFile[]]> {
  const openBatches = new Map<Tool, TestFile[]>();
  for (const file of testSet) {
    for (const tool of listReaders(tools, file)) {
      const files = [...(openBatches.get(tool) ?? []), file];
      openBatches.set(tool, files);
      if (tool.batch && files.length < size) continue;
      openBatches.delete(tool);
      yield [tool, files];
    }
  }
  yield* openBatches;
}

function hasScans(testSet: TestSet): boolean {
  for (const { stem } of testSet) {
    if (stem.endsWith('-pdf-scan')) return true;
  }
  return false;
}

/** Chooses the tools, and checks that each file that they are to read is there and unchanged. */
async function planRuns(
  wholeSet: TestSet,
  options: BenchOptions,
  listener: ResultsListener,
): Promise<RunPlan> {
  const files = { formats: selectFormats(wholeSet, options.formats), hasScans: hasScans(wholeSet) };
  const tools = await selectTools(options, files, listener.onMessage);
  const testSet = selectShard(wholeSet, options.shard);
  let runCount = 0;
  for (const file of testSet) {
    const readerCount = listReaders(tools, file).length;
    if (readerCount === 0) continue;
    if (!file.path || !existsSync(file.path)) {
      throw new InputError(`the file ${file.path ?? file.document} is missing, so no tool can be run on it`);
    }
    await file.checkUnchanged?.();
    runCount += readerCount;
  }
  return {
    testSet,
    tools,
    runCount,
    timeoutSeconds: options.timeout ?? DEFAULT_TIMEOUT_SECONDS,
    maxBatchSize: options.batch === false ? 1 : MAX_BATCH_SIZE,
  };
}

/** Claims the folder of the results and, inside it, a folder for each tool's outputs. If one is refused, none is made. */
async function claimFolders(out: string, tools: Tool[]): Promise<void> {
  const toolFolders = tools.map(({ name }) => join(out, name));
  for (const folder of toolFolders) await checkResultsFolder(folder);
  for (const folder of [out, ...toolFolders]) await claimResultsFolder(folder);
}

/** Makes each run that the journal does not have yet, and adds it to the journal. */
async function runTools(
  plan: RunPlan,
  journal: Journal,
  scratch: string,
  jobs: number,
  listener: ResultsListener,
): Promise<void> {
  const { runCount, timeoutSeconds, maxBatchSize } = plan;
  // The workers share one iterator, so each batch goes to the first of them that is free.
  const batches = listBatches(plan, Math.min(maxBatchSize, Math.ceil(runCount / jobs)));
  let doneCount = 0;
  let resumedCount = 0;
  async function work(workerFolder: string): Promise<void> {
    for (const [tool, files] of batches) {
      const pending = [];
      for (const file of files) {
        if (await journal.find(file, tool)) {
          resumedCount++;
          listener.onProgress(++doneCount, runCount);
        } else {
          pending.push({ ...file, path: file.path as string });
        }
      }
      await runBatch(pending, {
        tool,
        scratch: workerFolder,
        timeoutSeconds,
        async onExtraction(file, extraction) {
          await journal.add(file, tool, extraction);
          listener.onProgress(++doneCount, runCount);
        },
      });
    }
  }
  const workerCount = Math.min(jobs, plan.runCount);
  await waitForAll(Array.from({ length: workerCount }, (_, worker) => work(join(scratch, String(worker)))));
  if (resumedCount > 0) {
    listener.onMessage(
      `Took ${formatCount(resumedCount, 'output')} from a shard or from a run that was stopped. If a tool has changed since, run again.`,
    );
  }
}

function createExtractionReader(journal: Journal, tools: Tool[]): ExtractionReader {
  return async (file, toolName) => {
    const extraction = await journal.find(file, tools.find(({ name }) => name === toolName) as Tool);
    if (!extraction)
      throw new RunError(`${file.document}, or what ${toolName} made of it, changed during this run`);
    const { bytes: _, ...stored } = extraction;
    return stored;
  };
}

async function* formatShard(
  shard: Shard,
  { tools, runCount }: RunPlan,
  { out, json }: BenchOptions,
): TextChunks {
  const summary = { out, shard, tools: tools.map(({ name }) => name), runs: runCount };
  if (json) yield `${JSON.stringify(summary, null, 2)}\n`;
  else {
    yield `Shard ${shard.number} of ${shard.of} has ${formatCount(runCount, 'output')} of ${summary.tools.join(', ')} in ${out}.\n`;
    yield 'When all shards are done, run the command without --shard to score them.\n';
  }
}

export async function benchTools(
  truthPath: string,
  options: BenchOptions,
  listener: ResultsListener,
): Promise<void> {
  const { out, threshold, shard, jobs = availableParallelism() } = options;
  if (shard && options.force)
    throw new InputError('with --force, each shard would remove the others’ work. Empty the folder first.');
  const protocol: Required<Protocol> = await PROTOCOL_LOADERS[DEFAULT_PROTOCOL]();
  const testSet = selectSubset(await openTestSet(truthPath), options);
  await withBaseline(protocol, options.baseline, async (baseline) => {
    await checkDestinations(truthPath, options);
    const plan = await planRuns(testSet, options, listener);
    const { tools } = plan;
    const onProgress = (done: number, total: number) => listener.onProgress(done, total, 'files scored');
    const request = { testSet, tools, threshold, jobs, onProgress };
    if (baseline !== undefined) await protocol.bench.checkBaseline(baseline, request);
    await claimFolders(out, tools);

    const journal = new Journal(out, plan.timeoutSeconds, tools);
    async function runAndScore(scratch: string): Promise<void> {
      if (options.force) await journal.clear();
      await removeEarlierResults(out, options.baseline);
      await runTools(plan, journal, scratch, jobs, listener);
      if (shard) return listener.onResults(formatShard(shard, plan, options), true);
      // Scoring waits until the last tool has run, so that it does not add to their times.
      const results = await protocol.bench.scoreTools(
        request,
        createExtractionReader(journal, tools),
        scratch,
      );
      await deliverResults(protocol, results, baseline, options, listener);
      await journal.clear();
    }
    await journal.runLocked({ isShard: Boolean(shard) }, () => withScratchFolder(runAndScore));
  });
}

// The `score` command: scores the outputs that a tool has made already, by any protocol.
import { join } from 'node:path';
import { InputError } from '../../base/errors.js';
import { withScratchFolder } from '../../base/programs/scratch.js';
import { PROTOCOL_LOADERS, type ProtocolName } from '../../protocols/list.js';
import { listAcceptedOptions, type Protocol } from '../../protocols/protocol.js';
import { withBaseline } from './gate.js';
import { checkDestinations, deliverResults, type ResultOptions, type ResultsListener } from './results.js';
import { claimResultsFolder } from './results-folder.js';

function checkOptionsApply(name: ProtocolName, protocol: Protocol, options: ResultOptions): void {
  const accepted = listAcceptedOptions(protocol);
  const refused = Object.keys(options).find((option) => !accepted.includes(option));
  if (!refused) return;
  const flags = accepted.map((option) => `--${option}`).join(', ');
  throw new InputError(`--protocol ${name} has no use for --${refused}. It takes ${flags}.`);
}

/** Gives the work a scratch file if the protocol will have to keep the scores of single documents in one. */
function withSpool(
  protocol: Protocol,
  { json, out, junit, baseline }: ResultOptions,
  work: (spoolPath?: string) => Promise<void>,
): Promise<void> {
  const needsDocuments = Boolean(json || out || junit || baseline);
  if (!protocol.usesSpool || !needsDocuments) return work();
  return withScratchFolder((scratch) => work(join(scratch, 'scores')));
}

export async function scoreOutputs(
  protocolName: ProtocolName,
  truthPath: string,
  outputsPath: string,
  options: ResultOptions,
  listener: ResultsListener,
): Promise<void> {
  const protocol: Protocol = await PROTOCOL_LOADERS[protocolName]();
  checkOptionsApply(protocolName, protocol, options);
  const { formats, threshold, jobs, out } = options;
  const request = {
    truthPath,
    outputsPath,
    formats,
    threshold,
    jobs,
    hasReport: Boolean(out),
    onProgress: listener.onProgress,
  };
  await withBaseline(protocol, options.baseline, async (baseline) => {
    await checkDestinations(truthPath, options);
    await withSpool(protocol, options, async (spoolPath) => {
      const results = await protocol.score({ ...request, baseline, spoolPath });
      if (out) await claimResultsFolder(out);
      await deliverResults(protocol, results, baseline, options, listener);
    });
  });
}

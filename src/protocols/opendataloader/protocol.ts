// The protocol of opendataloader-bench: how near a tool's Markdown is to the gold's, in its text, tables and headings.
// read.ts reads both sides, and score.ts compares them.
import { formatPlainJson, warnAboutEmptyPredictions } from '../presentation.js';
import type { Protocol } from '../protocol.js';
import { formatSummary } from './presentation.js';
import { type MarkdownResults, scoreMarkdown } from './score-folder.js';

export const opendataloaderProtocol: Protocol<MarkdownResults> = {
  scoringOptions: [],
  score: ({ truthPath, outputsPath, ...options }) => scoreMarkdown(truthPath, outputsPath, options),
  listWarnings: warnAboutEmptyPredictions,
  formatSummary,
  formatJson: formatPlainJson,
};

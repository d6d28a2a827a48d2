// The least that any program has to do to store a corpus: it compresses the parts of each file, and hashes every file.
// It has to inflate the parts first, which takes a fraction of that time.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { deflateSync, inflateSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import { listDocuments } from '../inputs.js';

function listPdfStreams(bytes) {
  const streams = bytes
    .toString('latin1')
    .matchAll(/FlateDecode[^>]*(?:>>[^>]*)?>>\nstream\n(.*?)\nendstream/gs);
  return [...streams].map(([, data]) => inflateSync(Buffer.from(data, 'latin1')));
}

for (const { path, truthPath } of listDocuments(process.argv[2])) {
  const bytes = readFileSync(path);
  const parts = path.endsWith('.pdf') ? listPdfStreams(bytes) : Object.values(unzipSync(bytes));
  for (const part of parts) deflateSync(part, { level: 1 });
  for (const stored of [bytes, readFileSync(truthPath)]) createHash('sha256').update(stored).digest();
}

// Has the docx library make an empty package in each dialect, and saves its parts for the DOCX writer. This runs when
// truthpress is built, so that a file without a native chart need not load the library. It also copies
// the part of the library that makes charts, with its licence.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Document, Packer } from 'docx';
import { strFromU8, unzipSync } from 'fflate';
import { DOCX_LIBRARY_FOLDER, DOCX_SKELETONS_PATH } from '../build/base/package.js';

/** The compatibility modes of Word 2007, of Word 2010, and of Word 2013 and later. */
const DIALECTS = [12, 14, 15];

/**
 * The writer makes these parts itself, so they are saved empty, only to keep their place in the order. The library
 * would put the current time in the first.
 */
const REPLACED_PARTS = [
  'docProps/core.xml',
  'docProps/app.xml',
  'word/document.xml',
  'word/styles.xml',
  'word/numbering.xml',
];

async function listParts(dialect) {
  const emptyFile = await Packer.toBuffer(
    new Document({ compatibility: { version: dialect }, sections: [] }),
  );
  const parts = Object.entries(unzipSync(emptyFile));
  return parts.map(([path, bytes]) => [path, REPLACED_PARTS.includes(path) ? '' : strFromU8(bytes)]);
}

const skeletons = {};
for (const dialect of DIALECTS) skeletons[dialect] = await listParts(dialect);
writeFileSync(DOCX_SKELETONS_PATH, JSON.stringify(skeletons));

const libraryFolder = dirname(fileURLToPath(import.meta.resolve('docx')));
mkdirSync(DOCX_LIBRARY_FOLDER, { recursive: true });
copyFileSync(join(libraryFolder, '..', 'LICENSE'), join(DOCX_LIBRARY_FOLDER, 'LICENSE'));
copyFileSync(join(libraryFolder, 'index.mjs'), join(DOCX_LIBRARY_FOLDER, 'index.mjs'));
const charts = readFileSync(join(libraryFolder, 'charts.mjs'), 'utf8');
writeFileSync(
  join(DOCX_LIBRARY_FOLDER, 'charts.mjs'),
  charts.replace(' from "docx";', ' from "./index.mjs";'),
);

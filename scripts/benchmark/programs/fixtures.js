// Makes fixtures through a checkout's library, as a user's tests would, and prints their number of pages.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const [checkout, count] = process.argv.slice(2);
const { fixtures } = await import(pathToFileURL(join(checkout, 'dist/index.js')));
const files = await fixtures('starter', { count: Number(count) });
console.log(files.reduce((total, { truth }) => total + truth.pages.length, 0));

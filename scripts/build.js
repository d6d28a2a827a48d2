// Compiles the source, after installing the dependencies where this is a bare clone.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

// `npm ci` compiles too, through the `prepare` script.
const command = existsSync('node_modules/typescript') ? 'npm run prepare' : 'npm ci --include=dev';
process.exitCode = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] }).status ?? 1;

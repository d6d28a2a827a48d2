// The program of a worker thread that checks files against their hashes.
import { serveTasks } from '../../base/threads/serve.js';
import { createHashTask } from './hashes.js';

await serveTasks(createHashTask);

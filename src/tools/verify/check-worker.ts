// The program of a worker thread that compares files' pages with their truths.
import { serveTasks } from '../../base/threads/serve.js';
import { createCheckingTask } from './check-file.js';

await serveTasks(createCheckingTask);

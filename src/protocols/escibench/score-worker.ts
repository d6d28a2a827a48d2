// The program of a worker thread that scores predictions by eSciBench's measures.
import { serveTasks } from '../../base/threads/serve.js';
import { createComparingTask } from './score-file.js';

await serveTasks(createComparingTask);

// The program of a worker thread that scores predictions by opendataloader-bench's measures.
import { serveTasks } from '../../base/threads/serve.js';
import { scoreFile } from './score-file.js';

await serveTasks(() => scoreFile);

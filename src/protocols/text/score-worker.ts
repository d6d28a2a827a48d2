// The program of a worker thread that scores outputs by the text protocol.
import { serveTasks } from '../../base/threads/serve.js';
import { createScoringTask } from './score-file.js';

await serveTasks(createScoringTask);

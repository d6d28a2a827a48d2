// The program of a worker thread that exports files.
import { serveTasks } from '../../base/threads/serve.js';
import { createExportTask } from './export-file.js';

await serveTasks(createExportTask);

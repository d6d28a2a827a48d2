// The program of a worker thread that makes a gallery's pages.
import { serveTasks } from '../../base/threads/serve.js';
import { createGalleryTask } from './show-file.js';

await serveTasks(createGalleryTask);

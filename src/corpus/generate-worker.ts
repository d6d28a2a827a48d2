// The program of a worker thread that presses and stores documents.
import { serveTasks } from '../base/threads/serve.js';
import { runModule } from '../recipe/modules/run.js';
import type { StoreContext } from './write/context.js';
import { storeDocument } from './write/store-document.js';

await serveTasks(async (context: StoreContext) => {
  for (const [hash, code] of Object.entries(context.recipe.code ?? {})) await runModule(hash, code);
  return (index: number) => storeDocument(context, index);
});

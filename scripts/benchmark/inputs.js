// Makes what the benchmark's commands read. The models and the corpora come from the checkout that we are compared with,
// so that both sides get the same input.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { OWN_CHECKOUT, run, truthpress } from './measure.js';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** Lists a corpus's documents, each with its number of pages and the path of its truth. */
export function listDocuments(corpus) {
  const rows = readFileSync(join(corpus, 'index.jsonl'), 'utf8').trim().split('\n').map(JSON.parse);
  return rows.map(({ path }) => {
    const stem = join(corpus, path.replace(/\.\w+$/, ''));
    return {
      path: join(corpus, path),
      truthPath: `${stem}.truth.json`,
      pages: readJson(`${stem}.meta.json`).counts.pages,
    };
  });
}

/** A document counts once for each platform. */
export function countPages(corpus) {
  return listDocuments(corpus).reduce((total, { pages }) => total + pages, 0);
}

export class Inputs {
  #folder;
  #checkout;
  #madePaths = new Map();

  constructor(folder, checkout) {
    this.#folder = folder;
    this.#checkout = checkout;
    /** Where each timed command writes. */
    this.outFolder = join(folder, 'out');
    mkdirSync(join(folder, 'models'));
    for (const name of readdirSync(join(checkout, 'models'))) {
      // A bare name would stand for the built-in model of whichever version runs.
      const model = readFileSync(join(checkout, 'models', name), 'utf8').replace(
        /^extends: ([\w-]+)$/m,
        'extends: $1.yaml',
      );
      writeFileSync(join(folder, 'models', name), model);
    }
  }

  /** Calls `make` with a new path, unless it has been called for this key, and returns the path. */
  #makeOnce(key, make, ending = '') {
    if (!this.#madePaths.has(key)) {
      this.#madePaths.set(key, join(this.#folder, `input-${this.#madePaths.size}${ending}`));
      make(this.#madePaths.get(key));
    }
    return this.#madePaths.get(key);
  }

  writeFile(text, ending) {
    return this.#makeOnce(text, (path) => writeFileSync(path, text), ending);
  }

  findModel(name) {
    return join(this.#folder, 'models', `${name}.yaml`);
  }

  /** A built-in profile with one model, and any other `settings`. */
  writeProfile(builtIn, model, settings) {
    return this.writeFile(
      JSON.stringify({ extends: builtIn, models: [this.findModel(model)], ...settings }),
      '.yaml',
    );
  }

  /** `args` are those of `generate`. */
  generate(args, checkout = this.#checkout) {
    return this.#makeOnce(`${checkout} ${args}`, (path) =>
      run(truthpress(checkout, 'generate', ...args, '--out', path)),
    );
  }

  /** A perfect output for each file of a corpus. */
  exportAs(format, corpus) {
    return this.#makeOnce(`${format} ${corpus}`, (path) =>
      run(truthpress(OWN_CHECKOUT, 'export', corpus, '--format', format, '--out', path)),
    );
  }

  /** A JSON file with the text of each element of each file of a corpus. */
  writeTexts(corpus) {
    const texts = listDocuments(corpus).map(({ truthPath }) =>
      readJson(truthPath).elements.map(({ text }) => text),
    );
    return this.writeFile(JSON.stringify(texts), '.json');
  }
}

import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

/** These load the build, which is much faster than to transform the source again for each file. They cannot mock a module. */
const PROJECTS_ON_THE_BUILD = ['slow', 'programs'];
const IMPORT_THE_BUILD = { alias: [{ find: /^(\.\.\/)+src\//, replacement: `${resolve('build')}/` }] };

/** A test file's name says which project it is in. docs/architecture.md says which command runs each. */
function defineProject(name: string, include: string[], exclude: string[] = []) {
  const isQuick = name === 'quick';
  const timeout = isQuick ? 120_000 : 400_000;
  const server = { deps: { external: [/\/build\//] } };
  // The quick tests share the loaded source, which takes longer to load than most of them take to run.
  const test = {
    name,
    include,
    exclude,
    server,
    isolate: !isQuick,
    testTimeout: timeout,
    hookTimeout: timeout,
  };
  return { test, resolve: PROJECTS_ON_THE_BUILD.includes(name) ? IMPORT_THE_BUILD : {} };
}

export default defineConfig({
  test: {
    maxWorkers: '100%',
    globalSetup: 'tests/support/scratch-root.ts',
    projects: [
      defineProject('quick', ['{tests,examples}/**/*.test.ts'], ['**/*.{slow,programs,renderer}.test.ts']),
      defineProject('slow', ['tests/**/*.slow.test.ts']),
      defineProject('programs', ['tests/**/*.programs.test.ts']),
      defineProject('renderer', ['tests/**/*.renderer.test.ts']),
    ],
  },
});

// Joins the compiled source in build/, and the libraries that it imports, into a few files in dist/. Node would otherwise
// spend half of a short command on finding and reading some thousand small files.
import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { build } from 'rolldown';

/** These libraries find WebAssembly files beside their own code, so they stay where they are installed. */
const UNBUNDLED_LIBRARIES = ['@hyzyla/pdfium', '@imagemagick/magick-wasm'];

/** The way in which a module names a file beside it. In our source that is a thread's program, and in a library it is data. */
const NEIGHBOURING_FILE = /new URL\(['"](\.[^'"]+)['"], import\.meta\.url\)/g;

/** Puts each such file into the output, and points the module at it. */
const neighbouringFiles = {
  name: 'neighbouring-files',
  transform(code, modulePath) {
    return code.replace(NEIGHBOURING_FILE, (original, relativePath) => {
      const path = resolve(dirname(modulePath), relativePath);
      if (!statSync(path).isFile()) return original;
      const file = path.endsWith('.js')
        ? { type: 'chunk', id: path }
        : { type: 'asset', name: basename(path), source: readFileSync(path) };
      return `new URL(import.meta.ROLLUP_FILE_URL_${this.emitFile(file)})`;
    });
  },
};

const isCommand = (path) => path.startsWith(resolve('build/cli'));

function isImportedByCommand(path, graph) {
  return !isCommand(path) && graph.getModuleInfo(path).importers.some(isCommand);
}

/**
 * Left to itself, the bundler makes a file for each set of commands that share some code, and `generate` would load over
 * a hundred. Each of these groups is one file, with all that its modules import and that no earlier group has.
 */
const groups = [
  { name: (path, graph) => (isImportedByCommand(path, graph) ? 'start' : null) },
  { name: 'schemas', test: /build.model.truth\.js$/ },
  { name: 'features', test: /build.corpus.manifest\.js$/ },
  { name: 'press', test: /build.tools.generate\.js$|build.recipe.open\.js$/ },
];

function describeLicence(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const notices = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice)/i.test(file) && statSync(join(folder, file)).isFile())
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  if (notices.length === 0) notices.push(`Copyright ${author.name ?? author}`);
  return [`## ${name} ${version} (${license})`, ...notices].join('\n\n');
}

/** Returns the licences of the libraries that some of the modules belong to. */
function collectLicences(modulePaths) {
  const folders = modulePaths.flatMap(
    (path) => /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(path)?.[0] ?? [],
  );
  const licences = [...new Set(folders)].sort().map(describeLicence);
  return `${['# Libraries in this folder', ...licences].join('\n\n')}\n`;
}

rmSync('dist', { recursive: true, force: true });
const { output } = await build({
  input: { index: 'build/index.js', 'cli/main': 'build/cli/main.js' },
  platform: 'node',
  external: UNBUNDLED_LIBRARIES,
  // jszip brings an old copy of Node's streams.
  resolve: { alias: { 'readable-stream': 'node:stream' } },
  plugins: [neighbouringFiles],
  checks: { pluginTimings: false, ineffectiveDynamicImport: false },
  output: {
    dir: 'dist',
    // src/base/package.ts expects to be two folders below the package's root.
    chunkFileNames: 'chunks/[name]-[hash].js',
    // Names and lines are kept, because Node prints the line and the stack of an error that a program does not catch.
    minify: { mangle: false, codegen: { removeWhitespace: false } },
    comments: false,
    codeSplitting: { groups },
  },
});
writeFileSync('dist/LICENSES.md', collectLicences(output.flatMap(({ moduleIds = [] }) => moduleIds)));
cpSync('build', 'dist', { recursive: true, filter: (path) => !path.endsWith('.js') });

// Rewrites each object literal in build/ that has a spread as calls of `Object.assign`, in the same order of evaluation.
// V8 gives the result of `{ ...style, size }` a new hidden class each time, which slows down all the code that reads
// it. Generating takes a third longer without this step.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseAst } from 'rolldown/parseAst';

/** The code that runs for each document. No object there has a key `__proto__`, which `Object.assign` would not copy. */
const FOLDERS = ['corpus', 'engine', 'formats', 'model'];

const isSpread = ({ type }) => type === 'SpreadElement';

/** A plain copy, `{ ...style }`, is quick as it is. An accessor would be copied as its value. */
function needsRewriting({ type, properties }) {
  if (type !== 'ObjectExpression' || properties.length < 2) return false;
  return properties.some(isSpread) && properties.every(({ kind = 'init' }) => kind === 'init');
}

function listChildren(node) {
  return Object.values(node)
    .flat()
    .filter((child) => child?.type);
}

function printAsAssignments({ properties }, code) {
  let expression;
  let plainProperties = [];
  const append = (source) => {
    expression = expression ? `Object.assign(${expression}, ${source})` : source;
  };
  const appendPlainProperties = () => {
    if (!expression || plainProperties.length > 0) append(`{ ${plainProperties.join(', ')} }`);
    plainProperties = [];
  };
  for (const property of properties) {
    if (isSpread(property)) {
      appendPlainProperties();
      append(print(property.argument, code));
    } else plainProperties.push(print(property, code));
  }
  appendPlainProperties();
  return expression;
}

/** Returns the code of a node, with the literals in it rewritten. */
function print(node, code) {
  if (needsRewriting(node)) return printAsAssignments(node, code);
  let printed = '';
  let position = node.start;
  for (const child of listChildren(node).sort((a, b) => a.start - b.start)) {
    // The key and the value of a shorthand property are the same piece of code.
    if (child.start < position) continue;
    printed += code.slice(position, child.start) + print(child, code);
    position = child.end;
  }
  return printed + code.slice(position, node.end);
}

for (const folder of FOLDERS.map((name) => join('build', name))) {
  for (const name of readdirSync(folder, { recursive: true }).filter((each) => each.endsWith('.js'))) {
    const code = readFileSync(join(folder, name), 'utf8');
    if (code.includes('...')) writeFileSync(join(folder, name), print(parseAst(code), code));
  }
}

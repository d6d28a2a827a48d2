// Checks a YAML tree against a schema, and gives each error the place in the file that caused it.
import type { z } from 'zod';
import { ErrorLog, InputError } from '../../base/errors.js';
import { entryOrigins, origins } from '../../base/origins.js';
import { listFaults, type SchemaFault } from '../../model/schema.js';
import {
  branchRanges,
  deferredYamlErrors,
  findStartPlace,
  getChild,
  locatePath,
  type YamlBranch,
} from './tree.js';

function joinPath(path: readonly PropertyKey[]): string {
  return path.join('\n');
}

/** A misspelt key is reported once. What its mapping then lacks is only a consequence, and is left out. */
function describeFaults(tree: YamlBranch, faults: readonly SchemaFault[]): InputError[] {
  const getParentPath = ({ path }: SchemaFault) => joinPath(path.slice(0, -1));
  const mappingsWithUnknownKeys = new Set(faults.filter(({ atKey }) => atKey).map(getParentPath));
  const errors: InputError[] = [];
  for (const fault of faults) {
    const { path, atKey, message } = fault;
    const isMissing = path.reduce<unknown>(getChild, tree) === undefined;
    if (isMissing && mappingsWithUnknownKeys.has(getParentPath(fault))) continue;
    if (!atKey && mappingsWithUnknownKeys.has(joinPath(path))) continue;
    const cause = isMissing ? `the key "${String(path.at(-1))}" is missing` : message;
    errors.push(new InputError(cause, locatePath(tree, path, atKey ? 'key' : 'value')));
  }
  return errors;
}

/** Records where each node of a schema's result was written, so that an error in a later stage can point there. */
function recordOrigins(tree: unknown, parsed: unknown): void {
  if (typeof parsed !== 'object' || parsed === null) return;
  // A schema may wrap a single value in a list.
  if (Array.isArray(parsed) && parsed.length === 1 && !Array.isArray(tree)) recordOrigins(tree, parsed[0]);
  const ranges = branchRanges.get(tree as object);
  if (!ranges) return;
  origins.set(parsed, findStartPlace(ranges.range));
  if (!Array.isArray(parsed)) {
    entryOrigins.set(parsed, (key) => {
      const entry = ranges.entries.get(key);
      return entry && findStartPlace(entry.value);
    });
  }
  for (const [key, child] of Object.entries(parsed)) recordOrigins(getChild(tree, key), child);
}

/** Logs every fault of the tree, and the deferred errors of its YAML. `parsed` is there if the schema found no fault. */
export function logSchemaFaults<Parsed>(
  tree: YamlBranch,
  schema: z.ZodType<Parsed>,
  errors: ErrorLog,
): { parsed?: Parsed; faults: SchemaFault[] } {
  // Compiling a schema takes longer than to check one file against it.
  const result = schema.safeParse(tree, { jitless: true });
  const faults = result.success ? [] : listFaults(result.error.issues);
  const schemaErrors = describeFaults(tree, faults);
  // Where both have an error at one place, as for a key without a value, the schema's says more.
  const placesWithErrors = new Set(schemaErrors.map(({ place }) => JSON.stringify(place)));
  for (const error of deferredYamlErrors.get(tree) ?? [])
    if (!placesWithErrors.has(JSON.stringify(error.place))) errors.add(error);
  for (const error of schemaErrors) errors.add(error);
  recordOrigins(tree, result.data);
  return { parsed: result.data, faults };
}

/** Returns the tree in the schema's form, or throws all of its errors as one. */
export function checkAgainstSchema<Parsed>(tree: YamlBranch, schema: z.ZodType<Parsed>): Parsed {
  const errors = new ErrorLog();
  const { parsed } = logSchemaFaults(tree, schema, errors);
  errors.throwIfAny();
  return parsed as Parsed;
}

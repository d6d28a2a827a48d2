// Writes JSON in chunks, for a file that covers a whole corpus. Each item is given as JSON.

export async function* streamJsonArray(
  items: AsyncIterable<string>,
  open = '[',
  close = ']',
): AsyncGenerator<string> {
  let comma = '';
  yield open;
  for await (const item of items) {
    yield `${comma}\n${item}`;
    comma = ',';
  }
  yield `\n${close}`;
}

export async function* streamJsonLines(items: AsyncIterable<string>): AsyncGenerator<string> {
  for await (const item of items) yield `${item}\n`;
}

import type { Condition } from '../model/content.js';
import type { Text } from '../model/document.js';
import { errorAt, unknownName } from '../model/errors.js';
import { plainText } from '../model/text.js';
import type { Switch } from '../model/value.js';

/** One document's variables. A later `let` replaces an earlier one's value. */
export class Variables {
  readonly #values = new Map<string, Text>();

  set(name: string, value: Text): void {
    this.#values.set(name, value);
  }

  /** `user` is the part of the model that asks. */
  get(name: string, user: object): Text {
    const value = this.#values.get(name);
    if (value) return value;
    throw errorAt(
      user,
      `${unknownName('variable', name, [...this.#values.keys()])} A "let" has to come before its use.`,
    );
  }

  select<Option>(form: Switch<Option>): Option {
    const value = plainText(this.get(form.switch, form));
    const key = [value, 'else'].find((each) => Object.hasOwn(form.cases, each));
    if (key === undefined)
      throw errorAt(
        form,
        `${form.switch} is ${JSON.stringify(value)}, and there is no case for that, and no "else"`,
      );
    return form.cases[key] as Option;
  }

  meet(condition: Condition = {}): boolean {
    return Object.entries(condition).every(([name, values]) =>
      [values].flat().includes(plainText(this.get(name, condition))),
    );
  }
}

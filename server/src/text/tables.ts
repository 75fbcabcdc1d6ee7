// Words and concepts are users' text, and `constructor` is a key of every plain object.

export function asMap<T>(table: Readonly<Record<string, T>>): ReadonlyMap<string, T> {
  return new Map(Object.entries(table));
}

export function own<T>(table: Readonly<Record<string, T>> | undefined, key: string): T | undefined {
  return table && Object.hasOwn(table, key) ? table[key] : undefined;
}

/** From lists by name, the name of each item. The first list that has an item counts. */
export function namesByItem(lists: Readonly<Record<string, readonly string[]>>): ReadonlyMap<string, string> {
  const pairs = Object.entries(lists).flatMap(([name, items]) => items.map((item) => [item, name] as const));
  return new Map(pairs.reverse());
}

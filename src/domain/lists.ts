/** Adds an item to the list that a map holds under a key. */
export function addTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

/** The items as JSON, with `separator` between them, in parts of about `size` characters. A part never splits an item. */
export function* jsonInParts(
  items: readonly unknown[],
  separator: string,
  size = 2 ** 20,
): Generator<string> {
  let part = '';
  for (const [index, item] of items.entries()) {
    part += (index > 0 ? separator : '') + JSON.stringify(item);
    if (part.length < size) continue;
    yield part;
    part = '';
  }
  if (part) yield part;
}

export function isMostly<Item>(items: readonly Item[], test: (item: Item) => boolean): boolean {
  return items.filter(test).length > items.length / 2;
}

/** `Object.keys`, for a table whose keys are a type. */
export function keysOf<Key extends string>(table: Readonly<Record<Key, unknown>>): Key[] {
  return Object.keys(table).filter((key): key is Key => key in table);
}

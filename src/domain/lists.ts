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

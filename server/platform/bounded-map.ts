/** A cache that forgets its oldest entry rather than grow past `limit`. */
export class BoundedMap<Key, Value> extends Map<Key, Value> {
  constructor(private readonly limit: number) {
    super();
  }

  keep(key: Key, value: Value): Value {
    if (this.size >= this.limit && !this.has(key)) this.delete(this.keys().next().value as Key);
    this.set(key, value);
    return value;
  }
}

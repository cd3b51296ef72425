interface Store<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

function keptIn<Key, Value>(derived: Store<Key, Value>, derive: (key: Key) => Value): (key: Key) => Value {
  return (key) => {
    let value = derived.get(key);
    if (value === undefined) {
      value = derive(key);
      derived.set(key, value);
    }
    return value;
  };
}

/** Derives a value once for each object. The entry goes when the object does, so the cache needs no other bound. */
export function memoize<Key extends object, Value>(derive: (key: Key) => Value): (key: Key) => Value {
  return keptIn(new WeakMap<Key, Value>(), derive);
}

/** The same for any key. Nothing is forgotten, so it is for one piece of work. */
export function remembered<Key, Value>(derive: (key: Key) => Value): (key: Key) => Value {
  return keptIn(new Map<Key, Value>(), derive);
}

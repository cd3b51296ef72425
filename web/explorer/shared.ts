import { useLayoutEffect, useState } from 'preact/hooks';

/** A value that lives outside any component. */
export interface Shared<Value> {
  get(): Value;
  set(value: Value): void;
  /** Reads it, and renders the component again when it changes. */
  use(): Value;
}

export function shared<Value>(initial: Value): Shared<Value> {
  let current = initial;
  const listeners = new Set<(value: Value) => void>();
  return {
    get: () => current,
    set(value) {
      current = value;
      for (const listener of listeners) listener(value);
    },
    use() {
      const [, listener] = useState(current);
      useLayoutEffect(() => {
        listeners.add(listener);
        listener(current);
        return () => void listeners.delete(listener);
      }, []);
      return current;
    },
  };
}

import { createContext } from 'preact';
import { useContext, useEffect, useRef, useState } from 'preact/hooks';

/** The whole state of the page, which is its URL's query. Apart from `view` and `q`, these are the API's parameters. */
export type Params = Record<string, string | undefined>;

export interface Place {
  params: Params;
  /** Goes to a new state, as a new entry in the history. */
  go(params: Params): void;
  /** Swaps the current entry. */
  replace(params: Params): void;
  /** Changes some parameters. The typed question no longer describes the state, so it is dropped. */
  change(changes: Params): void;
  /** `change` for a drag or for typing: a run of them makes one entry. */
  adjust(changes: Params): void;
}

/** Browsers refuse a page that rewrites its URL at the rate of a drag. */
const SETTLE_MS = 350;

export const PlaceContext = createContext<Place>(null as never);

export function usePlace(): Place {
  return useContext(PlaceContext);
}

function paramsOf(search: string): Params {
  return Object.fromEntries(new URLSearchParams(search));
}

export function addressOf(params: Record<string, string | number | null | undefined>): string {
  const given = Object.entries(params).filter(([, value]) => value != null && value !== '');
  return `?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}

export function pick(params: Params, ...names: string[]): Params {
  return Object.fromEntries(names.map((name) => [name, params[name]]));
}

/** Keeps the state and the browser's history in step. `complete` fills in what a short URL leaves out. */
export function useHistory(complete: (params: Params) => Params): Place {
  const [search, setSearch] = useState(location.search);
  const latest = useRef(search);
  const unsettled = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);

  function show(next: string): void {
    latest.current = next;
    setSearch(next);
  }

  function stopSettling(): void {
    clearTimeout(unsettled.current);
    unsettled.current = undefined;
  }

  function record(): void {
    stopSettling();
    if (latest.current !== location.search) history.pushState(null, '', latest.current);
  }

  function go(params: Params): void {
    if (unsettled.current) record();
    show(addressOf(params));
    record();
  }

  function changed(changes: Params): Params {
    return { ...complete(paramsOf(latest.current)), q: undefined, ...changes };
  }

  useEffect(() => {
    const follow = (): void => {
      stopSettling();
      show(location.search);
    };
    const followLink = (event: MouseEvent): void => {
      const address = (event.target as Element).closest('a')?.getAttribute('href');
      if (!address?.startsWith('?') || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
      event.preventDefault();
      go(paramsOf(address));
    };
    addEventListener('popstate', follow);
    addEventListener('click', followLink);
    return () => {
      removeEventListener('popstate', follow);
      removeEventListener('click', followLink);
    };
  }, []);

  return {
    params: complete(paramsOf(search)),
    go,
    replace(params) {
      show(addressOf(params));
      history.replaceState(null, '', latest.current);
    },
    change: (changes) => go(changed(changes)),
    adjust(changes) {
      show(addressOf(changed(changes)));
      stopSettling();
      unsettled.current = setTimeout(record, SETTLE_MS);
    },
  };
}

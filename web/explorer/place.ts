import { createContext } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isTrackingParameter } from '../../core/tracking.ts';
import { currentEntry, noteInEntry, scrollWhenLongEnough } from './scroll.ts';

/** The whole state of the page, which is its URL's query. Apart from `view` and `q`, these are the API's parameters. */
export type Params = Record<string, string | undefined>;

export interface Place {
  params: Params;
  /** Opens another page, as a link does. */
  go(params: Params): void;
  /** Swaps the current entry of the history. */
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

export function paramsOf(search: string): Params {
  return Object.fromEntries([...new URLSearchParams(search)].filter(([name]) => !isTrackingParameter(name)));
}

export function addressOf(params: Record<string, string | number | null | undefined>): string {
  const given = Object.entries(params).filter(([, value]) => value != null && value !== '');
  return `?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}

export function pick(params: Params, ...names: string[]): Params {
  return Object.fromEntries(names.filter((name) => params[name]).map((name) => [name, params[name]]));
}

export function cleared(names: readonly string[]): Params {
  return Object.fromEntries(names.map((name) => [name, '']));
}

/** A URL that names only its view opens an example, so a form that has been emptied keeps one empty parameter. */
function searchOf(params: Params): string {
  const search = addressOf(params);
  const emptied = Object.keys(params).find((name) => params[name] === '' && name !== 'q');
  return emptied && search === addressOf({ view: params.view }) ? `${search}&${encodeURIComponent(emptied)}=` : search;
}

/** The front page has no query at all. */
function urlOf(search: string): string {
  return location.pathname + (search === '?' ? '' : search);
}

/**
 * Keeps the state and the browser's history in step. `complete` fills in what a short URL leaves out. It runs once, on
 * arrival, and its result is written to the URL: a default never comes back while someone is editing.
 */
export function useHistory(complete: (params: Params, wasMine: boolean) => Params): Place {
  const arrived = (): string => searchOf(complete(paramsOf(location.search), currentEntry().wasMine ?? false));
  const [search, setSearch] = useState(arrived);
  const [arrival, setArrival] = useState({ top: currentEntry().top ?? 0, takesFocus: false });
  const latest = useRef(search);
  const unsettled = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);

  function show(next: string): void {
    clearTimeout(unsettled.current);
    unsettled.current = undefined;
    latest.current = next;
    setSearch(next);
  }

  function record(): void {
    unsettled.current = undefined;
    if (urlOf(latest.current) === location.pathname + location.search) return;
    noteInEntry({ top: scrollY });
    history.pushState(currentEntry(), '', urlOf(latest.current));
  }

  function push(next: string): void {
    if (unsettled.current) record();
    show(next);
    record();
  }

  function swap(next: string): void {
    show(next);
    history.replaceState(history.state, '', urlOf(next));
  }

  function go(params: Params): void {
    push(searchOf(complete(params, false)));
    noteInEntry({ top: 0 });
    setArrival({ top: 0, takesFocus: true });
  }

  const changed = (changes: Params): string => searchOf({ ...paramsOf(latest.current), q: undefined, ...changes });

  useLayoutEffect(() => {
    swap(search);
    addEventListener('popstate', () => {
      swap(arrived());
      setArrival({ top: currentEntry().top ?? 0, takesFocus: true });
    });
    addEventListener('click', (event) => {
      const address = (event.target as Element).closest('a')?.getAttribute('href');
      if (!address?.startsWith('?') || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
      event.preventDefault();
      go(paramsOf(address));
    });
  }, []);

  useLayoutEffect(() => {
    scrollWhenLongEnough(arrival.top);
    // The link that led here may go with its page, and would take the keyboard's place with it.
    if (arrival.takesFocus) document.querySelector('main')?.focus({ preventScroll: true });
  }, [arrival]);

  return {
    params: paramsOf(search),
    go,
    replace: (params) => swap(searchOf(params)),
    change: (changes) => push(changed(changes)),
    adjust(changes) {
      show(changed(changes));
      unsettled.current = setTimeout(record, SETTLE_MS);
    },
  };
}

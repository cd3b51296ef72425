import { createContext } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isTrackingParameter } from '../../core/tracking.ts';
import { currentEntry, noteInEntry, scrollWhenLongEnough } from './scroll.ts';

/** The whole state of the page, which is its URL's query. Apart from `view` and `q`, these are the API's parameters. */
export type Params = Record<string, string | undefined>;

/** Where a link leads. */
export type Target = Record<string, string | number | null | undefined>;

export interface Place {
  params: Params;
  /** Opens another page, as a link does. */
  go(params: Params): void;
  /** Swaps the current entry of the history. */
  replace(params: Params): void;
  /** Changes some parameters. The typed question no longer describes the state, so it is dropped. */
  change(changes: Params): void;
  /** `change` for a drag or for typing: a run of them on one parameter makes one entry, however slow it is. */
  adjust(changes: Params): void;
  /** Whether the last change was one of those. */
  isAdjusting: boolean;
  /** The hero's sheet has an entry of its own in the history, so that Back closes it. */
  isSheetOpen: boolean;
  openSheet(): void;
  closeSheet(): void;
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

export function addressOf(params: Target): string {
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
  const [isSheetOpen, setSheetOpen] = useState(false);
  const latest = useRef(search);
  const sheet = useRef<'open' | 'closing' | undefined>(undefined);
  const run = useRef<{ name: string; hasEntry: boolean } | undefined>(undefined);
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
    history[run.current?.hasEntry ? 'replaceState' : 'pushState'](currentEntry(), '', urlOf(latest.current));
    if (run.current) run.current.hasEntry = true;
  }

  function endRun(): void {
    if (unsettled.current) record();
    run.current = undefined;
  }

  function push(next: string): void {
    endRun();
    show(next);
    record();
  }

  function swap(next: string): void {
    run.current = undefined;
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
      const isLeavingSheet = sheet.current && currentEntry().isUnderSheet;
      sheet.current = undefined;
      setSheetOpen(false);
      noteInEntry({ isUnderSheet: false });
      // What was changed in the sheet stays.
      if (isLeavingSheet) return swap(latest.current);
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
    isAdjusting: run.current !== undefined,
    isSheetOpen,
    openSheet() {
      endRun();
      noteInEntry({ isUnderSheet: true });
      history.pushState({ ...currentEntry(), isUnderSheet: false }, '');
      sheet.current = 'open';
      setSheetOpen(true);
    },
    closeSheet() {
      if (sheet.current !== 'open') return;
      sheet.current = 'closing';
      history.back();
    },
    adjust(changes) {
      const name = Object.keys(changes).at(-1) ?? '';
      if (run.current?.name !== name) endRun();
      run.current ??= { name, hasEntry: false };
      show(changed(changes));
      unsettled.current = setTimeout(record, SETTLE_MS);
    },
  };
}

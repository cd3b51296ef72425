const SETTLE_MS = 150;

/** What a history entry remembers beside its URL. */
export interface Entry {
  top?: number;
  /** Whether it showed the player's own hero. */
  wasMine?: boolean;
  /** Whether the next entry is the same page with the hero's sheet open. */
  isUnderSheet?: boolean;
}

export function currentEntry(): Entry {
  return history.state ?? {};
}

export function noteInEntry(notes: Entry): void {
  history.replaceState({ ...currentEntry(), ...notes }, '');
}

let growth: ResizeObserver | undefined;

function stopWaiting(): void {
  growth?.disconnect();
  growth = undefined;
}

/** A page that is still loading has yet to reach its old shape, so this tries again as it grows. */
export function scrollWhenLongEnough(top: number): void {
  stopWaiting();
  const attempt = (): void => {
    scrollTo(0, top);
    if (top === 0 || (scrollY >= top - 1 && !document.querySelector('[aria-busy=true]'))) stopWaiting();
  };
  growth = new ResizeObserver(attempt);
  growth.observe(document.body);
  attempt();
}

/** The browser would restore the position before the page is drawn, so each entry keeps its own. */
export function trackScrolling(): void {
  history.scrollRestoration = 'manual';
  let settling: ReturnType<typeof setTimeout> | undefined;
  addEventListener('scroll', () => {
    clearTimeout(settling);
    settling = setTimeout(() => growth || noteInEntry({ top: scrollY }), SETTLE_MS);
  });
  for (const gesture of ['wheel', 'pointerdown', 'keydown']) addEventListener(gesture, stopWaiting, { passive: true });
}

import type { ComponentChildren, VNode } from 'preact';

/** Holds a table that may be wider than a phone, so that the page itself never scrolls sideways. */
export function Scroller({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll it only if it takes focus
    <section class="scroller" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}

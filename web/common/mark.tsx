import type { ComponentChildren, VNode } from 'preact';
import type { Answer, CheckStatus } from '../../client/index.ts';

const TONES = { YES: 'yes', PASS: 'yes', NO: 'no', FAIL: 'no', UNCERTAIN: 'maybe', UNKNOWN: 'maybe' } as const;

const SHAPES = {
  yes: 'M4.6 8.4l2.3 2.3 4.5-5',
  no: 'M5.3 5.3l5.4 5.4m0-5.4l-5.4 5.4',
  maybe: 'M6 6.2a2 2 0 1 1 3 1.7c-.7.4-1 .7-1 1.4m0 2.3v.1',
};

/** A verdict as a shape, a word and a colour, so that it never rests on the colour alone. */
export function Mark({ of, children }: { of: Answer | CheckStatus; children: ComponentChildren }): VNode {
  const tone = TONES[of];
  return (
    <span class={`mark ${tone}`}>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <circle cx="8" cy="8" r="8" />
        <path d={SHAPES[tone]} />
      </svg>
      {children}
    </span>
  );
}

import type { ComponentChildren, VNode } from 'preact';
import { type Judged, type Likelihood, likelihoodOf, tenthsOf } from '../../core/likelihood.ts';
import { useSay } from './language.tsx';

const CIRCLE = 'M8 .9a7.1 7.1 0 1 0 0 14.2A7.1 7.1 0 0 0 8 .9z';
const SQUARE = 'M3.5 1.5h9a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2h-9a2 2 0 0 1-2-2v-9a2 2 0 0 1 2-2z';
const DIAMOND = 'M8 .6L15.4 8 8 15.4.6 8z';
const TICK = 'M4.8 8.3l2.2 2.2 4.2-4.7';
const CROSS = 'M5.5 5.5l5 5m0-5l-5 5';
const QUERY = 'M6.4 6.5a1.6 1.6 0 1 1 2.4 1.4c-.6.3-.8.6-.8 1.1m0 2v.1';

/** What is sure is filled in, and what is only likely is an outline. */
const SHAPES: Record<Likelihood, [outline: string, sign: string]> = {
  YES: [CIRCLE, TICK],
  PROBABLY: [CIRCLE, TICK],
  EITHER_WAY: [DIAMOND, QUERY],
  PROBABLY_NOT: [SQUARE, CROSS],
  NO: [SQUARE, CROSS],
};

/** An answer as a shape, a word and a colour, so that it never rests on the colour alone. */
export function Mark({ of, children }: { of: Likelihood; children?: ComponentChildren }): VNode {
  const say = useSay();
  const [outline, sign] = SHAPES[of];
  return (
    <span class="mark" data-likelihood={of}>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={outline} />
        <path d={sign} />
      </svg>
      <span>{children ?? say(`term.likelihood.${of}`)}</span>
    </span>
  );
}

/** The mark of anything that has a verdict. `some` names what a partial yes covers some of. */
export function Judgement({ of, some = 'parts' }: { of: Judged; some?: 'parts' | 'attacks' }): VNode {
  const say = useSay();
  const likelihood = likelihoodOf(of);
  return (
    <Mark of={likelihood}>
      {likelihood === 'YES' && of.coverage === 'SOME'
        ? say('page.some', { some })
        : say(`term.likelihood.${likelihood}`)}
      {likelihood === 'PROBABLY' && (
        <>
          {' '}
          <span class="odds">{say('page.odds', { tenths: tenthsOf(of.chance ?? 0) })}</span>
        </>
      )}
    </Mark>
  );
}

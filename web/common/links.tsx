import type { ComponentChildren, VNode } from 'preact';
import type { Mechanic } from '../../client/index.ts';

/** Where the shared pages link to. Fighters go by slug. What a site lacks is left out, and is then plain text. */
export interface Links {
  /** `encounter` names one of several fights with the same enemy. */
  enemy(slug: string, encounter?: string | null): string;
  hero(slug: string): string;
  rangeMap?(slug: string, encounter?: string | null): string;
  matchup?(defender: string, attacker: string): string;
  verdict?(asked: { mechanic: Mechanic; defender: string; attacker: string; move?: number; part?: number }): string;
  /** Every hero's ways to answer one move. */
  answers?(attacker: string, move: number): string;
}

interface Props {
  href: string | undefined;
  class?: string;
  children: ComponentChildren;
}

export function Link({ href, ...rest }: Props): VNode {
  return href ? <a href={href} {...rest} /> : <span {...rest} />;
}

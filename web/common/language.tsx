import { type ComponentChildren, createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Say } from '../../messages/say.ts';

/** A page's language. Its entry point provides it, made from only the sections that the page says. */
export const SayContext = createContext<Say | null>(null);

export function useSay(): Say {
  const say = useContext(SayContext);
  if (!say) throw new Error('The page has no language.');
  return say;
}

/** Where an element stands in a sentence. Unicode keeps these characters for a program's own use. */
const SLOT = /\uFDD0(\d+)\uFDD1/;

/**
 * A sentence with links or bold figures in it, wherever its language puts them:
 * `withElements((slot) => say('page.winsIn', { uses: slot(<b>3</b>) }))`.
 */
export function withElements(word: (slot: (element: VNode) => string) => string): ComponentChildren[] {
  const elements: VNode[] = [];
  const pieces = word((element) => `\uFDD0${elements.push(element) - 1}\uFDD1`).split(SLOT);
  return pieces.map((piece, index) => (index % 2 === 0 ? piece : elements[Number(piece)]));
}

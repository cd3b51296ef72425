import { h, render, type VNode } from 'preact';
import { elementMessages, locale } from '../../messages/compiled/en.ts';
import type { Say } from '../../messages/say.ts';
import commonStyles from '../common/common.css' with { type: 'text' };
import { SayContext } from '../common/language.tsx';
import { pageLanguage } from '../common/sections.ts';
import { Card, type CardProps } from './card.tsx';
import ownStyles from './element.css' with { type: 'text' };

const TAG = 'riposte-matchup';
const ATTRIBUTES = ['defender', 'attacker', 'talents', 'rules'];
export const TIMEOUT_MS = 15_000;

/** The element's attributes. */
export type Asked = Record<string, string> & { defender: string; attacker: string };

/** Where the element gets its answers. */
export interface Answerer {
  base: string;
  answer(asked: Asked): Promise<CardProps>;
  /** Whether an error's message is meant for the reader. */
  isRefusal(error: unknown): boolean;
}

/** Only a plain script knows its own address, and only while it first runs. */
export function scriptFolder(): string {
  return new URL('.', (document.currentScript as HTMLScriptElement).src).href;
}

export function defineMatchupElement(answerer: Answerer): void {
  const say = pageLanguage([elementMessages]);
  // A page may load the script once for each table.
  if (customElements.get(TAG)) return;
  // A constructed sheet needs no allowance in the host page's content security policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(commonStyles + ownStyles);

  class MatchupElement extends HTMLElement {
    static observedAttributes = ATTRIBUTES;
    readonly #root = this.attachShadow({ mode: 'open' });
    #turn = 0;

    connectedCallback(): void {
      this.lang ||= locale;
      this.#root.adoptedStyleSheets = [sheet];
      void this.#load();
    }

    attributeChangedCallback(): void {
      if (this.isConnected) void this.#load();
    }

    async #load(): Promise<void> {
      const turn = ++this.#turn;
      // Attributes that are set together make one request.
      await Promise.resolve();
      if (turn !== this.#turn) return;
      this.#show('loading', h('p', { role: 'status' }, say('element.loading')));
      try {
        const card = await answerer.answer(this.#asked());
        if (turn === this.#turn) this.#show('ready', h(Card, card) as VNode<object>);
      } catch (error) {
        const isForReader = error instanceof AttributeError || answerer.isRefusal(error);
        const cause = isForReader ? (error as Error).message : say('element.noAnswer', { address: answerer.base });
        if (turn === this.#turn) this.#show('error', h('p', { role: 'alert' }, say('element.failed', { cause })));
      }
    }

    #asked(): Asked {
      const values = ATTRIBUTES.map((name) => [name, this.getAttribute(name)?.trim()]);
      return checked(say, Object.fromEntries(values.filter(([, value]) => value)));
    }

    #show(state: string, content: VNode<object>): void {
      this.dataset.state = state;
      render(h(SayContext.Provider, { value: say }, content), this.#root);
    }
  }
  customElements.define(TAG, MatchupElement);
}

class AttributeError extends Error {}

function checked(say: Say, attributes: Record<string, string>): Asked {
  const { defender, attacker } = attributes;
  if (!defender || !attacker) throw new AttributeError(say('element.needsSides', { tag: TAG }));
  // In a URL, dots alone would be dropped, and a picture's ending would ask for the picture.
  const odd = ['defender', 'attacker'].find((name) => /^\.+$|\.(png|svg)$/i.test(attributes[name] ?? ''));
  if (odd) throw new AttributeError(say('element.notAName', { attribute: odd, given: attributes[odd] ?? '' }));
  return { ...attributes, defender, attacker };
}

import { h, render, type VNode } from 'preact';
import { createClient, RiposteError } from '../../client/index.ts';
import commonStyles from '../common/common.css' with { type: 'text' };
import { Card } from './card.tsx';
import ownStyles from './element.css' with { type: 'text' };

const TAG = 'riposte-matchup';
const ATTRIBUTES = ['defender', 'attacker', 'talents', 'rules'];
const TIMEOUT_MS = 15_000;

// The API is wherever this script came from.
const base = new URL('.', (document.currentScript as HTMLScriptElement).src).href;
const client = createClient({ baseUrl: base });

// A constructed sheet needs no allowance in the host page's content security policy.
const sheet = new CSSStyleSheet();
sheet.replaceSync(commonStyles + ownStyles);

class MatchupElement extends HTMLElement {
  static observedAttributes = ATTRIBUTES;
  readonly #root = this.attachShadow({ mode: 'open' });
  #turn = 0;

  connectedCallback(): void {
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
    this.#show('loading', h('p', { role: 'status' }, 'Loading the matchup…'));
    const [state, content] = await contentFor(this.#asked());
    if (turn === this.#turn) this.#show(state, content);
  }

  #asked(): Record<string, string> {
    const values = ATTRIBUTES.map((name) => [name, this.getAttribute(name)?.trim()]);
    return Object.fromEntries(values.filter(([, value]) => value));
  }

  #show(state: string, content: VNode<object>): void {
    this.dataset.state = state;
    render(content, this.#root);
  }
}

async function contentFor(asked: Record<string, string>): Promise<[state: string, content: VNode<object>]> {
  const failure = (text: string): [string, VNode<object>] => ['error', h('p', { role: 'alert' }, `Riposte: ${text}`)];
  const { defender, attacker } = asked;
  if (!defender || !attacker) return failure(`<${TAG}> needs both a defender and an attacker.`);
  // A URL would drop such a segment.
  const dots = ['defender', 'attacker'].find((name) => /^\.+$/.test(asked[name] ?? ''));
  if (dots) return failure(`${dots} must be a name or a number.`);
  try {
    const matchup = await client.matchup({ ...asked, defender, attacker }, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    return ['ready', h(Card, { matchup, base, asked }) as VNode<object>];
  } catch (error) {
    return failure(error instanceof RiposteError ? error.message : `No answer came from ${base}.`);
  }
}

// A page may load the script once for each table.
if (!customElements.get(TAG)) customElements.define(TAG, MatchupElement);

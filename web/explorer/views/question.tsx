import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { AskReply, Fighter } from '../../../client/index.ts';
import type { Call } from '../api/call.ts';
import { useReply } from '../api/use-reply.ts';
import { ownSetup } from '../arrival.ts';
import { inputOf } from '../form/parameters.ts';
import { useMyHero } from '../my-hero/context.ts';
import { type Setup, savedSettings } from '../my-hero/saved.ts';
import { SETTINGS } from '../my-hero/settings.ts';
import { Answered } from '../parts/layout.tsx';
import { type Params, paramsOf, pick, usePlace } from '../place.ts';
import { findFighter, useRoster } from '../roster.ts';
import { VIEWS } from './index.ts';

/** A longer summary folds away behind its headline. */
const LONGEST_AT_ONCE = 280;

/** The hero and the enemy fill the gaps of a question such as "can I parry this?". */
function askCall(q: string | undefined, { hero, settings }: Setup, attacker: string | undefined): Call<'ask'> {
  return { operation: 'ask', input: { q, ...inputOf({ defender: hero, attacker, ...settings }, SETTINGS) } };
}

/** The page that shows the answer to the request that a question was read as. */
function pageFor({ kind, understood, guide }: AskReply, roster: Fighter[]): Params {
  const { pathname, search } = new URL(understood.path, location.href);
  const [first, second] = pathname.split('/').slice(3).map(decodeURIComponent);
  const asked: Params = { ...paramsOf(search), limit: undefined };
  const pair = {
    defender: understood.defender ?? undefined,
    attacker: understood.encounter ?? understood.attacker ?? undefined,
  };
  if (guide)
    return { view: 'enemy', ...pair, phase: understood.phase?.toString(), ...pick(asked, 'lang', ...SETTINGS) };
  switch (kind) {
    case 'VERDICT':
      return { view: 'verdict', mechanic: understood.mechanic ?? undefined, ...asked };
    case 'MATCHUP':
    case 'FIGHT':
      return { view: kind.toLowerCase(), defender: first, attacker: second, ...asked };
    case 'MOVES':
      return { view: 'moves', fighter: first, ...asked };
    case 'TALENTS':
      return { view: 'hero', hero: first, ...asked };
    case 'TOPIC':
      return { view: 'topic', topic: first };
    case 'FIGHTER': {
      const stated = Object.entries(understood).filter(([name, value]) => SETTINGS.includes(name) && value !== null);
      const page = findFighter(roster, first)?.playable
        ? { view: 'hero', hero: first }
        : { view: 'enemy', attacker: first };
      return { ...page, ...Object.fromEntries(stated), ...asked };
    }
    default:
      return { view: kind.toLowerCase(), ...asked };
  }
}

/** Has the server read a question, and moves on to the view and the parameters that it was read as. */
export function QuestionView(): VNode {
  const { params, replace } = usePlace();
  const roster = useRoster();
  const own = ownSetup();
  const reply = useReply(askCall(params.q, own, params.attacker));
  const read = reply.isStale || reply.problem || roster.length === 0 ? undefined : reply.answer?.data;

  useLayoutEffect(() => {
    if (!read) return;
    const page = pageFor(read, roster);
    const { heroIn = [] } = VIEWS[page.view ?? ''] ?? {};
    const named = heroIn
      .map((name) => findFighter(roster, page[name], name))
      .find((fighter) => fighter?.playable)?.slug;
    // An enemy's page that is for nobody yet is for the player's own hero.
    const seated = page.view === 'enemy' && !page.defender ? own.hero : undefined;
    const hero = named ?? seated;
    const settings = hero === own.hero ? own.settings : savedSettings(hero);
    replace({
      ...page,
      ...(heroIn.length > 0 && settings),
      ...pick(page, ...SETTINGS),
      defender: page.defender ?? seated,
      q: params.q,
    });
  }, [read]);

  return (
    <Answered reply={{ ...reply, answer: undefined, isStale: reply.isStale || !reply.problem }}>{() => null}</Answered>
  );
}

/** Whether the view under it opens with the same answer. */
function isSaidBelow(reply: AskReply): boolean {
  const { kind, headline, summary, understood, guide, windows, matchup, answers, damage, fight, topic } = reply;
  if (guide) return headline === guide.headline;
  if (kind === 'VERDICT') return understood.otherMoves.length === 0;
  return (
    [windows, matchup, answers].some((own) => own?.headline === headline) ||
    [damage, fight, topic].some((own) => own?.summary === summary)
  );
}

/** The answer in the question's own terms, and how the question was read. */
export function Asked(): VNode | null {
  const { params } = usePlace();
  const roster = useRoster();
  const mine = useMyHero();
  // Only what the URL states, so that the same defaults hold as for the view.
  const setup = mine.isInUrl ? { hero: mine.hero, settings: pick(params, ...SETTINGS) } : mine;
  const { answer, problem, isStale } = useReply(roster.length > 0 ? askCall(params.q, setup, params.attacker) : null);
  if (isStale) return <div aria-busy="true" hidden />;
  if (!answer || problem) return null;
  const { headline, summary, understood } = answer.data;
  const notes = understood.notes.length > 0 && <p class="aside">{understood.notes.join(' ')}</p>;
  if (isSaidBelow(answer.data)) return notes || null;
  return (
    <section class="card lead asked" aria-label="Your answer">
      <p class="summary">{summary.length > LONGEST_AT_ONCE ? headline : summary}</p>
      {summary.length > LONGEST_AT_ONCE && (
        <details>
          <summary>In full</summary>
          <p>{summary}</p>
        </details>
      )}
      {notes}
    </section>
  );
}

import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { AskReply, Fighter } from '../../../client/index.ts';
import { useSay } from '../../common/language.tsx';
import type { Call } from '../api/call.ts';
import { useReply } from '../api/use-reply.ts';
import { type Context, usePageContext } from '../context.ts';
import { callOf } from '../form/parameters.ts';
import { CARRIED, SETTINGS } from '../my-hero/settings.ts';
import { Answered } from '../parts/layout.tsx';
import { type Params, paramsOf, pick, usePlace } from '../place.ts';
import { findFighter, useRoster } from '../roster.ts';
import { viewOf } from './catalogue.ts';

/** A longer summary folds away behind its headline. */
const LONGEST_AT_ONCE = 280;

/** The page's context fills the gaps of a question such as "can I parry this?". */
function askCall({ params, hero, enemy, move, phase }: Context): Call<'ask'> {
  // An enemy's list of moves names the hero whom they hit.
  const defender = (params.fighter === enemy && params.against) || hero;
  const { input } = callOf('ask', { ...pick(params, ...CARRIED), defender, attacker: enemy, move, phase });
  return { operation: 'ask', input: { q: params.q, ...input } };
}

/** The page that shows the answer to the request that a question was read as. Items and trophies have none. */
function pageFor({ kind, understood, guide }: AskReply, roster: Fighter[]): Params | undefined {
  const { pathname, search } = new URL(understood.path, location.href);
  const [first, second] = pathname.split('/').slice(3).map(decodeURIComponent);
  const asked: Params = { ...paramsOf(search), limit: undefined };
  const pair = {
    defender: understood.defender ?? undefined,
    attacker: understood.encounter ?? understood.attacker ?? undefined,
  };
  const enemyPage = { view: 'enemy', ...pair, phase: understood.phase?.toString(), ...pick(asked, ...CARRIED) };
  if (kind === 'PATTERN' || kind === 'OPENINGS') return { view: 'patterns', attacker: first, ...asked };
  if (kind === 'PLAN') return { view: 'plan', ...asked, defender: first, attacker: asked.against, against: undefined };
  if (guide && !(kind === 'ANSWERS' && understood.move)) return enemyPage;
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
        : { view: 'enemy', attacker: first, phase: enemyPage.phase };
      return { ...page, ...Object.fromEntries(stated), ...asked };
    }
    case 'WINDOWS':
    case 'MATCHUPS':
    case 'ANSWERS':
    case 'DAMAGE':
      return { view: kind.toLowerCase(), ...asked };
    // The story's answer heads the page of whom it is about.
    case 'STORY':
      if (pair.attacker) return enemyPage;
      return pair.defender
        ? { view: 'hero', hero: pair.defender, ...pick(asked, ...CARRIED) }
        : { view: 'enemies', ...pick(asked, 'lang') };
    default:
      return undefined;
  }
}

/** Has the server read a question, and moves on to the view and the parameters that it was read as. */
export function QuestionView(): VNode {
  const { replace } = usePlace();
  const context = usePageContext();
  const roster = useRoster();
  const reply = useReply(roster.length > 0 ? askCall(context) : null);
  const read = reply.isStale || reply.problem ? undefined : reply.answer?.data;
  const page = read && pageFor(read, roster);

  useLayoutEffect(() => {
    if (!read) return;
    if (!page) return read.lang === CATALOGUE ? undefined : replace({ ...context.params, lang: read.lang });
    // An enemy's page that is for nobody yet is for the hero who asked.
    if (page.view === 'enemy') page.defender ??= context.hero;
    const { heroIn } = viewOf(page);
    const hero = heroIn?.map((name) => findFighter(roster, page[name], name)).find((fighter) => fighter?.playable);
    const settings = heroIn && context.settingsFor(hero?.slug);
    replace({ ...page, ...settings, ...pick(page, ...SETTINGS), q: context.params.q });
  }, [read]);

  if (read && !page)
    return (
      <section class="card lead">
        <p class="summary">{read.summary}</p>
        <ReadingNotes of={read} />
      </section>
    );
  return (
    <Answered reply={{ ...reply, answer: undefined, isStale: reply.isStale || !reply.problem }}>{() => null}</Answered>
  );
}

function ReadingNotes({ of: { understood } }: { of: AskReply }): VNode | null {
  return understood.notes.length > 0 ? <p class="aside">{understood.notes.join(' ')}</p> : null;
}

/** Whether the view under it opens with the same answer. */
function isSaidBelow(reply: AskReply): boolean {
  const { kind, headline, summary, understood, guide, windows, matchup, answers, damage, fight, plan, topic } = reply;
  if (reply.explanation || kind === 'PATTERN' || kind === 'OPENINGS') return false;
  if (guide) return headline === guide.headline;
  if (kind === 'VERDICT') return understood.otherMoves.length === 0;
  return (
    [windows, matchup, answers].some((own) => own?.headline === headline) ||
    [damage, fight, plan, topic].some((own) => own?.summary === summary)
  );
}

/** The answer in the question's own terms. It keeps its room while a slider under it is being dragged. */
export function Asked(): VNode | null {
  const { params, isAdjusting } = usePlace();
  const height = useRef(0);
  if (params.q) return <OwnAnswer height={height} />;
  if (!isAdjusting) height.current = 0;
  return height.current > 0 ? <div style={{ height: `${height.current}px` }} /> : null;
}

function OwnAnswer({ height }: { height: { current: number } }): VNode | null {
  const say = useSay();
  const context = usePageContext();
  const { answer, problem, isStale } = useReply(useRoster().length > 0 ? askCall(context) : null);
  const shown = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    height.current = shown.current?.getBoundingClientRect().height ?? 0;
  });
  if (isStale) return <div aria-busy="true" hidden />;
  if (!answer || problem) return null;
  const { headline, summary, understood } = answer.data;
  const notes = <ReadingNotes of={answer.data} />;
  if (isSaidBelow(answer.data)) return understood.notes.length > 0 ? <div ref={shown}>{notes}</div> : null;
  return (
    <section ref={shown} class="card lead asked" aria-label={say('explorer.yourAnswer')}>
      <p class="summary">{summary.length > LONGEST_AT_ONCE ? headline : summary}</p>
      {summary.length > LONGEST_AT_ONCE && (
        <details>
          <summary>{say('explorer.inFull')}</summary>
          <p>{summary}</p>
        </details>
      )}
      {notes}
    </section>
  );
}

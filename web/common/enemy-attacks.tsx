import type { VNode } from 'preact';
import type { Fight, Guide, GuideMove } from '../../client/index.ts';
import { answerSaid, type Judged, likelihoodOf } from '../../core/likelihood.ts';
import { usingSaid } from '../../core/matchups/claims.ts';
import { BY_REWARD, MECHANIC_TABLE } from '../../core/mechanics.ts';
import { Card, Tags } from './card.tsx';
import { Axis, Track } from './lanes.tsx';
import { useSay } from './language.tsx';
import { Link, type Links } from './links.tsx';
import { Judgement, Mark } from './mark.tsx';
import { effectTags } from './move-table.tsx';

interface Props {
  guide: Guide;
  fight?: Fight;
  links: Links;
}

/** As many of the worst attacks as one can keep in mind. */
const THREATS_AT_ONCE = 4;

/** Where no timing is the answer, the advice is all in its text. */
const planOf = ({ advice }: GuideMove): string =>
  advice?.timing ? `${advice.mechanic} ${advice.timing.text}` : `${!advice}`;
const rankOf = ({ advice }: GuideMove): number =>
  advice?.timing ? BY_REWARD.indexOf(advice.mechanic) : advice ? -1 : BY_REWARD.length;
const remarksOf = ({ advice }: GuideMove): string[] =>
  advice?.timing === null ? [advice.text] : (advice?.remarks ?? []);

/** The advice itself says as much, so it needs no mark. */
const isPlainYes = ({ verdict, coverage }: Judged): boolean => verdict === 'YES' && coverage !== 'SOME';

/** The worst attacks that the tips have not dealt with, each with what to do about it. */
export function Threats(props: Props): VNode | null {
  const say = useSay();
  const { threats, tips, moves } = props.guide;
  const shown = threats
    .filter(({ move }) => !tips.some((tip) => tip.move === move))
    .flatMap(({ move, why }) => moves.flatMap((each) => (each.move === move ? { move: each, why } : [])))
    .slice(0, THREATS_AT_ONCE);
  if (shown.length === 0) return null;
  return (
    <Card title={say('page.whatToFear')}>
      <ul class="attacks threats">
        {shown.map(({ move, why }) => {
          const { advice } = move;
          const damage = !move.killsOutright && damageOf(props, move);
          return (
            <li key={move.move}>
              <Link class="attack" href={addressOf(props, move)}>
                <span class="name">{move.name}</span>
                {advice?.timing && <Mark of={likelihoodOf(advice)}>{say(`term.mechanic.${advice.mechanic}`)}</Mark>}
                <Tags
                  of={[
                    advice?.timing && !isPlainYes(advice) && say(answerSaid(advice)),
                    !!advice?.requires.length &&
                      say('page.needs', { talents: advice.requires.map(({ name }) => name) }),
                    damage && say('page.damage', { damage }),
                    advice?.timing === null ? `${why} ${advice.text}` : why,
                  ]}
                />
              </Link>
            </li>
          );
        })}
      </ul>
    </Card>
  );
}

function damageOf({ fight }: Props, { move, damage }: GuideMove): GuideMove['damage'] {
  return fight?.threats.find((threat) => threat.move === move)?.damage ?? damage;
}

function addressOf(
  { guide: { attacker, encounter, defender }, links }: Props,
  { move, advice }: GuideMove,
): string | undefined {
  if (!advice || !defender) return links.answers?.(attacker.slug, move);
  return links.verdict?.({
    mechanic: advice.mechanic,
    defender: defender.slug,
    attacker: encounter ?? attacker.slug,
    move,
  });
}

/** Attacks that are answered the same way stand together, so that when to press, and why, is said once. */
export function EnemyAttacks(props: Props): VNode {
  const moves = props.guide.moves.toSorted((a, b) => rankOf(a) - rankOf(b));
  return (
    <>
      {[...new Set(moves.map(planOf))].map((plan) => {
        const own = moves.filter((move) => planOf(move) === plan);
        const [first = [], ...rest] = own.map(remarksOf);
        const common = first.filter((remark) => rest.every((remarks) => remarks.includes(remark)));
        const ownRemarksOf = (move: GuideMove): string =>
          remarksOf(move)
            .filter((remark) => !common.includes(remark))
            .join(' ');
        return (
          <section key={plan} class="card plan">
            <Plan moves={own} remarks={common} hasHero={props.guide.defender !== null} />
            {[...new Set(own.map(ownRemarksOf))].sort().map((remarks) => (
              <div key={remarks}>
                {remarks && <p class="remarks">{remarks}</p>}
                <ul class="attacks">
                  {own
                    .filter((move) => ownRemarksOf(move) === remarks)
                    .map((move) => (
                      <Attack key={move.move} {...props} move={move} />
                    ))}
                </ul>
              </div>
            ))}
          </section>
        );
      })}
    </>
  );
}

function Plan({ moves, remarks, hasHero }: { moves: GuideMove[]; remarks: string[]; hasHero: boolean }): VNode {
  const say = useSay();
  const advice = moves[0]?.advice;
  if (!advice) return <h2>{say(hasHero ? 'page.otherMoves' : 'page.everyAttack')}</h2>;
  const { mechanic, using, timing, window } = advice;
  if (!timing)
    return (
      <>
        <h2>{say('page.ownAnswers', { count: moves.length })}</h2>
        {remarks.length > 0 && <p>{remarks.join(' ')}</p>}
      </>
    );
  const how = usingSaid(mechanic, using);
  return (
    <>
      <h2>
        {say(`page.answer.${mechanic}`, { count: moves.length })} <small>{how && say(how)}</small>
      </h2>
      <p>{[...remarks, timing.text].join(' ')}</p>
      {window && (
        <div>
          <Track kind={MECHANIC_TABLE[mechanic].band} windows={[window]} />
          <Axis />
        </div>
      )}
    </>
  );
}

function Attack({ move, ...props }: Props & { move: GuideMove }): VNode {
  const say = useSay();
  const { advice } = move;
  const blockable = likelihoodOf(move.blockable);
  const { guide, fight } = props;
  const threat = fight?.threats.find((each) => each.move === move.move);
  const damage = damageOf(props, move);
  const isInSomePhases = (move.phases?.length ?? 0) < guide.phases.length;
  return (
    <li>
      <Link class="attack" href={addressOf(props, move)}>
        <span class="name">{move.name}</span>
        {advice?.timing && !isPlainYes(advice) && <Judgement of={advice} />}
        <Tags
          of={[
            move.killsOutright ? say('page.killsOutright') : damage && say('page.damage', { damage }),
            !move.killsOutright && threat?.usesToDie && say('page.killsIn', { uses: threat.usesToDie }),
            blockable === 'NO' && say('label.unblockable'),
            blockable === 'PROBABLY_NOT' && say('page.probablyUnblockable'),
            ...effectTags(say, move),
            isInSomePhases && !!move.phases?.length && say('label.phases', { phases: move.phases }),
            move.condition,
          ]}
        />
        {move.notes.length > 0 && <small>{move.notes.join(' ')}</small>}
      </Link>
    </li>
  );
}

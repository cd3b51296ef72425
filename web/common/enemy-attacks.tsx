import type { VNode } from 'preact';
import type { Fight, Guide, GuideMove } from '../../client/index.ts';
import { likelihoodOf } from '../../core/likelihood.ts';
import { usingSaid } from '../../core/matchups/claims.ts';
import { BY_REWARD, MECHANIC_TABLE } from '../../core/mechanics.ts';
import { Tags } from './card.tsx';
import { Axis, Track } from './lanes.tsx';
import { useSay } from './language.tsx';
import { Link, type Links } from './links.tsx';
import { Judgement } from './mark.tsx';
import { effectTags } from './move-table.tsx';

interface Props {
  guide: Guide;
  fight?: Fight;
  links: Links;
}

const planOf = ({ advice }: GuideMove): string => `${advice?.mechanic} ${advice?.timing?.text}`;
const rankOf = ({ advice }: GuideMove): number => (advice ? BY_REWARD.indexOf(advice.mechanic) : BY_REWARD.length);
const remarksOf = ({ advice }: GuideMove): string[] => advice?.remarks ?? [];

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
  const how = usingSaid(mechanic, using);
  return (
    <>
      <h2>
        {say(`page.answer.${mechanic}`, { count: moves.length })} <small>{how && say(how)}</small>
      </h2>
      <p>{[...remarks, timing?.text].join(' ')}</p>
      {window && (
        <div>
          <Track kind={MECHANIC_TABLE[mechanic].band} windows={[window]} />
          <Axis />
        </div>
      )}
    </>
  );
}

function Attack({
  guide: { attacker, encounter, defender, phases },
  fight,
  links,
  move,
}: Props & { move: GuideMove }): VNode {
  const say = useSay();
  const { advice } = move;
  const blockable = likelihoodOf(move.blockable);
  const threat = fight?.threats.find((each) => each.move === move.move);
  const damage = threat?.damage ?? move.damage;
  const href =
    advice && defender
      ? links.verdict?.({
          mechanic: advice.mechanic,
          defender: defender.slug,
          attacker: encounter ?? attacker.slug,
          move: move.move,
        })
      : links.answers?.(attacker.slug, move.move);
  const isInSomePhases = (move.phases?.length ?? 0) < phases.length;
  return (
    <li>
      <Link class="attack" href={href}>
        <span class="name">{move.name}</span>
        {advice && (advice.verdict !== 'YES' || advice.coverage === 'SOME') && <Judgement of={advice} />}
        <Tags
          of={[
            damage && say('page.damage', { damage }),
            threat?.usesToDie && say('page.killsIn', { uses: threat.usesToDie }),
            blockable === 'NO' && say('label.unblockable'),
            blockable === 'PROBABLY_NOT' && say('page.probablyUnblockable'),
            ...effectTags(say, move),
            isInSomePhases && !!move.phases?.length && say('label.phases', { phases: move.phases }),
            move.condition,
          ]}
        />
      </Link>
    </li>
  );
}

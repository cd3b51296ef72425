import type { VNode } from 'preact';
import type { Fight, Guide, GuideMove } from '../../client/index.ts';
import { likelihoodOf } from '../../core/likelihood.ts';
import { BY_REWARD, MECHANIC_TABLE } from '../../core/mechanics.ts';
import { Tags } from './card.tsx';
import { figureText, labelOf } from './labels.ts';
import { Axis, Track } from './lanes.tsx';
import { Link, type Links } from './links.tsx';
import { Judgement } from './mark.tsx';
import { elementsOf, phasesText } from './move-table.tsx';
import { usingText } from './verdict-cell.tsx';

interface Props {
  guide: Guide;
  fight?: Fight;
  links: Links;
}

const planOf = ({ advice }: GuideMove): string => `${advice?.mechanic} ${advice?.timing?.text}`;
const rankOf = ({ advice }: GuideMove): number => (advice ? BY_REWARD.indexOf(advice.mechanic) : BY_REWARD.length);

/** The sentences of a piece of advice, less those that its heading and its mark say already. */
function remarksOf({ advice }: GuideMove): string[] {
  return (
    advice?.text.split(/(?<=\.) /).filter((sentence) => !/^\w+ it( back)?( with [^(,;]+)?\.$|in 10\)/.test(sentence)) ??
    []
  );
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
  const advice = moves[0]?.advice;
  if (!advice) return <h2>{hasHero ? 'Other moves' : 'Every attack'}</h2>;
  const { mechanic, using, timing, window } = advice;
  const { label, band } = MECHANIC_TABLE[mechanic];
  return (
    <>
      <h2>
        {label} {moves.length === 1 ? 'this' : 'these'} <small>{using && usingText(mechanic, using.name)}</small>
      </h2>
      <p>{[...remarks, timing?.text].join(' ')}</p>
      {window && (
        <div>
          <Track kind={band} windows={[window]} />
          <Axis />
        </div>
      )}
    </>
  );
}

function blockTag({ blockable }: GuideMove): string | undefined {
  const likelihood = likelihoodOf(blockable);
  if (likelihood === 'NO') return 'Unblockable';
  return likelihood === 'PROBABLY_NOT' ? 'Probably unblockable' : undefined;
}

function Attack({
  guide: { attacker, encounter, defender, phases },
  fight,
  links,
  move,
}: Props & { move: GuideMove }): VNode {
  const { advice } = move;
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
        {advice && <Judgement of={advice} />}
        <Tags
          of={[
            damage && `${figureText(damage)} damage`,
            threat?.usesToDie && `kills in ${figureText(threat.usesToDie)}`,
            blockTag(move),
            ...elementsOf(move.damageTypes),
            ...move.statuses.map(labelOf),
            isInSomePhases && phasesText(move.phases),
            move.condition,
          ]}
        />
      </Link>
    </li>
  );
}

import type { ComponentChildren, VNode } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import type { Patterns } from '../../../client/index.ts';
import {
  type Cell,
  chanceSaid,
  keySaid,
  type MapMove,
  rangeMapOf,
  type Spot,
  spotSaid,
} from '../../../core/patterns/range-map.ts';
import { Card, Fold, Notes, SentenceCards, Title, textsOf } from '../card.tsx';
import { useSay } from '../language.tsx';
import { Arena, Footprint } from './arena.tsx';
import { standAt } from './standing.ts';

/** What the player can choose besides where to stand. */
export interface Moment {
  phase: number;
  stance?: string;
  health?: number;
}

interface Props {
  patterns: Patterns;
  /** The name of the enemy, or of this fight with it. */
  name: string;
  at: Partial<Spot>;
  onMove(spot: Spot): void;
  onChoose(moment: Moment): void;
  /** Links to other pages. */
  children?: ComponentChildren;
}

const BEST_OPENINGS = 3;

export function RangeMapPage({ patterns, name, at, onMove, onChoose, children }: Props): VNode {
  const say = useSay();
  const map = useMemo(() => rangeMapOf(patterns), [patterns]);
  const { spot, cell } = standAt(map, at);
  const { reactions, followUps, openings, needsImport, summary, assumptions } = patterns;
  const unmapped = followUps.filter(({ move }) => !map.moves.some((each) => each.move === move));
  const cards = {
    [say('rangeMap.openings')]: needsImport ? [say('rangeMap.needsImport')] : textsOf(openings.slice(0, BEST_OPENINGS)),
    [say('rangeMap.reactions')]: textsOf(reactions),
    [say('rangeMap.otherFollowUps')]: textsOf(unmapped),
  };
  return (
    <article class="stack range-map">
      <Title>{say('rangeMap.titleFor', { enemy: name })}</Title>
      <Choices patterns={patterns} onChoose={onChoose} />
      <section class="card stand">
        <Arena map={map} spot={spot} cell={cell} onMove={(next) => onMove(standAt(map, next).spot)} />
        <div class="readout">
          <div aria-live="polite" aria-atomic="true">
            <h2>{say(spotSaid(spot.distance, Math.abs(spot.angle), spot.angle < 0 ? 'LEFT' : 'RIGHT'))}</h2>
            <Odds cell={cell} moves={map.moves} />
          </div>
          {cell.openers.some(({ chance }) => chance.min < chance.max) && (
            <p class="aside">{say('rangeMap.unsettled')}</p>
          )}
          <p class="aside">{say('common.paragraph', { sentences: [say('rangeMap.drag'), keySaid(map)] })}</p>
        </div>
      </section>
      <div class="halves">
        <div class="stack">
          <SentenceCards of={cards} />
        </div>
        {map.moves.length > 0 && <Moves patterns={patterns} moves={map.moves} />}
      </div>
      <Fold title={say('label.inShort')}>
        <p>{summary}</p>
      </Fold>
      <Notes title={say('page.assumes')} notes={assumptions} />
      {children}
    </article>
  );
}

function Choices({ patterns, onChoose }: Pick<Props, 'patterns' | 'onChoose'>): VNode | null {
  const say = useSay();
  const { phase, phases, stances, healthSteps } = patterns;
  if (phases.length < 2 && stances.length < 2 && healthSteps.length === 0) return null;
  const stance = patterns.stance ?? undefined;
  const health = healthSteps.findLast((step) => patterns.health <= step);
  return (
    <div class="choices">
      <Choice
        label={say('rangeMap.phase')}
        value={phase}
        options={phases.map((each) => [each, say('label.phases', { phases: [each] })])}
        onChange={(chosen) => onChoose({ phase: chosen })}
      />
      <Choice
        label={say('rangeMap.stance')}
        value={stance}
        options={stances.map((each) => [each.stance, say('common.capital', { value: each.name })])}
        onChange={(chosen) => onChoose({ phase, stance: chosen, health })}
      />
      <Choice
        label={say('rangeMap.health')}
        value={health}
        options={[undefined, ...healthSteps].map((share) => [
          share,
          say(share ? 'rangeMap.healthAtMost' : 'rangeMap.healthAbove', { share: share ?? healthSteps[0] ?? 0 }),
        ])}
        onChange={(chosen) => onChoose({ phase, stance, health: chosen })}
      />
    </div>
  );
}

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  options: [value: Value, label: string][];
  onChange(value: Value): void;
}

function Choice<Value>({ label, value, options, onChange }: ChoiceProps<Value>): VNode | null {
  const id = useId();
  if (options.length < 2) return null;
  return (
    <div>
      <label for={id}>{label}</label>
      <select id={id} onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex]?.[0] as Value)}>
        {options.map(([each, text]) => (
          <option key={text} selected={each === value}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

function Letter({ move }: { move: MapMove }): VNode {
  return (
    <span class="badge" aria-hidden="true" style={{ background: move.colour }}>
      {move.letter}
    </span>
  );
}

function Odds({ cell, moves }: { cell: Cell; moves: MapMove[] }): VNode {
  const say = useSay();
  if (cell.openers.length === 0) return <p>{say(moves.length > 0 ? 'rangeMap.nothing' : 'rangeMap.noMoves')}</p>;
  return (
    <ul class="chances">
      {cell.openers.map(({ move, name, chance, attacks }) => {
        const mapped = moves.find((each) => each.move === move) as MapMove;
        const bar = { '--colour': mapped.colour, '--min': `${chance.min * 100}%`, '--max': `${chance.max * 100}%` };
        return (
          <li key={move} style={bar}>
            <Letter move={mapped} />
            <span>
              {say('common.capital', { value: name })} {attacks === false && <small>{say('rangeMap.noAttack')}</small>}
            </span>
            <b>{say(chanceSaid(chance))}</b>
          </li>
        );
      })}
    </ul>
  );
}

function Moves({ patterns, moves }: { patterns: Patterns; moves: MapMove[] }): VNode {
  const say = useSay();
  return (
    <Card title={say('rangeMap.moves')}>
      <p class="aside">{say('rangeMap.darker')}</p>
      {moves.map((move) => (
        <div key={move.letter} class="mapped-move">
          <Footprint move={move} />
          <div>
            <h3>
              <Letter move={move} /> {say('common.capital', { value: move.name })}
            </h3>
            <small>{say(move.text)}</small>
            {textsOf([...patterns.followUps, ...patterns.openings].filter((each) => each.move === move.move)).map(
              (text) => (
                <p key={text}>{text}</p>
              ),
            )}
          </div>
        </div>
      ))}
    </Card>
  );
}

import type { ComponentChildren, VNode } from 'preact';
import type { Move, Talent } from '../../client/index.ts';
import { capitalised, listed } from '../../core/wording.ts';
import { labelOf } from './labels.ts';

interface Props {
  talents: Talent[];
  /** The hero's, to name those that an effect gives by number. */
  moves: Move[];
  /** Level by id. Without it, the tree is nobody's in particular. */
  owned?: ReadonlyMap<number, number>;
  /** Draws a talent's name as a control. */
  control?(talent: Talent, level: number): ComponentChildren;
}

export function costText(costs: string[]): string {
  const named = [...new Set(costs)].map((cost) => {
    const count = costs.filter((each) => each === cost).length;
    return `${count > 1 ? `${count} × ` : ''}${labelOf(cost).replace(/\b[a-z]/g, (first) => first.toUpperCase())}`;
  });
  return listed(named);
}

function effectText(effect: string, moves: Move[]): string {
  const nameOf = (number: string): string =>
    moves.find((move) => `${move.number}` === number)?.name ?? `move ${number}`;
  const named = effect.replace(/\bmoves? (\d+(?: \d+)*)(?![\d-])/g, (_, numbers) =>
    listed([...new Set<string>(numbers.split(' ').map(nameOf))]),
  );
  return capitalised(named);
}

/** Each talent under the one that it needs. */
export function TalentTree(props: Props): VNode {
  return (
    <div class="talent-tree">
      <Branches {...props} parent={null} />
    </div>
  );
}

function Branches(props: Props & { parent: number | null }): VNode | null {
  const { talents, moves, owned, control, parent } = props;
  const children = talents.filter((talent) => talent.parent === parent);
  if (children.length === 0) return null;
  return (
    <ul>
      {children.map((talent) => {
        const { id, name, effect, maxLevel, startsUnlocked } = talent;
        const level = owned?.get(id) ?? 0;
        const levels = (maxLevel ?? 1) > 1;
        const state = level > 0 ? (levels ? `Level ${level} of ${maxLevel}` : 'Owned') : levels && `${maxLevel} levels`;
        const cost = level === 0 && talent.costs?.slice(0, 1).filter((each) => each !== 'FREE');
        const notes = [
          effect && effectText(effect, moves),
          startsUnlocked && 'Owned from the start',
          cost && costText(cost),
        ];
        return (
          <li key={id}>
            <div class={level > 0 ? 'talent owned' : 'talent'}>
              {control?.(talent, level) ?? (
                <>
                  <span class="name">{name}</span>
                  {state && <span class="state">{state}</span>}
                </>
              )}
              <small>{notes.filter(Boolean).join(' · ')}</small>
            </div>
            <Branches {...props} parent={id} />
          </li>
        );
      })}
    </ul>
  );
}

import type { ComponentChildren, VNode } from 'preact';
import type { Talent } from '../../client/index.ts';
import type { Say } from '../../messages/say.ts';
import { useSay } from './language.tsx';

interface Props {
  talents: Talent[];
  /** Level by id. Without it, the tree is nobody's in particular. */
  owned?: ReadonlyMap<number, number>;
  /** Draws a talent's name as a control. */
  control?(talent: Talent, level: number): ComponentChildren;
}

export function costText(say: Say, costs: NonNullable<Talent['costs']>): string {
  const named = [...new Set(costs)].map((cost) =>
    say('page.stones', { count: costs.filter((each) => each === cost).length, stone: say(`label.code.${cost}`) }),
  );
  return say('common.value', { value: named });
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
  const say = useSay();
  const { talents, owned, control, parent } = props;
  const children = talents.filter((talent) => talent.parent === parent);
  if (children.length === 0) return null;
  return (
    <ul>
      {children.map((talent) => {
        const { id, name, effect, maxLevel, startsUnlocked } = talent;
        const level = owned?.get(id) ?? 0;
        const state = say(level > 0 ? 'page.talentOwned' : 'page.talentLevels', { level, of: maxLevel ?? 1 });
        const cost = level === 0 && talent.costs?.slice(0, 1).filter((each) => each !== 'FREE');
        const notes = [effect, startsUnlocked && say('page.ownedFromStart'), cost && costText(say, cost)];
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

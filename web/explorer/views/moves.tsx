import type { VNode } from 'preact';
import type { Move } from '../../../client/index.ts';
import { MECHANIC_TABLE, MECHANICS } from '../../../core/mechanics.ts';
import { capitalised, counted } from '../../../core/wording.ts';
import { Tags } from '../../common/card.tsx';
import { figureText, labelOf } from '../../common/labels.ts';
import { Judgement } from '../../common/mark.tsx';
import { elementsOf, phasesText } from '../../common/move-table.tsx';
import { EVERY_ROW } from '../api/call.ts';
import { useReply } from '../api/use-reply.ts';
import { Controls } from '../form/controls.tsx';
import { choice, type Fields } from '../form/field.ts';
import { inputOf, PARAMETERS } from '../form/parameters.ts';
import { useLinks } from '../links.ts';
import { useMyHero } from '../my-hero/context.ts';
import { Copy } from '../parts/copy.tsx';
import { AnswerFirst, Lead } from '../parts/layout.tsx';
import { usePlace } from '../place.ts';
import { findFighter, phaseControl, referenceTo, useFighterOptions, useRoster } from '../roster.ts';

const FLAGS = MECHANICS.flatMap((mechanic) => MECHANIC_TABLE[mechanic].flag ?? []);

export const MOVES_FIELDS: Fields = {
  ...PARAMETERS,
  sort: choice('Order', { DAMAGE: 'Hardest first', NAME: 'By name', NUMBER: 'By number' }, { fallback: 'NUMBER' }),
};

export function MovesView(): VNode {
  const { params } = usePlace();
  const roster = useRoster();
  const { defenders, heroes, enemies } = useFighterOptions();
  const links = useLinks();
  const fighter = findFighter(roster, params.fighter);
  const input = {
    limit: EVERY_ROW,
    ...inputOf({ ...useMyHero().settings, ...params }, ['journey', 'rules'], MOVES_FIELDS),
  };
  const reply = useReply({ operation: 'moves', input });
  const shown = {
    fighter: { options: defenders },
    against: { label: 'Damage to', blank: 'The usual', options: fighter?.playable ? enemies : heroes },
    ...phaseControl(fighter, 'Any'),
    sort: {},
    ...Object.fromEntries(FLAGS.map((flag) => [flag, { blank: 'Either' }])),
  };

  return (
    <AnswerFirst
      reply={reply}
      controls={<Controls shown={shown} />}
      lead={({ results }) => {
        const victim = roster.find(({ id }) => id === results[0]?.against);
        const damage = victim ? ` Damage is for one whole use on ${victim.name}, with no build.` : '';
        const sentence =
          results.length > 0 ? `A move is left out only if it is known not to fit.${damage}` : 'No move fits.';
        return <Lead word={`${fighter?.name ?? 'Found'}: ${counted(results.length, 'move')}`} sentence={sentence} />;
      }}
    >
      {({ results }, call) => (
        <>
          {results.length > 0 && (
            <ul class="card attacks">
              {results.map((move) => (
                <li key={move.number}>
                  <a
                    class="attack"
                    href={links.answers(
                      fighter ? referenceTo(roster, fighter, 'attacker') : `${move.fighter}`,
                      move.number,
                    )}
                  >
                    <Summary move={move} />
                  </a>
                </li>
              ))}
            </ul>
          )}
          <Copy
            call={call}
            selection="number name damage { min max } flags { blockable { verdict chance } }"
            table={call}
          />
        </>
      )}
    </AnswerFirst>
  );
}

function Summary({ move }: { move: Move }): VNode {
  const { name, damage, attacks, flags } = move;
  return (
    <>
      <span class="name">{name}</span>
      <span>{damage ? `${figureText(damage)} damage` : attacks === false && 'Not an attack'}</span>
      <Tags of={[phasesText(move.phases), ...elementsOf(move.damageTypes), ...move.statuses.map(labelOf)]} />
      {attacks !== false && (
        <span class="flags">
          {FLAGS.map((flag) => (
            <span key={flag}>
              <small>{capitalised(flag)}</small> <Judgement of={flags[flag]} />
            </span>
          ))}
        </span>
      )}
    </>
  );
}

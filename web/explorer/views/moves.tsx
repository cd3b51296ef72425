import type { VNode } from 'preact';
import type { Move } from '../../../client/index.ts';
import { MECHANIC_TABLE, MECHANICS } from '../../../core/mechanics.ts';
import { message } from '../../../messages/message.ts';
import { Tags } from '../../common/card.tsx';
import { useSay } from '../../common/language.tsx';
import { Judgement } from '../../common/mark.tsx';
import { effectTags } from '../../common/move-table.tsx';
import { EVERY_ROW } from '../api/call.ts';
import { useReply } from '../api/use-reply.ts';
import { useLinks, usePageContext } from '../context.ts';
import { Controls } from '../form/controls.tsx';
import { callOf, MOVES_FIELDS } from '../form/parameters.ts';
import { GAME_SETTINGS } from '../my-hero/settings.ts';
import { Copy } from '../parts/copy.tsx';
import { AnswerFirst, Lead } from '../parts/layout.tsx';
import { pick, usePlace } from '../place.ts';
import { findFighter, phaseControl, referenceTo, useFighterOptions, useRoster } from '../roster.ts';

const FLAGS = MECHANICS.flatMap((mechanic) => MECHANIC_TABLE[mechanic].flag ?? []);

export function MovesView(): VNode {
  const say = useSay();
  const { params } = usePageContext();
  const roster = useRoster();
  const { defenders, heroes, enemies } = useFighterOptions();
  const links = useLinks();
  const fighter = findFighter(roster, params.fighter);
  // The list is of anyone's moves, so only the game's settings bear on it.
  const asked = { limit: `${EVERY_ROW}`, ...pick(params, ...GAME_SETTINGS), ...usePlace().params };
  const reply = useReply(callOf('moves', asked, MOVES_FIELDS));
  const shown = {
    fighter: { options: defenders },
    against: {
      label: say('explorer.moves.damageTo'),
      blank: say('choice.usual'),
      options: fighter?.playable ? enemies : heroes,
    },
    ...phaseControl(fighter, message('choice.any')),
    sort: {},
    ...Object.fromEntries(FLAGS.map((flag) => [flag, { blank: say('choice.either') }])),
  };

  return (
    <AnswerFirst
      reply={reply}
      controls={<Controls shown={shown} />}
      lead={({ results }) => {
        const victim = roster.find(({ id }) => id === results[0]?.against)?.name;
        const sentence = results.length > 0 ? say('explorer.moves.about', { victim }) : say('explorer.moves.empty');
        return (
          <Lead
            word={say('explorer.moves.count', { fighter: fighter?.name, count: results.length })}
            sentence={sentence}
          />
        );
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
  const say = useSay();
  const { name, damage, attacks, flags, phases } = move;
  return (
    <>
      <span class="name">{name}</span>
      <span>
        {damage ? say('explorer.damage.amount', { damage }) : attacks === false && say('explorer.moves.noAttack')}
      </span>
      <Tags of={[phases?.length ? say('label.phases', { phases }) : null, ...effectTags(say, move)]} />
      {attacks !== false && (
        <span class="flags">
          {FLAGS.map((flag) => (
            <span key={flag}>
              <small>{say(`field.${flag}`)}</small> <Judgement of={flags[flag]} />
            </span>
          ))}
        </span>
      )}
    </>
  );
}

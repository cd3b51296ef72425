import type { VNode } from 'preact';
import type { AnsweredMove, Answers, Mechanic } from '../../client/index.ts';
import { MECHANICS } from '../../core/mechanics.ts';
import { useSay } from './language.tsx';
import type { Links } from './links.tsx';
import { Legend, VerdictCell } from './verdict-cell.tsx';

interface Props {
  answers: Answers;
  links: Pick<Links, 'verdict'>;
  /** The one mechanic that was asked about. It keeps its column even where it fails for everyone. */
  featured?: Mechanic;
}

/** For each move, every hero against every mechanic that one of them can answer it with. */
export function AnswersTable(props: Props): VNode {
  return (
    <div class="stacking stack">
      {props.answers.moves.map((move) => (
        <Ways key={move.move} {...props} move={move} />
      ))}
      <Legend caveats={props.answers.caveats} cells={props.answers.moves.flatMap(({ ways }) => ways)} />
    </div>
  );
}

function Ways({ answers, links, featured, move: { move, name, ways } }: Props & { move: AnsweredMove }): VNode {
  const say = useSay();
  const asked = { attacker: answers.attacker.slug, move, part: answers.part ?? undefined };
  const mechanics = MECHANICS.filter((each) => each === featured || ways.some(({ mechanic }) => mechanic === each));
  return (
    <table class="answers">
      <caption>
        <span class="number">{move}</span> {name}
      </caption>
      <thead>
        <tr>
          <th scope="col">{say('label.hero')}</th>
          {mechanics.map((mechanic) => (
            <th key={mechanic} scope="col">
              {say(`term.mechanic.${mechanic}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {answers.defenders.map((hero) => (
          <tr key={hero.id}>
            <th scope="row">{hero.name}</th>
            {mechanics.map((mechanic) => (
              <VerdictCell
                key={mechanic}
                mechanic={mechanic}
                cell={ways.find((way) => way.defender.id === hero.id && way.mechanic === mechanic)}
                href={links.verdict?.({ mechanic, defender: hero.slug, ...asked })}
              />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

import type { VNode } from 'preact';
import type { Damage, Move, PartDamage, Range } from '../../../client/index.ts';
import { listed, runsText, sentence } from '../../../core/wording.ts';
import { Card, Notes } from '../../common/card.tsx';
import { figureText, labelOf } from '../../common/labels.ts';
import { useReply } from '../api/use-reply.ts';
import { Controls, type Shown } from '../form/controls.tsx';
import { inputOf } from '../form/parameters.ts';
import { BUILD_SETTINGS } from '../my-hero/settings.ts';
import { Copy } from '../parts/copy.tsx';
import { AnswerFirst, Lead } from '../parts/layout.tsx';
import { usePlace } from '../place.ts';
import { findFighter, moveOptions, partControl, useFighterOptions, useMoves, useRoster } from '../roster.ts';

const SELECTION = 'summary damage { min max } parts { part damage { min max } steps { code multiplier } }';

const ENDS = ['min', 'max'] as const;

function firstAttack(moves: Move[]): string | undefined {
  return (moves.find(({ damage }) => damage) ?? moves[0])?.number.toString();
}

export function DamageView(): VNode {
  const { params } = usePlace();
  const roster = useRoster();
  const { defenders, attackers } = useFighterOptions();
  const moves = useMoves(params.attacker, 'attacker');
  // Something has to be struck with: the attacker's first attack, or else a plain hit of the attack stat.
  const usual =
    params.move || params.rate ? {} : params.attacker ? { move: firstAttack(moves) } : { rate: '1', power: '0' };
  const isWaiting = 'move' in usual && !usual.move && (roster.length === 0 || findFighter(roster, params.attacker));
  const asked = { ...usual, ...params };
  const reply = useReply(
    isWaiting ? null : { operation: 'damage', input: inputOf(asked, [...BUILD_SETTINGS, 'journey']) },
  );
  const ownFigures: Shown = { rate: { blank: '1' }, power: { blank: '0' } };
  const shown: Shown = {
    attacker: { blank: 'Anyone', options: attackers },
    ...(params.attacker ? { move: { options: moveOptions(moves), fallback: asked.move } } : ownFigures),
    ...partControl('part', moves, asked.move),
    defender: { blank: 'Anyone', options: defenders },
    attack: {},
    defence: {},
    bearing: { blank: '0' },
    critical: {},
    weakPoint: {},
  };

  return (
    <AnswerFirst
      reply={reply}
      controls={<Controls shown={shown} offered={reply.answer?.data.missing.map(({ parameter }) => parameter)} />}
      lead={({ damage, summary }) => (
        <Lead word={damage ? `${figureText(damage, 2)} damage` : 'Not known'} sentence={summary} />
      )}
    >
      {(damage, call) => (
        <>
          {damage.parts.length > 0 && <Working damage={damage} />}
          <Notes
            title="What this assumes"
            notes={[...damage.assumptions, sentence(`it leaves out ${listed(damage.leftOut)}`)]}
          />
          <Copy call={call} selection={SELECTION} />
        </>
      )}
    </AnswerFirst>
  );
}

function Working({ damage: { parts } }: { damage: Damage }): VNode {
  const keyOf = (part: PartDamage): string => JSON.stringify({ ...part, part: null });
  const alike = [...new Set(parts.map(keyOf))].map((key) => parts.filter((part) => keyOf(part) === key));
  return (
    <Card title="The working">
      {alike.flatMap(([part, ...others]) => {
        if (!part) return [];
        const numbers = [part, ...others].flatMap((each) => each.part ?? []);
        const name =
          parts.length === 1 ? 'The hit' : `${others.length > 0 ? 'Each of parts' : 'Part'} ${runsText(numbers)}`;
        const ends = part.damage && part.damage.min !== part.damage.max ? ENDS : ENDS.slice(0, 1);
        return ends.map((end) => (
          <div key={name + end} class="working">
            <h3>
              {name}
              {ends.length > 1 && (end === 'min' ? ', at the least' : ', at the most')} <small>{hitsText(part)}</small>
            </h3>
            {!part.harmless && <Lines part={part} end={end} />}
          </div>
        ));
      })}
    </Card>
  );
}

function hitsText({ harmless, hits }: PartDamage): string | false {
  if (harmless) return 'does no damage';
  return hits !== 1 && (hits === 0 ? 'is not part of a plain use' : `hits ${hits} times`);
}

/** One end of every range, so that each line is a sum that can be redone. */
function Lines({ part, end }: { part: PartDamage; end: keyof Range }): VNode {
  const { attack, rate, power, raw, defence, factor, falloff, base, steps, damage, type } = part;
  const text = (range: Range | null | undefined, at = end): string => `${range?.[at] ?? '?'}`;
  const isBoosted = attack && rate && power && raw && Math.abs(attack[end] * rate[end] + power[end] - raw[end]) > 0.01;
  const kind = type && type !== 'PHYSICAL' ? `${labelOf(type).toLowerCase()} ` : '';
  const distance = falloff !== null && falloff < 1 ? ` × ${falloff} for the distance` : '';
  const lines = [
    [
      `Raw ${kind}attack`,
      `${text(attack)} × ${text(rate)} + ${text(power)}${isBoosted ? ', with bonuses' : ''}`,
      text(raw),
    ],
    [
      `Past a ${kind ? 'resistance' : 'defence'} of ${text(defence, end === 'min' ? 'max' : 'min')}`,
      `${text(raw)} × ${text(factor)}${distance}`,
      text(base),
    ],
    ...steps.map(({ code, multiplier, added, damage }, index) => [
      labelOf(code),
      `${text(steps[index - 1]?.damage ?? base)} ${added ? `+ ${added}` : `× ${multiplier}`}`,
      text(damage),
    ]),
    ['Rounded up', '', text(damage)],
  ];
  return (
    <dl>
      {lines.map(([label, sum, result]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            {sum && `${sum} = `}
            <b>{result}</b>
          </dd>
        </div>
      ))}
    </dl>
  );
}

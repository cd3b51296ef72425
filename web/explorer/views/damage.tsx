import type { VNode } from 'preact';
import type { Damage, PartDamage, Range } from '../../../client/index.ts';
import { defenceCase } from '../../../core/rules/damage.ts';
import { runsOf } from '../../../core/said.ts';
import { message } from '../../../messages/message.ts';
import { Card, SentenceCards, textsOf } from '../../common/card.tsx';
import { useSay } from '../../common/language.tsx';
import { useReply } from '../api/use-reply.ts';
import { usePageContext } from '../context.ts';
import { Controls } from '../form/controls.tsx';
import type { Shown } from '../form/field.ts';
import { callOf } from '../form/parameters.ts';
import { Copy } from '../parts/copy.tsx';
import { AnswerFirst, Assumptions, Lead } from '../parts/layout.tsx';
import {
  findFighter,
  firstAttack,
  moveOptions,
  partControl,
  useFighterOptions,
  useMoves,
  useRoster,
} from '../roster.ts';

const SELECTION = 'summary damage { min max } parts { part damage { min max } steps { code multiplier } }';

const ENDS = ['min', 'max'] as const;

export function DamageView(): VNode {
  const say = useSay();
  const { params } = usePageContext();
  const roster = useRoster();
  const { defenders, attackers } = useFighterOptions();
  const moves = useMoves(params.attacker, 'attacker');
  // Something has to be struck with: the attacker's first attack, or else a plain hit of the attack stat.
  const usual =
    params.move || params.rate ? {} : params.attacker ? { move: firstAttack(moves) } : { rate: '1', power: '0' };
  const isWaiting = 'move' in usual && !usual.move && (roster.length === 0 || findFighter(roster, params.attacker));
  const asked = { ...usual, ...params };
  const reply = useReply(isWaiting ? null : callOf('damage', asked));
  const ownFigures: Shown = { rate: { blank: '1' }, power: { blank: '0' } };
  const shown: Shown = {
    attacker: { blank: say('choice.anyone'), options: attackers },
    ...(params.attacker ? { move: { options: moveOptions(moves), fallback: asked.move } } : ownFigures),
    ...partControl('part', moves, asked.move),
    defender: { blank: say('choice.anyone'), options: defenders },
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
        <Lead
          word={damage ? say('explorer.damage.exactly', { damage }) : say('explorer.notKnown')}
          sentence={summary}
        />
      )}
    >
      {(damage, call) => (
        <>
          {damage.parts.length > 0 && <Working damage={damage} />}
          <SentenceCards of={{ [say('explorer.damage.hazards')]: textsOf(damage.hazards) }} />
          <Assumptions of={damage.assumptions} leftOut={damage.leftOut} />
          <Copy call={call} selection={SELECTION} />
        </>
      )}
    </AnswerFirst>
  );
}

function Working({ damage: { parts } }: { damage: Damage }): VNode {
  const say = useSay();
  const keyOf = (part: PartDamage): string => JSON.stringify({ ...part, part: null });
  const alike = [...new Set(parts.map(keyOf))].map((key) => parts.filter((part) => keyOf(part) === key));
  return (
    <Card title={say('explorer.damage.working')}>
      {alike.flatMap(([part, ...others]) => {
        if (!part) return [];
        const numbers = [part, ...others].flatMap((each) => each.part ?? []);
        const [count, runs] = [parts.length === 1 ? 0 : numbers.length, runsOf(numbers)];
        const ends = part.damage && part.damage.min !== part.damage.max ? ENDS : ENDS.slice(0, 1);
        return ends.map((end) => (
          <div key={`${part.part}${end}`} class="working">
            <h3>
              {say('explorer.damage.parts', { count, runs, end: ends.length > 1 ? end : null })}{' '}
              <small>{say('explorer.damage.hits', { harmless: part.harmless, hits: part.hits })}</small>
            </h3>
            {!part.harmless && <Lines part={part} end={end} />}
          </div>
        ));
      })}
    </Card>
  );
}

/** One end of every range, so that each line is a sum that can be redone. */
function Lines({ part, end }: { part: PartDamage; end: keyof Range }): VNode {
  const say = useSay();
  const { attack, rate, power, raw, defence, factor, falloff, base, steps, damage, type } = part;
  const text = (range: Range | null | undefined, at = end): string => `${range?.[at] ?? '?'}`;
  const isBoosted = attack && rate && power && raw && Math.abs(attack[end] * rate[end] + power[end] - raw[end]) > 0.01;
  const element = type && type !== 'PHYSICAL' ? message(`label.code.${type}`) : null;
  const otherEnd = end === 'min' ? 'max' : 'min';
  const ratio = `${text(raw)} ÷ ${text(defence, otherEnd)}`;
  const formulas = {
    NONE: '',
    FLOOR: '',
    RISING: `(2 × ${ratio} + 7) ÷ 30`,
    HIGH: `1 − ${text(defence, otherEnd)} ÷ ${text(raw)}`,
  };
  const stage = raw && defence && defenceCase(raw[end], defence[otherEnd]);
  const distance = falloff !== null && falloff < 1 ? ` × ${falloff}` : '';
  const lines = [
    [say('explorer.damage.raw', { element, isBoosted }), `${text(attack)} × ${text(rate)} + ${text(power)}`, text(raw)],
    [
      say('explorer.damage.factor', { element, defence: text(defence, otherEnd), stage }),
      stage && formulas[stage],
      text(factor),
    ],
    [say('explorer.damage.base', { isFar: distance !== '' }), `${text(raw)} × ${text(factor)}${distance}`, text(base)],
    ...steps.map(({ code, multiplier, added, damage }, index) => [
      say(`explorer.damage.step.${code}`),
      `${text(steps[index - 1]?.damage ?? base)} ${added ? `+ ${added}` : `× ${multiplier}`}`,
      text(damage),
    ]),
    ...(base ? part.missing : []).map(({ fact }) => [say('common.capital', { value: fact }), '', '?']),
    [say('explorer.damage.rounded'), '', text(damage)],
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

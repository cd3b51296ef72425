import { type Message, message, paragraph } from '../../messages/message.ts';
import type { HeroSheet } from '../builds/read.ts';
import { tidy } from '../damage/ranges.ts';
import { type Facts, sanityOf } from '../facts.ts';
import type { FightSanity, PhaseChange } from '../shapes.ts';
import { talentsOfType } from '../talents.ts';
import { type Opponent, opponentSaid } from './opponent.ts';
import { playOut } from './play.ts';
import { restored } from './sanity.ts';
import type { Run } from './whole.ts';

// When the hero turns Abnormal and Lunatic, and how to put it off.

function shown(share: number | null | undefined): number | null {
  return share === null || share === undefined ? null : Math.round(share * 1e4) / 1e4;
}

/** The fewest of an item that keep the hero from turning Lunatic. */
function drinksToSkip({ items = [] }: Facts, { bouts, sanity }: Run): Message | null {
  const item = items.find(({ sanityPerSecond = 0 }) => sanityPerSecond > 0);
  const points = (item?.sanityPerSecond ?? 0) * (item?.seconds ?? 0);
  for (let count = 1; item && count <= (item.carry ?? 1); count++) {
    if (!playOut(bouts, restored(sanity, count * points)).change)
      return message('sanity.drink', { item, count, points });
  }
  return null;
}

export function phaseChangeOf(
  facts: Facts,
  hero: HeroSheet,
  opponent: Opponent,
  runs: readonly Run[],
): PhaseChange | null {
  const phase = sanityOf(opponent.fighter, opponent.stage.encounter)?.startsPhase;
  const run = runs.find(({ played }) => played.change);
  if (phase === undefined || !run) return null;
  const removed = shown(run.played.lunaticAt);
  const floor = run.bouts.find(({ leg }) => leg.healsTo !== undefined)?.leg.healsTo ?? 0;
  const healsTo = tidy(Math.max(floor, 1 - (removed ?? 0)));
  const told = {
    enemy: opponentSaid(opponent),
    phase,
    removed,
    healsTo: healsTo > 1 - (removed ?? 0) + 1e-6 ? healsTo : null,
  };
  const { fighter, loadout } = hero;
  const talent = talentsOfType(fighter, 'SanAttackSub').find(({ id }) => !loadout.talents.has(id));
  const putOff = removed
    ? paragraph([
        drinksToSkip(facts, run),
        talent && message('sanity.talent', { talent, share: (talent.value ?? 0) / 1000 }),
      ])
    : null;
  return {
    phase,
    removed,
    healsTo,
    text: message(removed === 0 ? 'sanity.changeAtOnce' : 'sanity.change', told),
    putOff,
  };
}

function courseSaid(hero: HeroSheet, opponent: Opponent, { sanity, played }: Run): Message {
  const cast = { hero: hero.fighter, enemy: opponentSaid(opponent) };
  const { abnormalAt, lunaticAt } = played;
  if (sanityOf(opponent.fighter, opponent.stage.encounter)?.alwaysLunatic) return message('sanity.always', cast);
  if (abnormalAt === undefined) return message('sanity.lasts', { cost: sanity.start - played.sanity, ...cast });
  if (abnormalAt === null) return message('sanity.standIns', cast);
  return abnormalAt === 0
    ? message('sanity.already', cast)
    : message('sanity.turns', { abnormalAt, lunaticAt, ...cast });
}

/** `abnormal` is the hero once Abnormal. */
export function sanityIn(
  hero: HeroSheet,
  abnormal: HeroSheet | null,
  opponent: Opponent,
  [run]: readonly Run[],
): FightSanity | null {
  if (!run || !hero.stats.sanity || !sanityOf(opponent.fighter, opponent.stage.encounter)) return null;
  const { abnormalAt, lunaticAt } = run.played;
  const { hp } = (abnormal ?? hero).stats;
  const isFrailer = abnormalAt !== undefined && !!hp && hp.max < (hero.stats.hp?.max ?? 0);
  return {
    abnormalAfter: shown(abnormalAt),
    lunaticAfter: shown(lunaticAt),
    abnormalHp: hp,
    text: paragraph([
      courseSaid(hero, opponent, run),
      isFrailer && message('sanity.lessHp', { hero: hero.fighter, hp }),
    ]),
  };
}

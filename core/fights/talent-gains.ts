import { type HeroSheet, heroSheet } from '../builds/read.ts';
import { tidy } from '../damage/ranges.ts';
import { useOf } from '../damage/use.ts';
import type { Facts, Fighter, Move, Talent } from '../facts.ts';
import { COUNTER_MOVE, type Row, rowOf, rowsOfMove } from '../lookup.ts';
import { answersOpened } from '../matchups/opened.ts';
import { MECHANIC_TABLE, MECHANICS, type Mechanic } from '../mechanics.ts';
import { type RulesetName, rulesetOf } from '../ruleset.ts';
import { type OwnedTalents, rowTalentValue } from '../talents.ts';
import { windowsOf } from '../timeline.ts';
import { counted } from '../wording.ts';
import { attackMoves, attackOn, resilienceTakenBy } from './attacks.ts';
import { middleOf, type UsedMove } from './moves.ts';
import type { Opponent } from './opponent.ts';
import { ownedAfter, type Path } from './talent-paths.ts';
import { threatsTo } from './threats.ts';
import type { TalentGain } from './types.ts';

/** A gain, with its size as a share of what the hero can do already. */
export interface WeighedGain extends TalentGain {
  share: number;
}

const HIT_TALENTS = new Set(['SkillDamageAdd', 'SkillWeaknessSubAdd']);
const FIGHTING_STATS = /^(hp|attack|defence|.*Resistance)$/;

function touches(talent: Talent, move: Move): boolean {
  return move.needsTalent === talent.id || !!talent.covers?.some((row) => row.move === move.number);
}

function changesAttack(talent: Talent, move: Move): boolean {
  return (talent.type === 'SkillOpen' || HIT_TALENTS.has(talent.type ?? '')) && touches(talent, move);
}

function changesStats({ type, stats }: Talent): boolean {
  return type === 'SanHpLowDamageAddRate' || !!stats?.some((stat) => FIGHTING_STATS.test(stat));
}

function changesAnswers(hero: Fighter, talent: Talent): boolean {
  if (talent.type !== 'SkillOpen') return talent.type === 'SkillBeatBack' || talent.type === 'ParryUse';
  const hasWindow = (row: Row): boolean => windowsOf(hero, row, rulesetOf()).length > 0;
  return hero.moves.some(
    (move) => touches(talent, move) && (move.number === COUNTER_MOVE || rowsOfMove(hero, move.number)?.some(hasWindow)),
  );
}

/** Whether any figure here counts the talent's effect. */
export function isModelled(hero: Fighter, talent: Talent): boolean {
  return (
    talent.type === 'SkillDamageSubAdd' ||
    changesStats(talent) ||
    attackMoves(hero).some((move) => changesAttack(talent, move)) ||
    changesAnswers(hero, talent)
  );
}

function meanOf(values: readonly number[]): number {
  return values.length === 0 ? 0 : values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** An attack's mean damage and Resilience damage over the enemies. It counts as 0 on one that it can't be used on. */
type Yield = Record<'DAMAGE' | 'WEAKENING', number>;

/** The best attack of each category, added up: light, heavy, art and so on each have their moment. */
function arsenalOf(yields: ReadonlyMap<Move, Yield>, kind: keyof Yield): number {
  const best = new Map<string | null, number>();
  for (const [{ category }, each] of yields) best.set(category, Math.max(best.get(category) ?? 0, each[kind]));
  return [...best.values()].reduce((sum, value) => sum + value, 0);
}

/** Weighs what talents would add to one build against some enemies. It keeps what several paths share. */
export class Appraiser {
  readonly #facts: Facts;
  readonly #hero: HeroSheet;
  readonly #opponents: readonly Opponent[];
  readonly #rules: RulesetName | undefined;
  readonly #yields: Map<Move, Yield>;
  readonly #threats: UsedMove[][];
  readonly #answers = new Map<string, Record<Mechanic, number>>();
  /** With several enemies, figures are means. */
  readonly #about: string;

  constructor(facts: Facts, hero: HeroSheet, opponents: readonly Opponent[], rules: RulesetName | undefined) {
    this.#facts = facts;
    this.#hero = hero;
    this.#opponents = opponents;
    this.#rules = rules;
    this.#yields = this.#yieldsOf(hero, attackMoves(hero.fighter));
    this.#threats = opponents.map((opponent) => threatsTo(hero, opponent));
    this.#about = opponents.length > 1 ? 'on average ' : '';
  }

  gainsOf(path: Path): WeighedGain[] {
    const { fighter, scores, loadout } = this.#hero;
    const talents = path.map(({ talent }) => talent);
    const after = heroSheet(this.#facts, fighter, scores, { ...loadout, talents: ownedAfter(loadout.talents, path) });
    return [
      ...this.#answerGains(talents, after),
      ...this.#attackGains(talents, after),
      ...this.#survivalGains(talents, after),
    ];
  }

  #answersWith(key: string, owned: OwnedTalents): Record<Mechanic, number> {
    let counts = this.#answers.get(key);
    if (counts) return counts;
    const talents = owned.size === 0 ? ('none' as const) : [...owned].map(([id, level]) => ({ id, level }));
    const each = this.#opponents.map(({ fighter }) =>
      answersOpened(this.#facts, {
        defender: this.#hero.fighter.id,
        attacker: fighter.id,
        talents,
        rules: this.#rules,
      }),
    );
    counts = {} as Record<Mechanic, number>;
    for (const mechanic of MECHANICS) counts[mechanic] = each.reduce((sum, one) => sum + one[mechanic], 0);
    this.#answers.set(key, counts);
    return counts;
  }

  #answerGains(talents: readonly Talent[], hero: HeroSheet): WeighedGain[] {
    const key = [
      ...new Set(talents.filter((talent) => changesAnswers(hero.fighter, talent)).map(({ id }) => id)),
    ].join();
    if (key === '') return [];
    const [was, now] = [
      this.#answersWith('', this.#hero.loadout.talents),
      this.#answersWith(key, hero.loadout.talents),
    ];
    const moves = this.#opponents.reduce(
      (sum, { fighter }) => sum + fighter.moves.filter((move) => move.attacks !== false).length,
      0,
    );
    return MECHANICS.flatMap((mechanic) => {
      const [before, after] = [was[mechanic], now[mechanic]];
      if (after <= before) return [];
      const more = counted(after - before, before > 0 ? 'more move' : 'move');
      const text = `You can probably or surely ${MECHANIC_TABLE[mechanic].verb} ${more}.`;
      return { kind: 'ANSWERS', text, mechanic, move: null, before, after, share: (after - before) / moves };
    });
  }

  #yieldsOf(hero: HeroSheet, moves: readonly Move[]): Map<Move, Yield> {
    const enemies = this.#opponents.map((opponent) => opponent.sheet());
    const yieldOf = (move: Move): Yield => {
      const uses = enemies.map((enemy) => attackOn(hero, move, enemy, {}));
      return {
        DAMAGE: meanOf(uses.map((use) => middleOf(use?.damage ?? null))),
        WEAKENING: meanOf(uses.map((use) => (use && resilienceTakenBy(use)) ?? 0)),
      };
    };
    return new Map(moves.map((move) => [move, yieldOf(move)]));
  }

  #attackGains(talents: readonly Talent[], hero: HeroSheet): WeighedGain[] {
    const isTouched = (move: Move): boolean =>
      talents.some((talent) => changesStats(talent) || changesAttack(talent, move));
    const changed = this.#yieldsOf(hero, attackMoves(hero.fighter).filter(isTouched));
    const all = new Map([...this.#yields, ...changed]);
    return (['DAMAGE', 'WEAKENING'] as const).flatMap((kind) => {
      const risen = [...changed]
        .map(([move, now]) => ({
          move,
          before: Math.round(this.#yields.get(move)?.[kind] ?? 0),
          after: Math.round(now[kind]),
        }))
        .filter(({ before, after }) => after > before);
      const [best] = risen.sort((a, b) => b.after - a.after);
      const arsenal = arsenalOf(this.#yields, kind);
      const share = (arsenalOf(all, kind) - arsenal) / (arsenal || 1);
      if (!best || (kind === 'WEAKENING' && best.before === 0 && share === 0)) return [];
      const { move, before, after } = best;
      const amount = `${this.#about}${after} ${kind === 'DAMAGE' ? 'damage' : 'Resilience damage'}`;
      const others =
        risen.length > 1 && kind === 'DAMAGE'
          ? ` ${counted(risen.length - 1, 'other attack')} also ${risen.length > 2 ? 'gain' : 'gains'}.`
          : '';
      const text = `${move.name}${before === 0 ? ', a new attack,' : ''} deals ${amount}${before === 0 ? '' : `, up from ${before}`}.${others}`;
      return { kind, text, mechanic: null, move: move.number, before, after, share };
    });
  }

  /** The hero's HP over an enemy's mean hit. `inside` is a move of the hero's that may reduce the damage. */
  #hitsSurvived(hero: HeroSheet, inside: Row | undefined): number {
    const { fighter, loadout, stats } = hero;
    const given = { reduction: inside && rowTalentValue(fighter, loadout.talents, 'SkillDamageSubAdd', inside) };
    const each = this.#threats.flatMap((threats) => {
      const blows = threats.flatMap(({ blows }) =>
        blows[0]
          ? useOf(
              blows.map(({ row }) => row),
              blows[0].striker,
              hero,
              given,
            ).blows
          : [],
      );
      const hit = meanOf(
        blows.flatMap(({ working }) => (working ? (working.min.damage + working.max.damage) / 2 : [])),
      );
      return hit > 0 ? middleOf(stats.hp) / hit : [];
    });
    return meanOf(each);
  }

  #survivalGains(talents: readonly Talent[], hero: HeroSheet): WeighedGain[] {
    const covers = talents.find(({ type }) => type === 'SkillDamageSubAdd')?.covers ?? [];
    const inside = covers[0] && rowOf(hero.fighter, covers[0].move, covers[0].part || 1);
    if (!inside && !talents.some(changesStats)) return [];
    const [was, now] = [this.#hitsSurvived(this.#hero, inside), this.#hitsSurvived(hero, inside)];
    const [before, after] = [tidy(Math.round(was * 10) / 10), tidy(Math.round(now * 10) / 10)];
    if (after <= before) return [];
    const more = covers.length > 1 ? ` or ${counted(covers.length - 1, 'other move')}` : '';
    const when = inside ? ` while your armour is up in ${inside.move.name}${more}` : '';
    const text = `Your HP lasts for ${after} typical hits${when}, up from ${before}.`;
    // What protects only inside some moves counts for their share of all the hero's moves.
    const share = ((now - was) / was) * (inside ? covers.length / hero.fighter.moves.length : 1);
    return [{ kind: 'SURVIVAL', text, mechanic: null, move: inside?.move.number ?? null, before, after, share }];
  }
}

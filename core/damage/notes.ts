import type { Sheet } from '../builds/sheet.ts';
import { isHarmless } from '../facts.ts';
import { firesShot, isWholeMoveFigure, type MoveFigure, type Row } from '../lookup.ts';
import { isBehind } from '../rules/geometry.ts';
import { moveText, possessiveOf, rowText } from '../wording.ts';
import {
  BACKSTAB_MOVE,
  chosenFigure,
  critDamageOf,
  defenceTypeOf,
  EXECUTION_MOVE,
  falloffRange,
  isCritical,
  knownTypes,
  type Strike,
  typedAttack,
  typedDefence,
  typesOf,
  weakMultiplierOf,
} from './strike.ts';
import type { MissingFigure } from './types.ts';
import { attackOf, defenceOf } from './working.ts';

function whose({ fighter }: Sheet, otherwise: string): string {
  return fighter ? possessiveOf(fighter) : otherwise;
}

/** Why `workOut` gave no figure. */
export function missingOf(strike: Strike): MissingFigure[] {
  const { row, given } = strike;
  const ofRow = row ? ` of ${rowText(row)}` : '';
  const types = typesOf(strike);
  const needs: [parameter: string, isKnown: boolean, fact: string][] = [
    ['attack', types.every((type) => attackOf(strike, type)), 'the attack stat'],
    ['defence', types.every((type) => defenceOf(strike, type)), 'the defence stat'],
    ['rate', !!chosenFigure(row, 'rate', given.rate), `the rate${ofRow}`],
    ['power', !!chosenFigure(row, 'power', given.power), `the power${ofRow}`],
    ['critDamage', !isCritical(strike) || !!critDamageOf(strike), 'the critical damage stat'],
    ['weakMultiplier', !given.weakPoint || weakMultiplierOf(strike) !== null, "the weak point's multiplier"],
  ];
  return needs.flatMap(([parameter, isKnown, fact]) => (isKnown ? [] : { fact, parameter }));
}

/** Adds what a hit's figure leaves out or stands on, each as a clause that can follow the figure. */
export function addCaveats(caveats: Set<string>, strike: Strike): void {
  const { row, striker, victim, given } = strike;
  const types = knownTypes(strike);
  if (!types && (given.attack === undefined || given.defence === undefined)) caveats.add('if its damage is physical');
  for (const type of types ?? []) {
    const meets = defenceTypeOf(strike, type);
    if (!typedAttack(strike, type)) {
      caveats.add(`if ${whose(striker, 'the')} unknown ${type.toLowerCase()} attack equals the physical one`);
    }
    if (!typedDefence(strike, meets)) {
      caveats.add(`if ${whose(victim, 'the')} unknown ${meets.toLowerCase()} resistance equals the defence`);
    }
  }
  if (isCritical(strike) && victim.fighter?.playable === false && (victim.fighter.critResistance ?? null) === null) {
    caveats.add('before any resistance to critical hits');
  }
  if (given.weakPoint && !victim.fighter?.hasWeakPoint) caveats.add('if there is a weak point to hit');
  if (!row) return;
  if (given.distance && !falloffRange(strike) && firesShot(row) !== false)
    caveats.add('before any fall-off with distance');
  if (row.part.perSecond) caveats.add('counting one second of what hurts for as long as it lasts');
}

/** Adds what a total stands on: which of the parts hit, and how often. */
export function addTotalCaveat(caveats: Set<string>, rows: readonly Row[]): void {
  const isDoubtful = (row: Row): boolean => isWholeMoveFigure(row, 'power') && isHarmless(row.move, row.part) === null;
  if (rows.length > 1 && rows.some(isDoubtful))
    caveats.add(`if ${rows.length === 2 ? 'both' : `all ${rows.length}`} of its parts deal damage`);
  if (
    rows.some(({ move, part }) => !part.timing && (move.number === BACKSTAB_MOVE || move.number === EXECUTION_MOVE))
  ) {
    caveats.add('for one strike, though it usually strikes twice');
  }
}

export function caveatText(caveats: ReadonlySet<string>): string | null {
  return caveats.size === 0 ? null : [...caveats].join(', and ');
}

export function noteWholeMoveFigure(assumptions: Set<string>, row: Row | undefined, figure: MoveFigure): void {
  if (!row || !isWholeMoveFigure(row, figure)) return;
  const doubt = isHarmless(row.move, row.part) === null ? 'less or none' : 'less';
  assumptions.add(`The figures for all of ${moveText(row.move)} hold for each part, though some may deal ${doubt}.`);
}

/** Adds what is taken for granted where the caller and the facts are both silent. */
export function addAssumptions(assumptions: Set<string>, strike: Strike, usesFormula = true): void {
  const { row, victim, using, given } = strike;
  if (usesFormula && given.rate === undefined) noteWholeMoveFigure(assumptions, row, 'rate');
  if (usesFormula && given.power === undefined) noteWholeMoveFigure(assumptions, row, 'power');
  if (row && given.critical && !isCritical(strike)) assumptions.add(`${rowText(row)} cannot be critical.`);
  if (using && given.reduction === undefined) {
    if (using.part.damageReduction === null) assumptions.add(`${rowText(using)} reduces no damage by itself.`);
    if (given.fraction === undefined || !using.part.timing) {
      assumptions.add(`The hit lands while ${rowText(using)} has its armour up, if it has any.`);
    }
  }
  if (!isBehind(given.bearing ?? 0)) return;
  if ((given.backMultiplier ?? row?.part.backMultiplier ?? null) === null) {
    assumptions.add('From behind, the usual x1.25 applies.');
  }
  if ((given.backDamageRate ?? victim.fighter?.backDamageRate ?? null) === null) {
    assumptions.add("The victim's back takes no extra damage.");
  }
}

import { type Message, message } from '../../messages/message.ts';
import { isHarmless } from '../facts.ts';
import { isWholeMoveFigure, type MoveFigure, type Row } from '../lookup.ts';
import { isBehind } from '../rules/geometry.ts';
import { moveSaid, rowSaid } from '../said.ts';
import type { MissingFigure } from '../shapes.ts';
import { chosenFigure, critDamageOf, isCritical, type Strike, typesOf, weakMultiplierOf } from './strike.ts';
import { attackOf, defenceOf } from './working.ts';

/** Why `workOut` gave no figure. A fact names its row, unless `naming` is null. */
export function missingOf(strike: Strike, naming: Row | null = strike.row ?? null): MissingFigure[] {
  const { row, given } = strike;
  const types = typesOf(strike);
  const needs = [
    ['attack', types.every((type) => attackOf(strike, type))],
    ['defence', types.every((type) => defenceOf(strike, type))],
    ['rate', chosenFigure(row, 'rate', given.rate)],
    ['power', chosenFigure(row, 'power', given.power)],
    ['critDamage', !isCritical(strike) || critDamageOf(strike)],
    ['weakMultiplier', !given.weakPoint || weakMultiplierOf(strike) !== null],
  ] as const;
  return needs.flatMap(([parameter, isKnown]) => {
    if (isKnown) return [];
    const isOfRow = naming && (parameter === 'rate' || parameter === 'power');
    return { fact: message(`damage.lacks.${parameter}`, { row: isOfRow ? rowSaid(naming) : null }), parameter };
  });
}

export function wholeMoveAssumption(row: Row | undefined, figure: MoveFigure): Message[] {
  if (!row || !isWholeMoveFigure(row, figure)) return [];
  const mayBeHarmless = isHarmless(row.move, row.part) === null;
  return [message('damage.assumed.wholeMove', { move: moveSaid(row.move), mayBeHarmless })];
}

/** What is taken for granted where the caller and the facts are both silent. */
export function assumptionsOf(strike: Strike, usesFormula = true): Message[] {
  const { row, victim, using, given } = strike;
  const assumed = (['rate', 'power'] as const).flatMap((figure) =>
    usesFormula && given[figure] === undefined ? wholeMoveAssumption(row, figure) : [],
  );
  if (row && given.critical && !isCritical(strike)) {
    assumed.push(message('damage.assumed.neverCritical', { row: rowSaid(row) }));
  }
  if (using && given.reduction === undefined) {
    const inside = { row: rowSaid(using) };
    if (using.part.damageReduction === null) assumed.push(message('damage.assumed.noReduction', inside));
    if (given.fraction === undefined || !using.part.timing) assumed.push(message('damage.assumed.armourUp', inside));
  }
  if (!isBehind(given.bearing ?? 0)) return assumed;
  if ((given.backMultiplier ?? row?.part.backMultiplier ?? null) === null) {
    assumed.push(message('damage.assumed.usualBack'));
  }
  if ((given.backDamageRate ?? victim.fighter?.backDamageRate ?? null) === null) {
    assumed.push(message('damage.assumed.plainBack'));
  }
  return assumed;
}

// The parameters of the questions about Pascal's Wager. Each one's label is the message `field.<name>`.
import { AUTO_SKILLS, GUARDINGS } from '../../../core/exchange/types.ts';
import { ATTRIBUTES } from '../../../core/facts/builds.ts';
import { DAMAGE_TYPES, PROJECTILE_KINDS } from '../../../core/facts.ts';
import { DODGE_MOVE } from '../../../core/lookup.ts';
import { MECHANICS, type Mechanic } from '../../../core/mechanics.ts';
import { RULESET_NAMES } from '../../../core/ruleset.ts';
import { type MessageId, message } from '../../../messages/message.ts';
import type { Call, Input, Operation } from '../api/call.ts';
import { TAKEN } from '../api/taken.ts';
import { CARRIED, LEVEL_SETTINGS } from '../my-hero/settings.ts';
import { type Params, pick } from '../place.ts';
import { type Field, type Fields, inputFrom, listIn, type Option, optionsOf, withFollowers } from './field.ts';

type Under<Id, Start extends string> = Id extends `${Start}.${infer Rest}` ? Rest : never;
type FieldName = Exclude<Under<MessageId, 'field'>, 'within'>;
type Details = Partial<Field>;

/** Fields that are alike but for their names. */
function alike(kind: Field['kind'] | Option[], names: FieldName[], details?: Details): Fields {
  const reading = typeof kind === 'string' ? { kind } : { kind: 'code' as const, options: kind };
  return Object.fromEntries(names.map((name) => [name, { label: message(`field.${name}`), ...reading, ...details }]));
}

const codes = (values: readonly Under<MessageId, 'option'>[]): Option[] =>
  optionsOf(values, (code) => message(`option.${code}`));

const NOT_GIVEN = message('choice.notGiven');
const OF_ATTACK = { blank: NOT_GIVEN, follows: ['attacker', 'move', 'mechanic', 'by'] };
const OF_DEFENCE = { blank: NOT_GIVEN, follows: ['defender', 'using', 'mechanic', 'by'] };
const STORED = { blank: message('choice.stored') };
const ANY = { blank: message('choice.any') };
const EITHER = { blank: message('choice.either') };

const MECHANIC_OPTIONS = optionsOf(MECHANICS, (mechanic) => message(`term.mechanic.${mechanic}`));
const BAR_SHARES = [0.75, 0.5, 0.25, 0].map((share) => ({
  value: `${share}`,
  label: message('page.percent', { share }),
}));

const WHO_AND_WHAT: Fields = {
  ...alike('text', ['q', 'defender', 'attacker', 'hero', 'enemy', 'fighter', 'topic', 'lang']),
  ...alike('text', ['against'], { follows: ['fighter'] }),
  ...alike('text', ['trap'], { follows: ['attacker'] }),
  ...alike(MECHANIC_OPTIONS, ['mechanic']),
  ...alike('text', ['move'], { follows: ['attacker', 'by'] }),
  ...alike('number', ['part'], { blank: message('choice.everyPart'), follows: ['attacker', 'move', 'by'] }),
  ...alike('text', ['using'], { follows: ['defender', 'mechanic', 'by'] }),
  ...alike('number', ['usingPart'], { follows: ['defender', 'mechanic', 'using', 'by'] }),
  ...alike('number', ['fraction'], { blank: message('choice.share'), follows: ['by'] }),
  ...alike('number', ['duration'], { ...OF_DEFENCE, blank: message('choice.notMeasured') }),
  ...alike('number', ['phase'], { ...ANY, follows: ['attacker', 'fighter'] }),
  stance: { label: message('rangeMap.stance'), kind: 'text', follows: ['attacker', 'phase'] },
};

const SETUP: Fields = {
  ...alike('text', ['talents', 'trophies', 'statuses', 'enemyStatuses'], { isList: true }),
  ...Object.fromEntries(
    ATTRIBUTES.map((name) => [name, { label: message(`label.attribute.${name}`), kind: 'number' }]),
  ),
  ...alike('number', ['level'], { blank: message('choice.usualLevel') }),
  // What a guide or a fight assumed, for the pages that it links to. It is no part of the player's hero.
  usualLevel: {
    label: message('field.level'),
    kind: 'number',
    path: 'level',
    follows: ['attacker', 'defender', 'journey', ...LEVEL_SETTINGS],
  },
  ...alike('number', ['journey', 'health'], { blank: '1' }),
  ...alike(
    optionsOf(RULESET_NAMES, (rules) => message(`label.rules.${rules}`)),
    ['rules'],
  ),
  ...alike('tick', ['casual', 'abnormal', 'egg', 'hypothetical']),
};

const TABLES: Fields = {
  ...alike('flag', ['boss', 'attacks'], EITHER),
  ...alike(codes(['YES', 'NO', 'UNCERTAIN']), ['verdict'], ANY),
  ...alike(codes(['MOST', 'LEAST']), ['sort'], { blank: message('choice.gameOrder') }),
  ...alike('tick', ['idles', 'variants']),
  ...alike('number', ['limit', 'offset']),
  ...alike(
    ATTRIBUTES.map((name) => ({ value: name.toUpperCase(), label: message(`label.attribute.${name}`) })),
    ['rising'],
  ),
};

const WHAT_IFS: Fields = {
  ...alike('flag', ['counterable', 'parryable', 'blockable', 'reflectable'], OF_ATTACK),
  ...alike('flag', ['rebound', 'blockRebound', 'huge'], OF_ATTACK),
  ...alike(
    optionsOf(PROJECTILE_KINDS, (kind) => message('common.capital', { value: message(`term.projectile.${kind}`) })),
    ['projectile'],
    OF_ATTACK,
  ),
  ...alike('number', ['priority', 'guardBreak'], OF_ATTACK),
  ...alike('number', ['usingPriority', 'usingGuard'], OF_DEFENCE),
  ...alike('number', ['distance', 'bearing', 'facing', 'blockedHits', 'resilience', 'stamina'], {
    blank: NOT_GIVEN,
    follows: ['mechanic'],
  }),
  ...alike('flag', ['targeted', 'shooterAlive'], { blank: NOT_GIVEN, follows: ['mechanic'] }),
};

const FIGURES: Fields = {
  ...alike('number', ['hp', 'attack', 'defence', 'critRate', 'critDamage', 'poise', 'rage', 'sanity'], STORED),
  ...alike('number', ['fireResistance', 'poisonResistance', 'arcaneResistance', 'darkResistance'], STORED),
  ...alike('number', ['pierceResistance', 'guardStaminaRatio', 'guardDamageRatio', 'guardBreakDamageRatio'], STORED),
  ...alike('text', ['stats'], { ...STORED, follows: ['journey'] }),
  ...alike('text', ['attackerStats', 'enemyStats'], { ...STORED, follows: ['attacker', 'journey'] }),
  ...alike('text', ['defenderStats'], { ...STORED, follows: ['defender', 'journey'] }),
  ...alike(
    optionsOf(DAMAGE_TYPES, (type) => message(`label.code.${type}`)),
    ['damageType'],
    OF_ATTACK,
  ),
  ...alike(
    'number',
    ['rate', 'power', 'bonus', 'backMultiplier', 'weakMultiplier', 'falloffMin', 'falloffMax'],
    OF_ATTACK,
  ),
  ...alike('number', ['damage', 'poiseDamage', 'resilienceDamage', 'sanityDamage'], OF_ATTACK),
  ...alike('number', ['staminaCost', 'rageGain', 'sanityGain'], OF_ATTACK),
  ...alike('number', ['backDamageRate', 'reduction', 'armour', 'shields'], OF_DEFENCE),
  ...alike('number', ['sanityBar'], { options: BAR_SHARES, blank: message('choice.full') }),
  ...alike('tick', ['critical', 'weakPoint', 'bleeding']),
};

/** A move's number means another move to another fighter. Only the dodge is everyone's. */
function hitsAfter(text: string, changed: string[]): string {
  const refitted = listIn(text, [{}]).map((hit) => {
    const [striker, victim] =
      hit.by?.toUpperCase() === 'DEFENDER' ? ['defender', 'attacker'] : ['attacker', 'defender'];
    const isMetAnew = changed.includes(victim) && hit.using !== `${DODGE_MOVE}`;
    const roles = { attacker: changed.includes(striker) ? striker : '', defender: isMetAnew ? victim : '' };
    const left = { ...hit, ...withFollowers(PARAMETERS, hit, roles), ...(isMetAnew && { fraction: '' }) };
    return pick(left, ...Object.keys(hit));
  });
  return JSON.stringify(refitted);
}

const EXCHANGE: Fields = {
  ...alike('text', ['hits'], { follows: ['attacker', 'defender'], after: hitsAfter }),
  ...alike('text', ['strike', 'attackerState', 'defenderState', 'attackerGauges', 'defenderGauges']),
  ...alike(codes(['ATTACKER', 'DEFENDER']), ['by']),
  ...alike('number', ['at']),
  ...alike('flag', ['strikeLands', 'invulnerable'], OF_DEFENCE),
  ...alike(codes(GUARDINGS), ['guarding'], OF_DEFENCE),
  ...alike(codes(AUTO_SKILLS), ['autoSkill'], OF_DEFENCE),
  ...alike(MECHANIC_OPTIONS, ['ruledOut'], { isList: true }),
};

const PLANS: Fields = {
  ...alike(
    optionsOf(['DAMAGE', 'SURVIVAL'] as const, (goal) => message(`planner.goal.${goal}`)),
    ['goal'],
    { blank: message('planner.goal.BALANCED') },
  ),
  ...alike('text', ['owned'], {
    options: optionsOf(['none', 'all'] as const, (owned) => message(`planner.owned.${owned}`)),
    blank: message('planner.owned.story'),
  }),
  ...alike('number', ['planLevel'], { blank: message('choice.usual') }),
  ...alike('text', ['builds'], { follows: ['defender'] }),
};

export const PARAMETERS: Fields = {
  ...PLANS,
  ...WHO_AND_WHAT,
  ...SETUP,
  ...TABLES,
  ...WHAT_IFS,
  ...FIGURES,
  ...EXCHANGE,
};

export const MOVES_FIELDS: Fields = {
  ...PARAMETERS,
  ...alike(codes(['DAMAGE', 'NAME', 'NUMBER']), ['sort'], { fallback: 'NUMBER' }),
};

/** A page's parameters as a request's input. Of what is carried from page to page, it has only what is `taken`. */
export function inputOf(params: Params, fields = PARAMETERS, taken: string[] = []): Input {
  const isSent = (name: string): boolean =>
    taken.includes(fields[name]?.path ?? name) || !['view', 'q', 'usualLevel', ...CARRIED].includes(name);
  return inputFrom(fields, pick(params, ...Object.keys(params).filter(isSent)));
}

/** The request for a page's parameters, with all of the hero's settings that the operation takes. */
export function callOf<Name extends Operation>(operation: Name, params: Params, fields = PARAMETERS): Call<Name> {
  return { operation, input: inputOf(params, fields, TAKEN.get(operation)?.split(' ')) };
}

export function mechanicOf({ mechanic }: Params): Mechanic | undefined {
  const read = inputOf({ mechanic }).mechanic;
  return MECHANICS.find((known) => known === read);
}

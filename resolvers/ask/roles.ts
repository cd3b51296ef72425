import type { Facts, Fighter } from '../../core/facts.ts';
import { fightersNamed, findFighter, type Side } from '../names/index.ts';
import { neighbour, SIDE_WORDS, VERSUS } from './context.ts';
import { notUnderstood, quoted } from './refusals.ts';
import type { Item } from './scan.ts';

export type Role = 'defender' | 'attacker';

export interface Cast {
  defender?: Fighter;
  attacker?: Fighter;
  /** The role of each item that names a fighter. */
  roles: Map<Item, Role>;
}

function opposite(role: Role): Role {
  return role === 'defender' ? 'attacker' : 'defender';
}

/** Decides who defends and who attacks. */
export function castOf(facts: Facts, items: readonly Item[], isDamage: boolean): Cast {
  const mentions = items.filter((item) => item.kind === 'fighter');
  const [first, second, ...later] = mentions;
  const roles = new Map<Item, Role>();
  if (!first) return { roles };
  const cueOf = (item: Item): Role | undefined => (isDamage ? damageCue : defenceCue)(items, item);
  const secondCue = second && cueOf(second);
  const firstRole =
    (second && !isDamage ? heroOfVersus(facts, items, first, second) : undefined) ??
    (secondCue && opposite(secondCue)) ??
    cueOf(first) ??
    usualRole(facts, items, first, isDamage);
  roles.set(first, firstRole);
  if (second) roles.set(second, opposite(firstRole));

  const cast: Cast = { roles };
  const playing = (role: Role): Item | undefined => [first, second].find((item) => item && roles.get(item) === role);
  const [defender, attacker] = [playing('defender'), playing('attacker')];
  cast.defender = defender && fighterOf(facts, items, defender, 'HERO');
  // Enemies don't fight each other, so the Elena who attacks one is the hero.
  const attackingSide = cast.defender?.playable === false ? 'HERO' : 'ENEMY';
  cast.attacker = attacker && fighterOf(facts, items, attacker, attackingSide);
  for (const item of later) {
    const role = (['defender', 'attacker'] as const).find(
      (each) => cast[each] === fighterOf(facts, items, item, cast[each]?.kind ?? 'HERO'),
    );
    if (!role) throw notUnderstood(`A question is about two fighters at most, not ${quoted(mentions)}.`, [item]);
    roles.set(item, role);
  }
  refuseTeam(items, first, second);
  return cast;
}

/** "Terrence and Viola" are two defenders, unless the question is about the matchup between them. */
function refuseTeam(items: readonly Item[], first: Item, second: Item | undefined): void {
  if (!second || neighbour(items, second, -1)?.words !== 'and') return;
  if (items.some((item) => item.meaning.topic === 'MATCHUP')) return;
  throw notUnderstood(`Ask about ${quoted([first, second])} one at a time.`, [second]);
}

function fighterOf(facts: Facts, items: readonly Item[], item: Item, usual: Side): Fighter {
  const stated = SIDE_WORDS.get(items[items.indexOf(item) - 1]?.words ?? '');
  return findFighter(facts, item.name, stated ?? usual, 'q');
}

function isPlayable(facts: Facts, item: Item): boolean {
  return fightersNamed(facts, item.name, 'HERO').some((fighter) => fighter.playable);
}

/** "Holy Father vs Terrence" has no verb to say who defends, and players ask on behalf of their hero. */
function heroOfVersus(facts: Facts, items: readonly Item[], first: Item, second: Item): Role | undefined {
  const between = items.slice(items.indexOf(first), items.indexOf(second));
  const isVerbless = !between.some((item) => item.meaning.mechanic);
  return isVerbless && !isPlayable(facts, first) && isPlayable(facts, second) ? 'attacker' : undefined;
}

function defenceCue(items: readonly Item[], item: Item): Role | undefined {
  const before = neighbour(items, item, -1);
  if (!before) return undefined;
  if (['as', 'playing', 'play', 'by', 'for', 'with', 'using'].includes(before.words)) return 'defender';
  if (VERSUS.has(before.words) || before.words === 'from') return 'attacker';
  if (before.meaning.mechanic) return before.meaning.passive || isLeadingVerb(items, before) ? undefined : 'attacker';
  return before.meaning.topic === 'ANSWERS' && !isLeadingVerb(items, before) ? 'attacker' : undefined;
}

/** In "counter Terrence Holy Father" the verb is a heading, and both fighters follow it. */
function isLeadingVerb(items: readonly Item[], verb: Item): boolean {
  return items.slice(items.indexOf(verb)).filter((item) => item.kind === 'fighter').length > 1;
}

function damageCue(items: readonly Item[], item: Item): Role | undefined {
  const before = neighbour(items, item, -1)?.words ?? '';
  if (['to', 'on', 'as', 'hit', 'hits', 'hurt', 'hurts'].includes(before) || VERSUS.has(before)) return 'defender';
  if (['from', 'of', 'by'].includes(before)) return 'attacker';
  return /^takes?$/.test(neighbour(items, item, 1)?.words ?? '') ? 'defender' : undefined;
}

/** The role of the first fighter named when no word next to either fighter settles it. */
function usualRole(facts: Facts, items: readonly Item[], first: Item, isDamage: boolean): Role {
  if (isDamage || items.some((item) => item.meaning.passive)) return 'attacker';
  const after = items.slice(items.indexOf(first) + 1);
  const verb = after.findIndex((item) => item.meaning.mechanic);
  const other = after.findIndex((item) => item.kind === 'fighter');
  if (other >= 0) return 'defender';
  const isSubject = verb >= 0 && !after.slice(0, verb).some((item) => item.kind === 'move' || item.words === 'i');
  const isAboutOwnMoves = items.some(({ meaning }) => meaning.topic === 'WINDOWS') && !items.some(isFirstPerson);
  return isSubject || isAboutOwnMoves || isPlayable(facts, first) ? 'defender' : 'attacker';
}

export function isFirstPerson(item: Item): boolean {
  return item.words === 'i' || item.words === 'you';
}

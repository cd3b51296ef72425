// The controls, built from the facts. Each is named after the field of a build that it gives.
import { element, lang, say } from './tables.js';

const ATTRIBUTES = ['strength', 'dexterity', 'vigor', 'intellect', 'vitality', 'endurance'];
const SWITCHES = ['casual', 'abnormal', 'weakPoint'];
const SLOTS = { trophies: 6, statuses: 2 };
const LISTS = ['talents', 'trophies', 'statuses'];
const FIRST_ENEMY = 'holy-father';

/** The name of a fighter, a talent or an encounter, in the page's language. */
function nameOf(named) {
  return say('label.name', { named });
}

function labelled(text, control) {
  return element('label', {}, `${text} `, control);
}

/** An enemy that is met in several forms has an entry for each. The usual one goes by its slug. */
function enemyOptions(enemy) {
  const { slug, encounters } = enemy;
  if (!encounters) return new Option(nameOf(enemy), slug);
  return encounters.map((encounter, index) => new Option(nameOf(encounter), index === 0 ? slug : encounter.name));
}

function select(name, label, ...options) {
  return labelled(label, element('select', { name }, ...options));
}

function fields(tag, className, ...children) {
  return element(tag, { className: `fields ${className}` }, ...children);
}

function fold(title, ...children) {
  const content = element('div', { className: 'stack' }, ...children);
  return element('details', { className: 'fold' }, element('summary', {}, title), content);
}

function fillHero(form, facts) {
  const hero = facts.fighters.find(({ slug }) => slug === form.elements.hero.value);
  for (const name of ATTRIBUTES) {
    const start = hero?.attributes?.[name] ?? '';
    Object.assign(form.elements[name], { value: '', placeholder: start, min: start });
  }
  const pickers = (hero?.talents ?? []).map((talent) => {
    const { id, maxLevel } = talent;
    const levels = Array.from({ length: maxLevel }, (_, index) => index + 1);
    const options = levels.map(
      (level) => new Option(say(maxLevel > 1 ? 'label.atLevel' : 'calculator.owned', { level }), `${id}:${level}`),
    );
    return select('talents', nameOf(talent), new Option(say('calculator.notOwned'), ''), ...options);
  });
  form.querySelector('.talents').replaceChildren(...pickers);
}

function fillPhases(form, facts) {
  const { value } = form.elements.enemy;
  const encounterOf = ({ slug, encounters }) => encounters?.find(({ name }, index) => (index ? name : slug) === value);
  const enemy = facts.fighters.find((fighter) => fighter.slug === value || encounterOf(fighter));
  const phases = encounterOf(enemy ?? {})?.phases ?? enemy?.phases?.map(({ number }) => number) ?? [];
  const options = phases.length > 1 ? phases.map((phase) => new Option(phase)) : [];
  form.elements.phase.replaceChildren(new Option(say('calculator.anyPhase'), ''), ...options);
}

/** Puts a value into the first control of its name that is free and can hold it. */
function place(form, name, value) {
  const control = [...form.elements].find((each) => {
    if (each.name !== name) return false;
    return each.options
      ? [...each.options].some((option) => option.value === value)
      : each.type === 'checkbox' || !each.value;
  });
  if (control?.type === 'checkbox') control.checked = value === 'true';
  else if (control) control.value = value;
}

/** Refills what depends on the control that changed. */
export function syncForm(form, facts, name) {
  if (name === 'hero') fillHero(form, facts);
  if (name === 'enemy') fillPhases(form, facts);
}

function sidesOf({ fighters }) {
  const heroes = fighters.filter(({ playable }) => playable);
  const enemies = fighters.filter(({ playable, stats, moves }) => !playable && stats.length + moves.length > 0);
  const group = (label, isBoss) =>
    element('optgroup', { label }, ...enemies.filter(({ boss }) => boss === isBoss).flatMap(enemyOptions));
  return [
    select('hero', say('label.hero'), ...heroes.map((hero) => new Option(nameOf(hero), hero.slug))),
    select('enemy', say('label.enemy'), group(say('label.bosses'), true), group(say('label.otherEnemies'), false)),
    select('journey', say('calculator.journey'), new Option(1, ''), ...[2, 3, 4].map((number) => new Option(number))),
    select('phase', say('label.phase')),
  ];
}

function equipmentOf(facts) {
  return Object.entries(SLOTS).flatMap(([name, count]) => [
    element('datalist', { id: name }, ...facts[name].map((each) => new Option(nameOf(each), each.name))),
    ...Array.from({ length: count }, (_, index) => {
      const input = element('input', { name });
      input.setAttribute('list', name);
      return labelled(say(`calculator.slot.${name}`, { slot: index + 1 }), input);
    }),
  ]);
}

/** What an address names and a list lacks joins the list, so that the core answers for it or says why it can't. */
function choose(control, value) {
  if (![...control.options].some((option) => option.value === value)) control.append(new Option(value));
  control.value = value;
}

export function formOf(facts, address) {
  const attributes = ATTRIBUTES.map((name) =>
    labelled(say(`label.attribute.${name}`), element('input', { type: 'number', name, max: 99 })),
  );
  const switches = SWITCHES.map((name) =>
    element('label', {}, element('input', { type: 'checkbox', name, value: 'true' }), ` ${say(`calculator.${name}`)}`),
  );
  const form = element(
    'form',
    { className: 'card' },
    fields('div', 'wide', ...sidesOf(facts)),
    fields('fieldset', '', element('legend', {}, say('calculator.attributes')), ...attributes),
    element('div', { className: 'row' }, ...switches),
    fold(say('label.talents'), fields('div', 'wide talents')),
    fold(
      say('calculator.equipment'),
      element('p', {}, say('calculator.enhancement')),
      fields('div', 'wide', ...equipmentOf(facts)),
    ),
  );
  form.elements.enemy.value = FIRST_ENEMY;
  for (const name of ['hero', 'enemy', 'phase']) {
    if (address.get(name)) choose(form.elements[name], address.get(name));
    syncForm(form, facts, name);
  }
  for (const [name, value] of address) place(form, name, value);
  return form;
}

/** The core wants numbers and booleans as such, and takes names as players spell them. */
export function queryOf(form) {
  const query = { lang };
  for (const [name, value] of new FormData(form)) {
    if (value === '') continue;
    if (LISTS.includes(name)) query[name] = [...(query[name] ?? []), value];
    else query[name] = value === 'true' || (name === 'hero' || name === 'enemy' ? value : Number(value));
  }
  return query;
}

/** A hero also owns the starting talents and each talent's prerequisites. */
export function showOwned(form, { talents }) {
  for (const { id, level } of talents) place(form, 'talents', `${id}:${level}`);
}

// The controls, built from the facts. Each is named after the field of a build that it gives.
import { element } from './tables.js';

const ATTRIBUTES = ['Strength', 'Dexterity', 'Vigor', 'Intellect', 'Vitality', 'Endurance'];
const SLOTS = { trophies: ['Trophy', 6], statuses: ['Status', 2] };
const LISTS = ['talents', 'trophies', 'statuses'];
const FIRST_ENEMY = 'holy-father';

function labelled(text, control) {
  return element('label', {}, `${text} `, control);
}

/** An enemy that is met in several forms has an entry for each. The usual one goes by its slug. */
function enemyOptions({ name, slug, encounters }) {
  if (!encounters) return new Option(name, slug);
  return encounters.map((encounter, index) => new Option(encounter.name, index === 0 ? slug : encounter.name));
}

function fillHero(form, facts) {
  const hero = facts.fighters.find(({ slug }) => slug === form.elements.hero.value);
  for (const label of ATTRIBUTES) {
    const start = hero.attributes[label.toLowerCase()];
    Object.assign(form.elements[label.toLowerCase()], { value: '', placeholder: start, min: start });
  }
  const pickers = hero.talents.map(({ id, name, maxLevel }) => {
    const levels = Array.from({ length: maxLevel }, (_, index) => index + 1);
    const options = levels.map((level) => new Option(maxLevel > 1 ? `Level ${level}` : 'Owned', `${id}:${level}`));
    return labelled(name, element('select', { name: 'talents' }, new Option('Not owned', ''), ...options));
  });
  form.querySelector('#talents').replaceChildren(...pickers);
}

function fillPhases(form, facts) {
  const { value } = form.elements.enemy;
  const encounterOf = ({ slug, encounters }) => encounters?.find(({ name }, index) => (index ? name : slug) === value);
  const enemy = facts.fighters.find((fighter) => fighter.slug === value || encounterOf(fighter));
  const phases = encounterOf(enemy)?.phases ?? enemy.phases?.map(({ number }) => number) ?? [];
  const options = phases.length > 1 ? phases.map((phase) => new Option(phase)) : [];
  form.elements.phase.replaceChildren(new Option('Any', ''), ...options);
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

export function fillForm(form, facts, address) {
  const { hero, enemy } = form.elements;
  const enemies = facts.fighters.filter(({ playable, stats }) => !playable && stats.length > 0);
  const group = (label, list) => element('optgroup', { label }, ...list.flatMap(enemyOptions));
  hero.append(...facts.fighters.filter(({ playable }) => playable).map(({ name, slug }) => new Option(name, slug)));
  enemy.append(
    group(
      'Bosses',
      enemies.filter(({ boss }) => boss),
    ),
    group(
      'Others',
      enemies.filter(({ boss }) => !boss),
    ),
  );
  enemy.value = FIRST_ENEMY;
  for (const label of ATTRIBUTES) {
    const input = element('input', { type: 'number', name: label.toLowerCase(), max: 99 });
    form.querySelector('#attributes').append(labelled(label, input));
  }
  for (const [name, [label, count]] of Object.entries(SLOTS)) {
    document.getElementById(name).append(...facts[name].map((each) => new Option(each.name)));
    for (let slot = 1; slot <= count; slot++) {
      const input = element('input', { name });
      input.setAttribute('list', name);
      form.querySelector('#equipment').append(labelled(`${label} ${slot}`, input));
    }
  }
  for (const name of ['hero', 'enemy']) {
    place(form, name, address.get(name));
    syncForm(form, facts, name);
  }
  for (const [name, value] of address) place(form, name, value);
}

/** The core wants numbers and booleans as such, and takes names as players spell them. */
export function queryOf(form) {
  const query = {};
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

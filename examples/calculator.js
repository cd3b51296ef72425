// On a site of your own, put the server's address in place of `..` in these two URLs.
import { fighterOf, MECHANICS, verdict } from '../core.js';

const SNAPSHOT_URL = '../v1/dataset/snapshot';
const FIRST_ENEMY = 'maddened-ascetic';

const form = document.querySelector('form');
const status = document.querySelector('[role=status]');
const { attacker, move, mechanic } = form.elements;

function element(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

function listMoves(facts) {
  const { moves } = fighterOf(facts, attacker.value);
  move.replaceChildren(...moves.map(({ number, name }) => new Option(`${number}. ${name}`, number)));
}

function showVerdicts(facts) {
  const question = { mechanic: mechanic.value, attacker: attacker.value, move: Number(move.value) };
  const heroes = facts.fighters.filter(({ playable }) => playable);
  const answers = heroes.map(({ id }) => verdict(facts, { ...question, defender: id }));
  const entries = answers.flatMap((answer) => [
    element('dt', `${answer.defender.name}: ${answer.verdict}`),
    element('dd', [answer.summary, ...answer.caveats].join(' ')),
  ]);
  document.querySelector('dl').replaceChildren(...entries);
  status.textContent = `${answers.filter((answer) => answer.verdict === 'YES').length} of ${heroes.length} heroes are known to answer it.`;
}

function start(facts) {
  const enemies = facts.fighters.filter(({ playable }) => !playable);
  attacker.append(...enemies.map(({ name, slug }) => new Option(name, slug, false, slug === FIRST_ENEMY)));
  mechanic.append(...MECHANICS.map((name) => new Option(name)));
  listMoves(facts);
  showVerdicts(facts);
  form.addEventListener('change', ({ target }) => {
    if (target === attacker) listMoves(facts);
    showVerdicts(facts);
  });
}

try {
  const response = await fetch(SNAPSHOT_URL);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  start(await response.json());
} catch (error) {
  status.textContent = `The facts did not load: ${error.message}`;
}

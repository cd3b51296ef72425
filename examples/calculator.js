// On a site of your own, put the server's address in place of `..` in these three URLs.
import { build } from '../builds.js';
import { fight, nextTalents } from '../fights.js';
import { fillForm, queryOf, showOwned, syncForm } from './form.js';
import { answerOf } from './tables.js';

const SNAPSHOT_URL = '../v1/dataset/snapshot';

const form = document.querySelector('form');
const status = document.querySelector('[role=status]');
const answer = document.querySelector('#answer');

function calculate(facts) {
  const query = queryOf(form);
  try {
    const [stats, duel] = [build(facts, query), fight(facts, query)];
    const next = nextTalents(facts, { ...query, against: query.enemy });
    status.textContent = duel.summary;
    answer.replaceChildren(...answerOf(stats, duel, next));
    showOwned(form, stats);
    history.replaceState(null, '', `?${new URLSearchParams([...new FormData(form)].filter(([, value]) => value))}`);
  } catch (error) {
    // A build that the game can't reach is refused with its cause, in words for players.
    if (error.name !== 'InputError') throw error;
    status.textContent = error.message;
    answer.replaceChildren();
  }
}

function start(facts) {
  fillForm(form, facts, new URLSearchParams(location.search));
  form.hidden = false;
  calculate(facts);
  form.addEventListener('change', ({ target }) => {
    syncForm(form, facts, target.name);
    calculate(facts);
  });
  form.addEventListener('submit', (event) => event.preventDefault());
}

try {
  const response = await fetch(SNAPSHOT_URL);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  start(await response.json());
} catch (error) {
  status.textContent = `The facts did not load: ${error.message}`;
}

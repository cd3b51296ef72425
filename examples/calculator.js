// On a site of your own, put the server's address in place of `..` in the URLs here and in tables.js.
import { build } from '../builds.js';
import { fight, nextTalents } from '../fights.js';
import { formOf, queryOf, showOwned, syncForm } from './form.js';
import { answerOf, element, say } from './tables.js';

const SNAPSHOT_URL = '../v1/dataset/snapshot';

const status = element('p', { role: 'status', className: 'card summary' }, say('calculator.loading'));
const answer = element('div', { className: 'stack' });
document.querySelector('#calculator').replaceChildren(status, answer);

function report(text, isRefusal) {
  status.textContent = text;
  status.classList.toggle('refused', isRefusal);
}

function calculate(form, facts) {
  const query = queryOf(form);
  try {
    const duel = fight(facts, query);
    const typed = build(facts, query);
    // With no points given, the fight is for the usual level there, and so are the stats beside it.
    const stats = duel.level > typed.level ? build(facts, { ...query, level: duel.level }) : typed;
    const next = nextTalents(facts, { ...query, against: query.enemy });
    report(duel.summary, false);
    answer.replaceChildren(...answerOf(stats, duel, next));
    showOwned(form, stats);
    history.replaceState(null, '', `?${new URLSearchParams([...new FormData(form)].filter(([, value]) => value))}`);
  } catch (error) {
    // A build that the game can't reach is refused with its cause, in words for players.
    if (error.name !== 'InputError') throw error;
    // That of a figure out of range names its parameter, so the form's own label and check word it.
    const input = error.details.bounds && form.elements[error.details.parameter];
    const [label, text] = [input?.labels?.[0].textContent.trim(), input?.validationMessage];
    report(text ? say('label.labelled', { label, text }) : error.message, true);
    answer.replaceChildren();
  }
}

function start(facts) {
  const form = formOf(facts, new URLSearchParams(location.search));
  status.after(form);
  calculate(form, facts);
  form.addEventListener('change', ({ target }) => {
    syncForm(form, facts, target.name);
    calculate(form, facts);
  });
  form.addEventListener('submit', (event) => event.preventDefault());
}

try {
  const response = await fetch(SNAPSHOT_URL);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  start(await response.json());
} catch (error) {
  report(say('calculator.notLoaded', { cause: error.message }), true);
}

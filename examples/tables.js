// The answers, as headings, lists and tables. Text is never read as HTML.
import { lang, say } from '../calculator-words.js';

export { lang, say };

const BEST_TALENTS = 3;
const BLOCKS = { BROKEN: 'label.guardBreaks', FAILED: 'label.guardBreaks', UNBLOCKABLE: 'label.unblockable' };

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function rangeText(value) {
  return value ? say('common.value', { value }) : '?';
}

function list(tag, sentences) {
  return element(tag, { className: 'sentences' }, ...sentences.map((text) => element('li', {}, text)));
}

function card(title, ...children) {
  return element('section', { className: 'card' }, element('h2', {}, title), ...children);
}

/** `columns` gives the id of each heading a function of a move. */
function table(moves, columns) {
  const name = ({ name: text, caveat }) => element('th', { scope: 'row' }, text, element('small', {}, caveat ?? ''));
  const cells = (move) => Object.values(columns).map((text) => element('td', {}, text(move)));
  const headings = ['label.move', ...Object.keys(columns)].map((id) => element('th', { scope: 'col' }, say(id)));
  const head = element('thead', {}, element('tr', {}, ...headings));
  const body = element('tbody', {}, ...moves.map((move) => element('tr', {}, name(move), ...cells(move))));
  return element('div', { className: 'scroller', tabIndex: 0 }, element('table', { className: 'numbers' }, head, body));
}

function blockText({ blocked }) {
  if (!blocked) return '–';
  const note = BLOCKS[blocked.result] ?? (!blocked.sure && 'label.ifBlockable');
  return element('span', {}, rangeText(blocked.damage), element('small', {}, note ? say(note) : ''));
}

function statList({ hp, stamina, attack, defence, resistances }) {
  const figures = { hp, stamina, attack, defence };
  for (const [type, range] of Object.entries(resistances)) figures[`${type}Resistance`] = range;
  const entry = ([stat, range]) =>
    element('div', {}, element('dt', {}, say(`label.stat.${stat}`)), element('dd', {}, rangeText(range)));
  return element('dl', { className: 'figures' }, ...Object.entries(figures).map(entry));
}

/** Takes what `build`, `fight` and `nextTalents` give. */
export function answerOf(build, fight, next) {
  const points = [fight.quickerKill, fight.longerLife].flatMap((advice) => advice?.text ?? []);
  const talents = next.results.filter(({ value }) => value > 0).map(({ summary }) => summary);
  const attacks = table(fight.attacks, {
    'label.damage': ({ damage }) => rangeText(damage),
    'label.usesToKill': ({ usesToKill }) => (usesToKill ? rangeText(usesToKill) : '–'),
    'label.usesToWeaken': ({ usesToWeaken }) => (usesToWeaken ? rangeText(usesToWeaken) : '–'),
    'label.perStamina': ({ damagePerStamina }) => (damagePerStamina ? rangeText(damagePerStamina) : '–'),
  });
  const threats = table(fight.threats, {
    'label.damage': ({ damage }) => rangeText(damage),
    'label.usesToDie': ({ usesToDie }) => rangeText(usesToDie),
    'label.throughBlock': blockText,
  });
  const picks = talents.length > 0 ? list('ol', talents.slice(0, BEST_TALENTS)) : element('p', {}, next.summary);
  return [
    card(say('label.atLevel', { level: build.level ?? '?' }), statList(build.stats), list('ul', points)),
    card(say('label.nextTalent'), picks),
    card(say('calculator.yourAttacks'), attacks),
    card(say('calculator.theirAttacks'), threats),
    card(say('page.assumes'), list('ul', fight.assumptions)),
  ];
}

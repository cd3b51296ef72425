// The answers, as headings, lists and tables. Text is never read as HTML.

const BEST_TALENTS = 3;
const BLOCKS = { BROKEN: 'guard breaks', FAILED: 'guard fails', UNBLOCKABLE: "can't be blocked" };

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function rangeText(range) {
  if (!range) return 'unknown';
  return range.min === range.max ? `${range.min}` : `${range.min}–${range.max}`;
}

function list(tag, sentences) {
  return element(tag, {}, ...sentences.map((text) => element('li', {}, text)));
}

/** `columns` gives each heading a function of a move. */
function table(title, moves, columns) {
  const name = ({ name: text, caveat }) => element('th', { scope: 'row' }, text, element('small', {}, caveat ?? ''));
  const cells = (move) => Object.values(columns).map((text) => element('td', {}, text(move)));
  const headings = ['Move', ...Object.keys(columns)].map((text) => element('th', { scope: 'col' }, text));
  const head = element('thead', {}, element('tr', {}, ...headings));
  const body = element('tbody', {}, ...moves.map((move) => element('tr', {}, name(move), ...cells(move))));
  return [element('h2', {}, title), element('table', {}, head, body)];
}

function blockText({ blocked }) {
  if (!blocked) return '–';
  const note = BLOCKS[blocked.result] ?? (blocked.sure ? '' : 'if blockable');
  return element('span', {}, rangeText(blocked.damage), element('small', {}, note));
}

function statList({ hp, stamina, attack, defence, resistances }) {
  const figures = { HP: hp, Stamina: stamina, Attack: attack, Defence: defence };
  for (const [type, range] of Object.entries(resistances)) figures[`Against ${type}`] = range;
  const entry = ([label, range]) => element('div', {}, element('dt', {}, label), element('dd', {}, rangeText(range)));
  return element('dl', { className: 'fields' }, ...Object.entries(figures).map(entry));
}

/** Takes what `build`, `fight` and `nextTalents` give. */
export function answerOf(build, fight, next) {
  const points = [fight.quickerKill, fight.longerLife].flatMap((advice) => advice?.text ?? []);
  const talents = next.results.filter(({ value }) => value > 0).map(({ summary }) => summary);
  return [
    element('h2', {}, `Level ${build.level}`),
    statList(build.stats),
    list('ul', points),
    element('h2', {}, 'The next talent'),
    talents.length > 0 ? list('ol', talents.slice(0, BEST_TALENTS)) : element('p', {}, next.summary),
    ...table('Your attacks', fight.attacks, {
      Damage: ({ damage }) => rangeText(damage),
      'Uses to kill': ({ usesToKill }) => rangeText(usesToKill),
      'Uses to Weaken': ({ usesToWeaken }) => (usesToWeaken ? rangeText(usesToWeaken) : '–'),
      'Per stamina': ({ damagePerStamina }) => (damagePerStamina ? rangeText(damagePerStamina) : '–'),
    }),
    ...table("The enemy's attacks", fight.threats, {
      Damage: ({ damage }) => rangeText(damage),
      'Uses to die': ({ usesToDie }) => rangeText(usesToDie),
      'Through a block': blockText,
    }),
    element('h2', {}, 'Taken for granted'),
    list('ul', fight.assumptions),
  ];
}

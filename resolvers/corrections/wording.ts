import type { Facts } from '../../core/facts.ts';
import { type Correction, cellText, entryIn } from '../../db/corrections.ts';
import { describe } from '../../db/merge/agreement.ts';

const FACT_NAMES: Record<string, string> = {
  aliases: 'nicknames',
  hp: 'HP',
  'translations.de': 'German name',
  'translations.ja': 'Japanese name',
  'translations.zh': 'Chinese name',
  counter: 'counter window',
  parry: 'parry box',
  beatBack: 'beat-back window',
  invulnerable: 'dodge window',
  duration: 'duration in seconds',
};

type Fact = Omit<Correction, 'value' | 'source'>;

/** "tip 2", "Health Potion", "fight elmar, journey 1". */
function entryText(facts: Facts, fact: Fact): string {
  const { number, order, encounter, move, part, fight, journey, id, trophy } = fact.entry ?? {};
  const name = entryIn(facts, fact)?.name;
  const texts: Partial<Record<Fact['list'], string>> = {
    tips: `tip ${number}`,
    sanity: encounter === undefined ? 'Sanity' : `Sanity in ${encounter}`,
    setPieces: `set piece ${number}`,
    openers: `opener ${order}`,
    followUps: `move ${move}, part ${part}, follow-up ${order}`,
    chapters: `${name ?? `Area ${order}`}`,
    storyFights: `Fight ${fight}, journey ${journey}`,
    items: `${name ?? `Item ${id}`}`,
    trophySources: facts.trophies?.find((each) => each.id === trophy)?.name ?? `Trophy ${trophy}`,
  };
  return texts[fact.list] ?? '';
}

/** "Holy Father, move 3 (Triple ground stab), part 1". What the facts no longer have goes by its number. */
export function subjectText(facts: Facts, fact: Fact): string {
  const { fighter: id, move, part, talent, context } = fact;
  const fighter = facts.fighters.find((candidate) => candidate.id === id);
  const named = (label: string, name?: string): string => (name ? `${label} (${name})` : label);
  const moves = fighter ? [...fighter.moves, ...fighter.variants] : [];
  return [
    id !== undefined && (fighter?.name ?? `Fighter ${id}`),
    entryText(facts, fact),
    move !== undefined && named(`move ${move}`, moves.find(({ number }) => number === move)?.name),
    part !== undefined && `part ${part}`,
    talent !== undefined && named(`talent ${talent}`, fighter?.talents.find((each) => each.id === talent)?.name),
    context !== undefined && named('stats', context),
  ]
    .filter(Boolean)
    .join(', ');
}

export function factName({ list, field }: Fact): string {
  if (list === 'windows' && field === 'defence') return 'guard window';
  return FACT_NAMES[field] ?? field.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

export function valueText(facts: Facts, { list, field }: Fact, value: unknown): string {
  return list === 'windows' ? describe(field, value) : cellText(facts, field, value) || 'none';
}

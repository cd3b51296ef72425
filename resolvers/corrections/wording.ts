import type { Facts } from '../../core/facts.ts';
import type { Subject } from '../../db/corrections.ts';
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

const CHOICES = ['stance', 'projectile', 'damageType', 'damageTypes', 'costs'];

interface Fact extends Subject {
  list: string;
  field: string;
}

/** "Holy Father, move 3 (Triple ground stab), part 1". What the facts no longer have goes by its number. */
export function subjectText(facts: Facts, { fighter: id, move, part, talent, context }: Subject): string {
  const fighter = facts.fighters.find((candidate) => candidate.id === id);
  const named = (label: string, name?: string): string => (name ? `${label} (${name})` : label);
  const moves = fighter ? [...fighter.moves, ...fighter.variants] : [];
  return [
    fighter?.name ?? `Fighter ${id}`,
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

export function valueText({ list, field }: Fact, value: unknown): string {
  if (list === 'windows') return describe(field, value);
  return (
    [value]
      .flat()
      .map((item) => {
        if (typeof item === 'boolean') return item ? 'yes' : 'no';
        return CHOICES.includes(field) ? String(item).toLowerCase().replaceAll('_', '-') : String(item);
      })
      .join('; ') || 'none'
  );
}

import type { Answer } from '../../core/checks.ts';
import type { InputError } from '../../core/errors.ts';
import type { Facts } from '../../core/facts.ts';
import { fighterOf } from '../../core/lookup.ts';
import type { Answered } from '../../resolvers/ask/answer.ts';
import { reportOf } from '../../resolvers/ask/report.ts';
import { referenceTo } from '../../resolvers/names/index.ts';
import { urlOf } from '../rest/page-links.ts';
import type { Options } from './commands.ts';
import { type Embed, embedOf } from './embed.ts';
import { clipped, plain } from './text.ts';

const ONLY_FOR_THE_CALLER = 64;
const CONTENT_LIMIT = 2000;
const LONGEST_MISTAKE = 900;
const LONGEST_SUGGESTION = 200;

/** The title says the same in words. */
const COLOURS: Record<Answer | 'TABLE', number> = { YES: 0x2e9e5b, NO: 0xd1453b, UNCERTAIN: 0xe0a030, TABLE: 0x4a6fa5 };

export interface Message {
  content?: string;
  embeds?: Embed[];
  flags?: number;
  /** Without this, Discord pings whoever the text mentions. */
  allowed_mentions: { parse: [] };
}

export function answerMessage(facts: Facts, answer: Answered, options: Options, origin: string): Message {
  const { title, summary, sections } = reportOf(answer);
  const rules = answer.rules ?? (answer.matchup ?? answer.answers ?? answer.windows ?? answer.matchups?.[0])?.rules;
  // No answer repeats the talents that it was asked for, and the rest of the channel has not seen the command.
  const talents = answer.understood?.talents ?? options.talents;
  const settings = [rules && `rules ${rules}`, talents && `talents ${talents}`];
  const readAs = answer.understood && `read as ${answer.understood.path}`;
  const picture = origin === '' ? undefined : pictureOf(facts, answer, talents);
  const embed = embedOf({
    title,
    description: summary,
    color: COLOURS[answer.verdict ?? 'TABLE'],
    sections,
    footer: [answer.reason, ...settings, `dataset ${facts.version}`, readAs].filter(Boolean).join(' · '),
    // Discord keeps a picture by its address, so the address changes with the facts.
    picture: picture && origin + urlOf(picture.path, { ...picture.input, rules, _: facts.version }),
  });
  return { embeds: [embed], allowed_mentions: { parse: [] } };
}

interface Picture {
  path: string;
  input: Record<string, unknown>;
}

/** The timeline of the defender's move, or a matchup's card. */
function pictureOf(facts: Facts, answer: Answered, talents: Options[string] | undefined): Picture | undefined {
  const { matchup, answers, windows, fraction } = answer;
  const best = answers?.moves.length === 1 ? answers.moves[0]?.ways[0] : undefined;
  const [first] = windows?.windows ?? [];
  const defender = answer.defender ?? best?.defender ?? first?.defender;
  const move = (answer.using ?? best?.using ?? first)?.move;
  if (defender && move !== undefined) {
    const input = { fighter: defender.slug, move, ...(fraction !== null && { fraction }) };
    return { path: '/v1/timelines/:fighter/:move.png', input };
  }
  if (!matchup) return undefined;
  const attacker = referenceTo(facts, fighterOf(facts, matchup.attacker.id), 'ENEMY');
  const input = { defender: matchup.defender.slug, attacker, ...(talents !== undefined && { talents }) };
  return { path: '/v1/matchups/:defender/:attacker.png', input };
}

export function mistakeMessage({ message, details }: InputError): Message {
  const offers = details.suggestions?.length ? details.suggestions : (details.examples ?? []);
  const lines = [clipped(plain(message), LONGEST_MISTAKE), ...(offers.length > 0 ? ['Try:'] : [])];
  const count = (shown: number): string => `… and ${offers.length - shown} more`;
  for (const [shown, offer] of offers.entries()) {
    const line = `• ${clipped(plain(offer), LONGEST_SUGGESTION)}`;
    const fits = [...lines, line, count(shown)].join('\n').length <= CONTENT_LIMIT;
    lines.push(fits ? line : count(shown));
    if (!fits) break;
  }
  return { content: lines.join('\n'), flags: ONLY_FOR_THE_CALLER, allowed_mentions: { parse: [] } };
}

import type { Answered } from '../../ask/answer.ts';
import type { InputError } from '../../core/errors.ts';
import type { Facts } from '../../core/facts.ts';
import { type Likelihood, likelihoodOf } from '../../core/likelihood.ts';
import type { Language } from '../../messages/language.ts';
import { sayIn } from '../../messages/say.ts';
import { offersOf, reportOf } from '../../render/reports/index.ts';
import { urlOf } from '../rest/page-links.ts';
import type { Options } from './commands.ts';
import { type Embed, embedOf } from './embed.ts';
import { pictureOf } from './picture.ts';
import { clipped, plain } from './text.ts';

const ONLY_FOR_THE_CALLER = 64;
const CONTENT_LIMIT = 2000;
const LONGEST_MISTAKE = 900;
const LONGEST_SUGGESTION = 200;

/** The title says the same in words. */
const COLOURS: Record<Likelihood | 'TABLE', number> = {
  YES: 0x2e9e5b,
  PROBABLY: 0x8db33a,
  EITHER_WAY: 0xe0a030,
  PROBABLY_NOT: 0xdd7436,
  NO: 0xd1453b,
  TABLE: 0x4a6fa5,
};

export interface Message {
  content?: string;
  embeds?: Embed[];
  flags?: number;
  /** Without this, Discord pings whoever the text mentions. */
  allowed_mentions: { parse: [] };
}

function privately(content: string): Message {
  return { content, flags: ONLY_FOR_THE_CALLER, allowed_mentions: { parse: [] } };
}

export function busyMessage(language: Language): Message {
  return privately(sayIn(language)('discord.busy'));
}

export function answerMessage(
  facts: Facts,
  answer: Answered,
  options: Options,
  origin: string,
  language: Language,
): Message {
  const say = sayIn(language);
  const { title, headline, summary, sections } = reportOf(answer, language);
  const { verdict, chance, understood } = answer;
  const rules = understood?.rules ?? options.rules;
  // No answer repeats the talents that it was asked for, and the rest of the channel has not seen the command.
  const talents = understood?.talents ?? options.talents;
  const footer = [
    rules === 'GAME' && say('discord.gameRules'),
    talents && say('discord.talents', { talents: String(talents) }),
    say('discord.dataset', { version: facts.version }),
  ];
  const picture = origin === '' ? undefined : pictureOf(facts, answer, talents);
  const embed = embedOf(
    {
      title,
      description: summary,
      color: COLOURS[verdict ? likelihoodOf({ verdict, chance }) : 'TABLE'],
      sections,
      footer: footer.filter(Boolean).join(' · '),
      // Discord keeps a picture by its address, so the address changes with the facts.
      picture: picture && origin + urlOf(picture.path, { ...picture.input, ...(rules && { rules }), _: facts.version }),
    },
    say,
  );
  // A notification shows a message's text, and not its embed.
  const content = headline ? plain(headline) : undefined;
  return { content, embeds: [embed], allowed_mentions: { parse: [] } };
}

export function mistakeMessage(error: InputError, language: Language): Message {
  const say = sayIn(language);
  const offers = offersOf(error);
  const lines = [clipped(plain(error.message), LONGEST_MISTAKE), ...(offers.length > 0 ? [say('report.offers')] : [])];
  const count = (shown: number): string => say('discord.more', { count: offers.length - shown });
  for (const [shown, offer] of offers.entries()) {
    const line = `• ${clipped(plain(offer), LONGEST_SUGGESTION)}`;
    const fits = [...lines, line, count(shown)].join('\n').length <= CONTENT_LIMIT;
    lines.push(fits ? line : count(shown));
    if (!fits) break;
  }
  return privately(lines.join('\n'));
}

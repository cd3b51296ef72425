import type { APIEmbed, APIInteractionResponseCallbackData } from 'discord-api-types/v10';
import { InputError } from '../../core/errors.ts';
import { type Likelihood, likelihoodOf } from '../../core/likelihood.ts';
import { referenceTo } from '../../core/names/lookups.ts';
import type { Snapshot } from '../../db/snapshot.ts';
import { languageFor } from '../../messages/languages.ts';
import type { Message } from '../../messages/message.ts';
import { sayIn } from '../../messages/say.ts';
import { offersOf, reportOf } from '../../render/reports/index.ts';
import { controlsOf } from './controls.ts';
import { pagesOf } from './pages.ts';
import { pictureOf } from './picture.ts';
import type { CardTask, State } from './state.ts';
import { clipped, labelOf, plain } from './text.ts';
import { answerOf, assumedHero, parametersOf, settled } from './views.ts';

export const ONLY_FOR_THE_CALLER = 64;
const LONGEST_TITLE = 256;
const LONGEST_FOOTER = 400;

/** The title says the same in words. */
const COLOURS: Record<Likelihood | 'TABLE', number> = {
  YES: 0x2e9e5b,
  PROBABLY: 0x8db33a,
  EITHER_WAY: 0xe0a030,
  PROBABLY_NOT: 0xdd7436,
  NO: 0xd1453b,
  TABLE: 0x4a6fa5,
};

export type Card = APIInteractionResponseCallbackData;

function cardWith(embed: APIEmbed, rest: Card): Card {
  // Without `allowed_mentions`, Discord pings whoever the text mentions.
  return { embeds: [embed], allowed_mentions: { parse: [] }, ...rest };
}

/** A card for the caller's eyes only. Discord shows nothing of an HTTP error, so a mistake is one too. */
export function notice(reason: Message | InputError, lang: string): Card {
  const language = languageFor(lang);
  const say = sayIn(language);
  const isMistake = reason instanceof InputError;
  const entries = (isMistake ? offersOf(reason) : []).map((offer) => ({ text: language.translate(offer) ?? offer }));
  const summary = isMistake ? reason.inLanguage(language).message : say(reason);
  const [page] = pagesOf({ summary, sections: [{ heading: say('report.offers'), entries }] }, false, say);
  const count = entries.length - (page?.text.match(/\n- /g)?.length ?? 0);
  const footer = count > 0 ? { text: say('discord.more', { count }) } : undefined;
  return cardWith({ description: page?.text, footer }, { flags: ONLY_FOR_THE_CALLER });
}

export function cardOf(snapshot: Snapshot, task: CardTask): Card {
  try {
    return answerCard(snapshot, task);
  } catch (error) {
    if (error instanceof InputError) return notice(error, task.lang);
    throw error;
  }
}

/** The state as its operation is asked: in the user's language, and with a hero if it needs one. */
export function askedState({ facts }: Snapshot, { state, lang }: CardTask): State {
  const hero = assumedHero(facts, state);
  return { ...state, lang, ...(hero && { hero: referenceTo(facts, hero, 'HERO') }) };
}

function answerCard(snapshot: Snapshot, task: CardTask): Card {
  const { facts } = snapshot;
  const language = languageFor(task.lang);
  const say = sayIn(language);
  const asked = askedState(snapshot, task);
  const answer = answerOf(snapshot, asked);
  const report = reportOf(answer, language);
  const known = settled(facts, asked, answer);
  const picture = pictureOf(facts, answer, known, task.origin);
  const pages = pagesOf(report, picture !== undefined, say);
  // The facts may have changed since the card was made.
  const page = pages[Number(known.page)] ? Number(known.page) : 0;
  const state: State = { ...known, page };

  const assumed = assumedHero(facts, task.state);
  const kept = { ...state, page: undefined, lang: undefined, ...(assumed && { hero: undefined }) };
  const components = controlsOf({ facts, state, answer, pages, say }, kept);
  const { verdict, chance = null, understood, guide } = answer;
  // The rest of the channel has not seen the command.
  const { rules = understood?.rules, talents = understood?.talents } = parametersOf(state);
  const footer = [
    assumed && page === 0 && say('discord.assumedHero', { hero: assumed }),
    !components && say('discord.noButtons'),
    !!guide?.defender && guide.level !== null && say('label.atLevel', { level: guide.level }),
    rules === 'GAME' && say('discord.gameRules'),
    rules === 'ARTICLE' && say('discord.articleRules'),
    !!talents && say('discord.talentsGiven', { preset: String(talents), count: String(talents).split(',').length }),
    say('discord.dataset', { version: facts.version }),
  ];
  const embed = {
    title: clipped(plain(report.title), LONGEST_TITLE),
    description: pages[page]?.text,
    color: COLOURS[verdict ? likelihoodOf({ verdict, chance }) : 'TABLE'],
    footer: { text: labelOf(footer.filter(Boolean).join(' · '), LONGEST_FOOTER) },
    image: picture && page === 0 ? { url: picture } : undefined,
  };
  return cardWith(embed, { components: components ?? [] });
}

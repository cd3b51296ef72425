import type { InputError } from '../../core/errors.ts';
import type { Language } from '../../messages/language.ts';
import { message, opening, sentencesOf } from '../../messages/message.ts';
import { worded } from '../../messages/worded.ts';
import { fightContent, guideContent, patternsContent, planContent } from './advice.ts';
import { type Answer, type Content, type Reply, section } from './content.ts';
import { answersContent, matchupContent, matchupsContent, verdictContent, windowsContent } from './defence.ts';
import { damageContent, movesContent, talentsContent, topicContent } from './others.ts';

export type { Answer };

export interface Entry {
  label?: string;
  text: string;
}

export interface Section {
  heading: string;
  entries: Entry[];
  /** Whether a card keeps it off its first page. */
  isDetail?: boolean;
}

/** An answer as headed lists of plain text, for the command line and for chat. No section is empty. */
export interface Report {
  title: string;
  /** It is `null` where the rest opens with it. */
  headline: string | null;
  /** The answer. It is `null` where the first sections are the answer. */
  summary: string | null;
  sections: Section[];
}

export function reportOf(answer: Answer, language: Language): Report {
  const reply = worded(answer, language);
  const sentences = (said: Answer['summary']): string[] => sentencesOf(said).map(language.say);
  const [orders] = answer.guide ? sentences(answer.guide.tactics) : [];
  const content = contentOf(reply, orders);
  const all = [section('reading', reply.understood?.notes ?? []), ...content.sections];
  const details = content.details ?? [];
  const { title, sections } = worded({ title: content.title, sections: [...all, ...details] }, language);

  // A guide's lists say all that its summary does, as its advice on one attack does for a table of answers.
  const isAdvised = !answer.understood && answer.guide?.moves.some(({ move }) => move === answer.answers?.move);
  const isListed = isAdvised || answer.summary === answer.guide?.summary;
  const said = new Set(isListed ? [] : sentences(answer.summary));
  const unsaid = sections.map(({ heading, entries }, at) => ({
    heading,
    isDetail: at >= all.length,
    entries: entries.flatMap((each): Entry | [] => {
      if (!each) return [];
      const key = typeof each === 'string' ? each : JSON.stringify(each);
      if (said.has(key)) return [];
      said.add(key);
      return typeof each === 'string' ? { text: each } : each;
    }),
  }));
  const isRepeated = isListed || reply.headline === language.say(opening(answer.summary));
  return {
    title,
    headline: isRepeated ? null : (reply.headline ?? null),
    summary: isListed ? null : reply.summary,
    sections: unsaid.filter(({ entries }) => entries.length > 0),
  };
}

/** What to try after a mistake. */
export function offersOf({ details }: InputError): string[] {
  return [details.suggestionNames, details.suggestions, details.examples].find((each) => each?.length) ?? [];
}

function contentOf(reply: Reply, orders: string | undefined): Content {
  const { guide, matchup, matchups, answers, damage, windows, moves, fighter, build, fight, talents, topic } = reply;
  const patterns = reply.pattern ?? reply.openings;
  if (patterns) return patternsContent(patterns);
  if (reply.plan) return planContent(reply.plan);
  if (reply.story)
    return {
      title: message('report.title.story'),
      sections: [],
      details: [section('assumed', reply.story.assumptions)],
    };
  if (reply.items || reply.trophies)
    return { title: message(`report.title.${reply.items ? 'items' : 'trophies'}`), sections: [] };
  if (answers?.move) return answersContent(answers, guide);
  if (matchup) return matchupContent(matchup);
  if (guide) return guideContent(guide, orders);
  if (matchups) return matchupsContent(matchups, reply.understood?.mechanic ?? 'COUNTER');
  if (answers) return answersContent(answers);
  if (damage) return damageContent(damage);
  if (windows) return windowsContent(windows.windows);
  if (moves) return movesContent(moves);
  if (fighter) return { title: fighter.name, sections: [section('assumed', build?.assumptions ?? [])] };
  if (fight) return fightContent(fight);
  if (talents) return talentsContent(talents);
  return topic ? topicContent(topic) : verdictContent(reply);
}

import type { Answered } from '../../ask/answer.ts';
import type { InputError } from '../../core/errors.ts';
import type { Language } from '../../messages/language.ts';
import { message, opening, sentencesOf } from '../../messages/message.ts';
import { worded } from '../../messages/worded.ts';
import { type Content, type Reply, section } from './content.ts';
import { answersContent, matchupContent, matchupsContent, verdictContent, windowsContent } from './defence.ts';
import { damageContent, fightContent, guideContent, movesContent, talentsContent, topicContent } from './others.ts';

export interface Section {
  heading: string;
  entries: string[];
}

/** An answer as headed lists of plain text, for the command line and for chat. No section is empty. */
export interface Report {
  title: string;
  /** It is `null` where the summary opens with it. */
  headline: string | null;
  summary: string;
  sections: Section[];
}

export function reportOf(answered: Answered, language: Language): Report {
  const reply = worded(answered, language);
  const content = contentOf(reply);
  const all = [section('reading', reply.understood?.notes ?? []), ...content.sections];
  const { title, sections } = worded({ title: content.title, sections: all }, language);
  const inSummary = new Set(sentencesOf(answered.summary).map(language.say));
  const unsaid = sections.map(({ heading, entries }) => ({
    heading,
    entries: [...new Set(entries)].flatMap((entry) => (entry && !inSummary.has(entry) ? entry : [])),
  }));
  return {
    title,
    headline: reply.headline === language.say(opening(answered.summary)) ? null : reply.headline,
    summary: reply.summary,
    sections: unsaid.filter(({ entries }) => entries.length > 0),
  };
}

/** What to try after a mistake. */
export function offersOf({ details }: InputError): string[] {
  return [details.suggestionNames, details.suggestions, details.examples].find((each) => each?.length) ?? [];
}

function contentOf(reply: Reply): Content {
  const { guide, matchup, matchups, answers, damage, windows, moves, fighter, build, fight, talents, topic } = reply;
  const patterns = reply.pattern ?? reply.openings;
  if (patterns) return { title: patterns.enemy.name, sections: [section('assumed', patterns.assumptions)] };
  if (reply.plan) return { title: reply.plan.hero.name, sections: [section('assumed', reply.plan.assumptions)] };
  if (reply.story)
    return { title: message('report.title.story'), sections: [section('assumed', reply.story.assumptions)] };
  if (reply.items || reply.trophies)
    return { title: message(`report.title.${reply.items ? 'items' : 'trophies'}`), sections: [] };
  if (answers?.move) return answersContent(answers);
  if (matchup) return matchupContent(matchup);
  if (guide) return guideContent(guide);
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

import type { Answered } from './answer.ts';
import { type Content, type Section, section } from './reports/content.ts';
import { answersContent, matchupContent, matchupsContent, verdictContent, windowsContent } from './reports/defence.ts';
import {
  damageContent,
  fightContent,
  guideContent,
  movesContent,
  talentsContent,
  topicContent,
} from './reports/others.ts';

export type { Section };

/** An answer as headed lists of plain text, for the command line and for chat. No section is empty. */
export interface Report extends Content {
  summary: string;
}

export function reportOf(reply: Answered): Report {
  const { title, sections } = contentOf(reply);
  const all = [section('How I read it', reply.understood?.notes ?? []), ...sections];
  return { title, summary: reply.summary, sections: all.filter(({ entries }) => entries.length > 0) };
}

function contentOf(reply: Answered): Content {
  const { guide, matchup, matchups, answers, damage, windows, moves, fighter, build, fight, talents, topic } = reply;
  if (matchup) return matchupContent(matchup);
  if (guide) return guideContent(guide);
  if (matchups) return matchupsContent(matchups, reply.understood?.mechanic ?? 'COUNTER');
  if (answers) return answersContent(answers);
  if (damage) return damageContent(damage);
  if (windows) return windowsContent(windows.windows);
  if (moves) return movesContent(moves);
  if (fighter) return { title: fighter.name, sections: [section('Assumed', build?.assumptions ?? [])] };
  if (fight) return fightContent(fight);
  if (talents) return talentsContent(talents);
  return topic ? topicContent(topic) : verdictContent(reply);
}

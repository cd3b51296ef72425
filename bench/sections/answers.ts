import { pathToFileURL } from 'node:url';
import { bundled } from '../harness/bundled.ts';
import { COMPARISON_COLUMNS, comparison, type Table } from '../harness/report.ts';
import { calling, race, shuffled } from '../harness/rounds.ts';
import type { Setup } from '../harness/setup.ts';
import { cycle, enemiesOf, heroesOf } from '../workloads/questions.ts';

const WORDINGS = [
  (hero: string, enemy: string): string => `can ${hero} counter ${enemy}'s move 1?`,
  (hero: string, enemy: string): string => `hey im playing ${hero}, how do i beat ${enemy} lol`,
  (_hero: string, enemy: string): string => `how much hp does ${enemy} have in ng+`,
  (hero: string, enemy: string): string => `how many hits does ${hero} need to kill ${enemy}`,
  (hero: string, enemy: string): string => `can ${hero} conter ${enemy}`,
];

export async function answersSection(setup: Setup): Promise<Table> {
  const file = await bundled(setup, 'bench/workloads/work.ts');
  const work: typeof import('../workloads/work.ts') = await import(pathToFileURL(file).href);
  const { facts } = setup.snapshot;
  const pairs = shuffled(heroesOf(facts).flatMap((hero) => enemiesOf(facts).map((enemy) => ({ hero, enemy }))));
  const [count, next, nextWording] = [Math.min(pairs.length, setup.requests), cycle(pairs), cycle(WORDINGS)];
  const nextQuestion = (): string => {
    const { hero, enemy } = next();
    return nextWording()(hero.name, enemy.name);
  };
  const chatty = (length: number) => (): string => {
    const question = nextQuestion();
    const chatter = 'ok so thanks lol ';
    return chatter.repeat(Math.max(0, Math.floor((length - question.length) / chatter.length))) + question;
  };
  const read = (question: string): unknown => work.readQuestion(facts, question, {}, (reading) => reading);

  const times = await race(setup, {
    matchup: calling(count, next, ({ hero, enemy }) => work.matchup(facts, { defender: hero.id, attacker: enemy.id })),
    fight: calling(count, next, ({ hero, enemy }) => work.fight(facts, { hero: hero.id, enemy: enemy.id })),
    guide: calling(count, next, ({ hero, enemy }) => work.guide(facts, { defender: hero.id, attacker: enemy.id })),
    map: calling(count, next, ({ enemy }) => work.patterns(facts, { enemy: enemy.id })),
    talents: calling(heroesOf(facts).length, cycle(heroesOf(facts)), ({ id }) => work.nextTalents(facts, { hero: id })),
    question: calling(count, nextQuestion, read),
    short: calling(count, chatty(work.MAX_QUESTION_LENGTH / 3), read),
    long: calling(count, chatty(work.MAX_QUESTION_LENGTH), read),
  });
  const beside = 'a matchup';
  return {
    title: 'Whole answers: CPU time for each, in µs',
    columns: ['Work', 'Beside', 'It', 'The other', ...COMPARISON_COLUMNS],
    rows: [
      // A fight of one health bar cost 1.5 matchups, and a whole one may cost twice that.
      comparison(['A whole fight', beside], times.fight, times.matchup, { atMost: 3 }),
      comparison(["A hero's guide", beside], times.guide, times.matchup),
      comparison(["An enemy's patterns, with the whole map", "a hero's guide"], times.map, times.guide, { atMost: 1 }),
      comparison(['The next talent, against all bosses', beside], times.talents, times.matchup),
      comparison(['Reading a question', beside], times.question, times.matchup, { atMost: 1 }),
      comparison(['Reading the longest question', 'one a third as long'], times.long, times.short, { atMost: 3.5 }),
    ],
  };
}

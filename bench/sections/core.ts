import { pathToFileURL } from 'node:url';
import { calculate, Field, Generations, Move, Pokemon } from '@smogon/calc';
import { packagePath } from '../../db/package-root.ts';
import { COMPARISON_COLUMNS, comparison, type Table } from '../harness/report.ts';
import { calling, race, shuffled } from '../harness/rounds.ts';
import type { Setup } from '../harness/setup.ts';
import { cycle, questions } from '../workloads/questions.ts';

type Core = typeof import('../../core/index.ts');

/** Attacks between random species, with every object built beforehand. */
function battles(): () => Parameters<typeof calculate> {
  const generation = Generations.get(9);
  const field = new Field();
  const species = shuffled([...generation.species]).slice(0, 61);
  const attacks = shuffled([...generation.moves].filter(({ basePower }) => basePower > 0)).slice(0, 200);
  const nextPokemon = cycle(species.map(({ name }) => new Pokemon(generation, name)));
  const nextMove = cycle(attacks.map(({ name }) => new Move(generation, name)));
  return () => [generation, nextPokemon(), nextPokemon(), nextMove(), field];
}

export async function coreSection(setup: Setup): Promise<Table> {
  const core: Core = await import(pathToFileURL(packagePath('dist/core.js')).href);
  // As a server or a browser gets them.
  const facts = JSON.parse(JSON.stringify(setup.snapshot.facts));
  const next = questions(facts);
  const { smogon, judge, verdict } = await race(setup, {
    smogon: calling(setup.requests, battles(), (battle) => calculate(...battle).damage),
    judge: calling(setup.requests * 10, next, (question) => core.judge(facts, question).verdict),
    verdict: calling(setup.requests * 2, next, (question) => core.verdict(facts, question).summary),
  });
  const beside = '`calculate` of @smogon/calc';
  return {
    title: 'The core: CPU time for each call, in µs',
    columns: ['Work', 'Beside', 'Baseline', 'Riposte', ...COMPARISON_COLUMNS],
    rows: [
      comparison(['`judge`: a verdict without sentences', beside], smogon, judge, { atLeast: 10 }),
      comparison(['`verdict`: with them', beside], smogon, verdict),
    ],
  };
}

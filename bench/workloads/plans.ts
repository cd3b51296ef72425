import { MAX_LEVEL } from '../../core/builds/attributes.ts';
import type { Facts } from '../../core/facts.ts';
import { fighterOf } from '../../core/lookup.ts';
import type { PlanQuery } from '../../core/plans/types.ts';
import { fightsOf } from '../../core/story/arrival.ts';

/** Every boss of the first journey, with each hero who can be there. */
export function usualPlans(facts: Facts): PlanQuery[] {
  return fightsOf(facts).flatMap(({ enemy, encounter, heroes }) =>
    heroes.map((hero) => ({ hero: fighterOf(facts, hero).slug, against: fighterOf(facts, enemy).slug, encounter })),
  );
}

export function hardestPlans(facts: Facts): PlanQuery[] {
  return usualPlans(facts).map((query) => ({ ...query, level: MAX_LEVEL, owned: 'all' }));
}

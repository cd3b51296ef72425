// The element as a static site holds it. It works the matchup out from the snapshot beside this script.
import { InputError } from '../../core/errors.ts';
import type { Facts } from '../../core/facts.ts';
import { fighterOf, isEnemy } from '../../core/lookup.ts';
import { matchup } from '../../core/names/index.ts';
import type { RulesetName } from '../../core/ruleset.ts';
import { PATHS } from '../site/paths.ts';
import { defineMatchupElement, scriptFolder, TIMEOUT_MS } from './define.ts';

const base = scriptFolder();
let loading: Promise<Facts> | undefined;

/** Fetched once for all the tables of a page, and again only after a failure. */
function loadFacts(): Promise<Facts> {
  loading ??= fetch(base + PATHS.snapshot, { signal: AbortSignal.timeout(TIMEOUT_MS) })
    .then((response) => (response.ok ? response.json() : Promise.reject(new Error(response.statusText))))
    .catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
  return loading;
}

defineMatchupElement({
  base,
  async answer({ defender, attacker, talents, rules }) {
    const facts = await loadFacts();
    const table = matchup(facts, {
      defender,
      attacker,
      talents,
      lang: CATALOGUE,
      rules: rules?.toUpperCase() as RulesetName,
    });
    const [hero, enemy] = [fighterOf(facts, table.defender.id), fighterOf(facts, table.attacker.id)];
    const hasPage = hero.playable && isEnemy(enemy) && enemy.moves.length > 0;
    return { matchup: table, page: base + (hasPage ? PATHS.matchup(hero.slug, enemy.slug) : PATHS.home) };
  },
  isRefusal: (error) => error instanceof InputError,
});

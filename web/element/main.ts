// The element as a server serves it. The API is wherever this script came from.
import { createClient, RiposteError } from '../../client/index.ts';
import { LANG } from '../common/sections.ts';
import { defineMatchupElement, scriptFolder, TIMEOUT_MS } from './define.ts';

const base = scriptFolder();
const client = createClient({ baseUrl: base });

defineMatchupElement({
  base,
  async answer(asked) {
    const inExplorer = (view: Record<string, string>): string =>
      `${base}?${new URLSearchParams({ ...view, ...asked })}`;
    return {
      matchup: await client.matchup({ ...asked, lang: LANG }, { signal: AbortSignal.timeout(TIMEOUT_MS) }),
      page: inExplorer({ view: 'matchup' }),
      addressOf: (mechanic, move, part) =>
        inExplorer({ view: 'verdict', mechanic, move: `${move}`, ...(part !== undefined && { part: `${part}` }) }),
    };
  },
  isRefusal: (error) => error instanceof RiposteError,
});

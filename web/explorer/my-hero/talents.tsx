import type { VNode } from 'preact';
import type { Fighter, Talent } from '../../../client/index.ts';
import type { Fighter as CoreFighter } from '../../../core/facts.ts';
import { type OwnedTalents, ownedTalents } from '../../../core/talents.ts';
import { useSay } from '../../common/language.tsx';
import { TalentTree } from '../../common/talent-tree.tsx';
import { EVERY_ROW } from '../api/call.ts';
import { useData } from '../api/use-reply.ts';
import { usePageContext } from '../context.ts';
import { useMyHero } from './changes.ts';
import { entriesIn, entriesText } from './entries.ts';

const PRESETS = ['starting', 'all', 'none'] as const;

export function presetIn(text: string): (typeof PRESETS)[number] | undefined {
  return PRESETS.find((preset) => preset === text.toLowerCase());
}

/** By the server's own rule, which reads nothing of a fighter but the talents. */
function ownedUnder(text: string, talents: Talent[]): OwnedTalents {
  const listed = entriesIn(text, talents).map(({ item, count = 1 }) => ({ id: item.id, level: Math.max(count, 1) }));
  return ownedTalents({ talents } as unknown as CoreFighter, presetIn(text) ?? listed);
}

/** The list that owns `owned` with one talent at a new level. Giving one up gives up those that need it. */
function listWith(talents: Talent[], owned: OwnedTalents, changed: Talent, level: number): string {
  const isLost = (talent: Talent | undefined): boolean =>
    talent !== undefined && (talent === changed ? level === 0 : isLost(talents.find(({ id }) => id === talent.parent)));
  const entries = talents
    .map((item) => ({ item, count: item === changed ? level : (owned.get(item.id) ?? 0) }))
    .filter(({ item, count }) => count > (item.startsUnlocked ? 1 : 0) && !isLost(item));
  return entriesText(entries.map(({ item, count }) => ({ item, count: count > 1 ? count : undefined }))) || 'starting';
}

export function TalentPicker({ hero }: { hero?: Fighter }): VNode | null {
  const say = useSay();
  const { settings, isOfAll } = usePageContext();
  const { edit } = useMyHero();
  const loaded = useData(hero ? { operation: 'talents', input: { hero: hero.id, limit: EVERY_ROW } } : null);
  const talents = loaded?.results.filter((talent) => talent.hero === hero?.id) ?? [];
  const text = settings.talents ?? '';
  const owned = ownedUnder(text, talents);
  const setLevel = (talent: Talent, level: number): void => edit({ talents: listWith(talents, owned, talent, level) });
  if (!hero && !isOfAll) return null;

  const control = (talent: Talent, level: number): VNode => (
    <>
      <label class="toggle name">
        <input
          type="checkbox"
          checked={level > 0}
          disabled={level > 0 && talent.startsUnlocked}
          onChange={({ currentTarget }) => setLevel(talent, currentTarget.checked ? 1 : 0)}
        />
        {talent.name}
      </label>
      {level > 0 && (talent.maxLevel ?? 1) > 1 && (
        <select
          aria-label={say('myHero.levelOf', { talent: talent.name })}
          value={level}
          onChange={({ currentTarget }) => setLevel(talent, Number(currentTarget.value))}
        >
          {Array.from({ length: talent.maxLevel ?? 1 }, (_, at) => (
            <option key={at} value={at + 1}>
              {say('label.atLevel', { level: at + 1 })}
            </option>
          ))}
        </select>
      )}
    </>
  );

  return (
    <section class="stack">
      <h3>{say('myHero.talentCount', { owned: owned.size, count: talents.length })}</h3>
      <div class="row">
        {(['', ...PRESETS] as const).map((preset) => (
          <button
            key={preset}
            type="button"
            aria-pressed={preset === text.toLowerCase()}
            onClick={() => edit({ talents: preset })}
          >
            {say(`myHero.talents.${preset || 'usual'}`)}
          </button>
        ))}
      </div>
      <TalentTree talents={talents} owned={owned} control={control} />
    </section>
  );
}

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ATTRIBUTES } from '../../../core/facts/builds.ts';
import { counted } from '../../../core/wording.ts';
import { labelOf, RULES_LABELS } from '../../common/labels.ts';
import { Monogram } from '../../common/roster.tsx';
import { type Params, pick } from '../place.ts';
import { findFighter, useRoster } from '../roster.ts';
import { TALENT_PRESETS, useMyHero } from './context.ts';
import { save, saved } from './saved.ts';
import { GAME_SETTINGS } from './settings.ts';
import { HeroSheet } from './sheet.tsx';

function settingsText(settings: Params): string {
  const { talents = '', trophies, statuses, journey, rules } = settings;
  const worn = trophies?.split(',').length;
  const parts = [
    TALENT_PRESETS.get(talents.toLowerCase()) ?? (talents && 'Chosen talents'),
    (talents || journey) && `Journey ${journey ?? 1}`,
    rules?.toUpperCase() === 'GAME' && RULES_LABELS.GAME,
    ...ATTRIBUTES.map((attribute) => settings[attribute] && `${labelOf(attribute)} ${settings[attribute]}`),
    worn && `${worn} ${worn === 1 ? 'trophy' : 'trophies'}`,
    statuses && counted(statuses.split(',').length, 'effect'),
    ...['casual', 'abnormal'].map((name) => settings[name] === 'true' && labelOf(name)),
  ];
  return parts.filter(Boolean).join(' · ');
}

/** Always in view: whom the answers are for. */
export function HeroBar(): VNode {
  const { hero, settings, isMine, isOfAll, restore } = useMyHero();
  const roster = useRoster();
  const [isOpen, setOpen] = useState(false);
  const own = findFighter(roster, saved.use()?.hero)?.name;
  const name = findFighter(roster, hero)?.name;
  const isReady = roster.length > 0;
  const title = name ?? (isOfAll ? 'Every hero' : 'Pick your hero');
  const details = settingsText(name || isOfAll ? settings : pick(settings, ...GAME_SETTINGS));

  return (
    <>
      <aside class="hero-bar" aria-label="My hero">
        <button type="button" aria-haspopup="dialog" disabled={!isReady} onClick={() => setOpen(true)}>
          <Monogram name={name ?? '+'} />
          <b>{isReady ? title : 'My hero'}</b>
          <span class="settings">{isReady && (details || 'for advice that fits you')}</span>
          <span class="edit">{name ? 'Change' : 'Pick'}</span>
        </button>
        {isOpen && <HeroSheet onClose={() => setOpen(false)} />}
      </aside>
      {isReady && !isMine && (
        <aside class="visiting" aria-label="Whose hero this is">
          <span>{hero ? 'Not your saved hero.' : `Your hero is ${own}.`}</span>
          <button type="button" class="quiet" onClick={restore}>
            Use my {own}
          </button>
          {hero && (
            <button type="button" class="quiet" onClick={() => save({ hero, settings })}>
              Save as mine
            </button>
          )}
        </aside>
      )}
    </>
  );
}

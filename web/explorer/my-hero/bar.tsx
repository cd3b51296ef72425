import type { VNode } from 'preact';
import { ATTRIBUTES } from '../../../core/facts/builds.ts';
import { type Message, message } from '../../../messages/message.ts';
import { useSay } from '../../common/language.tsx';
import { Monogram } from '../../common/roster.tsx';
import { ownSetup, usePageContext } from '../context.ts';
import { readValue } from '../form/field.ts';
import { PARAMETERS } from '../form/parameters.ts';
import { type Params, usePlace } from '../place.ts';
import { findFighter, useRoster } from '../roster.ts';
import type { Text } from '../text.ts';
import { isFresh, useMyHero } from './changes.ts';
import { saved } from './saved.ts';
import { HeroSheet } from './sheet.tsx';
import { presetIn } from './talents.tsx';

function settingsSaid(settings: Params): Text[] {
  const { level, usualLevel, talents, trophies, statuses, journey, rules } = settings;
  const ruleset = PARAMETERS.rules?.options?.find(({ value }) => value === rules?.toUpperCase());
  const ticks = [PARAMETERS.casual, PARAMETERS.abnormal].filter(
    (field, at) => field && readValue(field, [settings.casual, settings.abnormal][at] ?? '') === true,
  );
  const scores = ATTRIBUTES.map((name): Message | undefined => {
    const score = settings[name];
    return score ? message('myHero.score', { attribute: message(`label.attribute.${name}`), score }) : undefined;
  });
  const parts = [
    level && message('label.atLevel', { level }),
    usualLevel && message('myHero.usualLevel', { level: usualLevel }),
    talents && message(`myHero.talents.${presetIn(talents) ?? 'chosen'}`),
    journey && message('myHero.onJourney', { journey }),
    ruleset?.label,
    ...scores,
    trophies && message('myHero.trophyCount', { count: trophies.split(',').length }),
    statuses && message('myHero.statusCount', { count: statuses.split(',').length }),
    ...ticks.map((field) => field?.label),
  ];
  return parts.flatMap((part) => part || []);
}

/** Always in view: whom the answers are for. */
export function HeroBar(): VNode {
  const say = useSay();
  const { hero, params, isOfAll } = usePageContext();
  const { isSheetOpen, openSheet } = usePlace();
  const roster = useRoster();
  const name = findFighter(roster, hero)?.name;
  const isReady = roster.length > 0;
  const title = name ?? say(isOfAll ? 'choice.everyHero' : 'myHero.pickYours');
  const details = settingsSaid(params).map((value) => say('common.value', { value }));

  return (
    <>
      <aside class="hero-bar" aria-label={say('myHero.title')}>
        <button type="button" aria-haspopup="dialog" disabled={!isReady} onClick={openSheet}>
          <Monogram name={name ?? '+'} />
          <b>{isReady ? title : say('myHero.title')}</b>
          <span class="settings">{isReady && (details.join(' · ') || say('myHero.invitation', { name }))}</span>
          <span class="edit">{say(name ? 'myHero.change' : 'myHero.pick')}</span>
        </button>
        {isSheetOpen && <HeroSheet />}
      </aside>
      {isReady && <Visiting />}
      {!isSheetOpen && <UndoNotice />}
    </>
  );
}

function Visiting(): VNode | null {
  const say = useSay();
  const { hero, show } = usePageContext();
  const { isMine, adopt } = useMyHero();
  const own = findFighter(useRoster(), saved.use().hero)?.name;
  if (isMine) return null;
  return (
    <aside class="visiting" aria-label={say('myHero.whose')}>
      <span>{say('myHero.notYours')}</span>
      <button type="button" class="quiet" onClick={() => show(ownSetup())}>
        {say('myHero.useMine', { own })}
      </button>
      {hero && (
        <button type="button" class="quiet" onClick={adopt}>
          {say('myHero.adopt')}
        </button>
      )}
    </aside>
  );
}

/** For a change that was made outside the sheet, which has a button of its own. */
function UndoNotice(): VNode {
  const say = useSay();
  const { undo } = useMyHero();
  return (
    <div role="status">
      {isFresh.use() && (
        <p class="notice">
          <span>{say('myHero.changed')}</span>
          <button type="button" onClick={undo}>
            {say('myHero.undo')}
          </button>
          <button type="button" onClick={() => isFresh.set(false)}>
            {say('myHero.keep')}
          </button>
        </p>
      )}
    </div>
  );
}

import { isSaved, type Setup, saved, savedSettings, savedSetup } from './my-hero/saved.ts';
import { SETTINGS } from './my-hero/settings.ts';
import { cleared, type Params } from './place.ts';
import { VIEWS } from './views/index.ts';
import type { View } from './views/view.ts';

/** Whom the last pages were about, which the next one keeps. A saved hero comes before this one. */
export const recent: { setup?: Setup; enemy?: string } = {};

/** These belong to an example's own hero and enemy. */
const OF_EXAMPLE = ['q', 'fraction'];

export function ownSetup(): Setup {
  return saved.get()?.hero || !recent.setup ? savedSetup() : recent.setup;
}

/** Fills in a URL that names no view, no question or no hero. What it does name is never changed by what is saved. */
export function completed(asked: Params, wasMine: boolean): Params {
  const isBare = Object.keys(asked).every((name) => name === 'view');
  if (!asked.view && (isBare || asked.q)) return asked;
  const name = asked.view && Object.hasOwn(VIEWS, asked.view) ? asked.view : 'verdict';
  const view = VIEWS[name] as View;
  const params: Params = isBare ? { view: name, ...openingOf(view) } : { ...asked, view: name };
  const { heroIn = [] } = view;
  const named = heroIn.map((holder) => params[holder]);
  if (!heroIn[0]) return params;

  // An earlier page of the player's own follows what they have saved since.
  const mine = wasMine ? named.find(isSaved) : undefined;
  if (mine) return { ...params, ...cleared(SETTINGS), ...savedSettings(mine) };

  const { hero, settings } = ownSetup();
  const isOpen = !view.coversEveryHero && heroIn.length === 1 && !named[0] && !SETTINGS.some((each) => params[each]);
  if (!isBare && !isOpen) return params;
  const seated = hero && hero !== named[0] && { [heroIn[0]]: hero, ...(isBare && cleared(OF_EXAMPLE)) };
  return { ...params, ...seated, ...settings };
}

function openingOf({ opening = {} }: View): Params {
  const { enemy } = recent;
  const holder = ['attacker', 'fighter'].find((name) => opening[name]);
  if (!enemy || !holder) return opening;
  return { ...opening, [holder]: enemy, ...cleared([...OF_EXAMPLE, 'move']) };
}

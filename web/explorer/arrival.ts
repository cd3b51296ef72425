import { ownSetup, recent } from './context.ts';
import { withFollowers } from './form/field.ts';
import { PARAMETERS } from './form/parameters.ts';
import { saved, savedSetup } from './my-hero/saved.ts';
import { SETTINGS } from './my-hero/settings.ts';
import { cleared, type Params } from './place.ts';
import { isViewName, type View, viewOf } from './views/catalogue.ts';

/** These belong to an example's own hero and enemy. */
const OF_EXAMPLE = ['q', 'fraction'];

/** Fills in a URL that names no view, no question or no hero. What it does name is never changed by what is saved. */
export function completed(asked: Params, wasMine: boolean): Params {
  const isBare = Object.keys(asked).every((name) => name === 'view' || name === 'lang');
  if (!asked.view && isBare) return asked;
  const name = isViewName(asked.view) || (!asked.view && asked.q) ? asked.view : 'verdict';
  const view = viewOf({ ...asked, view: name });
  const params: Params = { ...asked, view: name, ...(isBare && openingOf(view)) };
  const { heroIn = [] } = view;
  const named = heroIn.map((holder) => params[holder]);
  if (!heroIn[0]) return params;

  // An earlier page of the player's own follows what they have saved since.
  const mine = wasMine && named.find((hero) => Object.hasOwn(saved.get().heroes, hero ?? ''));
  if (mine) {
    return { ...params, ...withFollowers(PARAMETERS, params, { ...cleared(SETTINGS), ...savedSetup(mine).settings }) };
  }

  const { hero = view.opening?.[heroIn[0]], settings } = recent.setup ?? ownSetup();
  const isOpen = !view.coversEveryHero && !named.some(Boolean) && !SETTINGS.some((each) => params[each]);
  if (!isBare && !(isOpen && heroIn.length === 1)) return params;
  const seated = hero && hero !== named[0] && { [heroIn[0]]: hero, ...(isBare && cleared(OF_EXAMPLE)) };
  return { ...params, ...seated, ...settings };
}

function openingOf({ opening = {} }: View): Params {
  const { enemy } = recent;
  const holder = ['attacker', 'fighter'].find((name) => opening[name]);
  if (!enemy || !holder) return opening;
  return { ...opening, [holder]: enemy, ...cleared([...OF_EXAMPLE, 'move']) };
}

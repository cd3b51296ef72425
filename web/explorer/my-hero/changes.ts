import { usePageContext } from '../context.ts';
import type { Params } from '../place.ts';
import { shared } from '../shared.ts';
import {
  adopted,
  commit,
  edited,
  isEmpty,
  NOTHING_SAVED,
  revert,
  type Saved,
  type Setup,
  saved,
  savedSetup,
} from './saved.ts';

/** The player's own changes to the hero. Nothing else alters what is saved, and `undo` takes back each of them. */
export interface MyHero {
  /** False for someone else's link, and for a page on which another hero was picked. */
  isMine: boolean;
  /** Changes some settings, and `''` clears one. They are saved only if the page shows the player's own hero. */
  edit(changes: Params): void;
  choose(hero: string): void;
  /** Saves the page's hero as the player's own. */
  adopt(): void;
  forget(): void;
  undo(): void;
}

/** Whether the last change is recent enough for the page to offer its undoing. */
export const isFresh = shared(false);

export function useMyHero(): MyHero {
  const { hero, settings, isAsSaved, settingsFor, show } = usePageContext();
  const own = saved.use();
  const isMine = isAsSaved && (hero ?? own.hero) === (own.hero ?? hero);

  function apply(next: Saved, setup: Setup): void {
    commit(next, { hero, settings });
    isFresh.set(true);
    show(setup);
  }

  return {
    isMine,
    edit: (changes) =>
      apply(isMine ? edited(own, hero, changes) : own, { hero, settings: { ...settings, ...changes } }),
    choose(next) {
      if (isMine || (isEmpty(own) && next !== hero)) apply(edited(own, next, {}), savedSetup(next));
      else apply(own, { hero: next, settings: settingsFor(next) });
    },
    adopt: () => hero && apply(adopted(own, hero, settings), { hero, settings }),
    forget: () => apply(NOTHING_SAVED, { hero, settings: isMine ? {} : settings }),
    undo() {
      const before = revert();
      isFresh.set(false);
      if (before) show(before);
    },
  };
}

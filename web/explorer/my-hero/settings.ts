import { ATTRIBUTES } from '../../../core/facts/builds.ts';

/** What holds for the whole game, for the party, and for one hero. Each is a parameter of the API and of the URL. */
export const GAME_SETTINGS = ['journey', 'rules', 'casual'];
export const SHARED_SETTINGS = ['level', 'trophies', ...GAME_SETTINGS];
export const SETTINGS = ['talents', ...ATTRIBUTES, 'statuses', 'abnormal', ...SHARED_SETTINGS];

/** Any of these settles the hero's level. */
export const LEVEL_SETTINGS = ['level', ...ATTRIBUTES];

/** What goes from page to page, and into every request that takes it. */
export const CARRIED = [...SETTINGS, 'lang'];

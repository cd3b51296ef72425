import { ATTRIBUTES } from '../../../core/facts/builds.ts';

/** What holds for the whole game, for the party, and for one hero. Each is a parameter of the API and of the URL. */
export const GAME_SETTINGS = ['journey', 'rules', 'casual'];
export const PARTY_SETTINGS = ['trophies'];
export const HERO_SETTINGS = ['talents', ...ATTRIBUTES, 'statuses', 'abnormal'];
export const SETTINGS = [...HERO_SETTINGS, ...PARTY_SETTINGS, ...GAME_SETTINGS];
/** Those that make up what the API calls a build. */
export const BUILD_SETTINGS = [...HERO_SETTINGS, ...PARTY_SETTINGS, 'casual'];

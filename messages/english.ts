import * as sections from './compiled/en.ts';
import { catalogue } from './language.ts';

const { locale, ...all } = sections;

/** The whole English catalogue, for the server. What runs in a browser loads only the sections that it says. */
export const english = catalogue(locale, Object.values(all));

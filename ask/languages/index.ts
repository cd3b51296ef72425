import { de } from './de.ts';
import { en } from './en/index.ts';
import { ja } from './ja.ts';
import type { Language } from './language.ts';
import { zh } from './zh.ts';

/** Every language falls back on English, since players everywhere write "hp" and "NG+". A tie goes to the earlier. */
export const LANGUAGES: readonly [Language, ...Language[]] = [en, de, zh, ja];

// Each language has a bundle of its own, so that a page loads no other.
import { wantedLanguage } from './language.ts';

await import(new URL(`explorer-${wantedLanguage()}.js`, import.meta.url).href);

// `riposte/core/languages`: every language's sentences. Give one to a rule as its third argument.

export type { Language } from '../../messages/language.ts';
export { languageFor } from '../../messages/languages.ts';

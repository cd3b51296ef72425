export * from '../../core/names/lookups.ts';
export { checkLang, langParameter, languagesOf } from './languages.ts';

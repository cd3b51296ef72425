export { nameKey, nameWords } from './names/key.ts';

export { namedFighters, namedMoves, namedTalents, namedTraps, rankerFor } from '../../core/names/search.ts';

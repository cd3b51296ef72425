export { fightersNamed, findFighter, isOnSide, referenceTo, type Side } from './fighters.ts';
export { checkLang, langParameter, languagesOf } from './languages.ts';
export { findMove, moveNumberIn, movesNamed, unknownMove } from './moves.ts';
export { type Match, searchFighters, searchMoves } from './search.ts';
export { readTalents } from './talents.ts';
export { findTrap } from './traps.ts';

export { fightersNamed, isOnSide, referenceTo, type Side } from './directory.ts';
export { findFighter } from './fighters.ts';
export { nameKey, nameWords } from './key.ts';
export { checkNameLength, MAX_NAME_LENGTH } from './limit.ts';
export { findMove, moveNumberIn, movesNamed, unknownMove } from './moves.ts';
export {
  exactlyNamed,
  type Match,
  type Named,
  named,
  namedFighters,
  namedMoves,
  namedTalents,
  namedTraps,
  rankerFor,
  searchFighters,
  searchMoves,
} from './search.ts';
export { readTalents, TALENT_PRESETS } from './talents.ts';
export { findTrap } from './traps.ts';

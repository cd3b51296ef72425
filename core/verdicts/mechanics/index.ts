import type { Mechanic } from '../../mechanics.ts';
import type { MechanicRules } from '../mechanic.ts';
import { beatBack } from './beat-back.ts';
import { block } from './block.ts';
import { counter } from './counter.ts';
import { dodge } from './dodge.ts';
import { parry } from './parry.ts';
import { reflect } from './reflect.ts';

export const MECHANIC_RULES: Record<Mechanic, MechanicRules> = {
  COUNTER: counter,
  PARRY: parry,
  REFLECT: reflect,
  BLOCK: block,
  BEAT_BACK: beatBack,
  DODGE: dodge,
};

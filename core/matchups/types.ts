import { mechanicColumn } from '../mechanics.ts';

export type { ByMechanic } from '../mechanics.ts';
export type * from '../replies.ts';
export const MECHANIC_FIELDS = mechanicColumn('field');

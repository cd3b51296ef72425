import { type Mechanic, mechanicColumn } from './mechanics.ts';

/** As the tables, the pictures and the explorer head them. */
export const MECHANIC_LABELS: Record<Mechanic, string> = mechanicColumn('label');

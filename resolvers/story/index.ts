import type { Operation } from '../operation.ts';
import { items } from './items.ts';
import { statuses } from './statuses.ts';
import { story } from './story.ts';

export { items, statuses, story };

export const storyOperations: Operation[] = [story, items, statuses];

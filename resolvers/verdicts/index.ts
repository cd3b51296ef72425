import type { Operation } from '../operation.ts';
import { verdicts } from './batch.ts';
import { verdictOperationFor } from './verdict.ts';
import { windows } from './windows.ts';

export { mechanicSlug, type VerdictInput } from './verdict.ts';
export { verdictOperationFor, verdicts, windows };

export const verdictOperations: Operation[] = [...Object.values(verdictOperationFor), verdicts, windows];

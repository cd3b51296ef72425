export type { Settings } from './api/settings.ts';
export { createServer } from './cli/server.ts';

export type { Settings } from './api/settings.ts';
export { createServer } from './server/create-server.ts';

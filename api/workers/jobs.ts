import type { Snapshot } from '../../db/snapshot.ts';
import type { checkSheet, template } from '../corrections/tasks.ts';
import type { CardTask } from '../discord/state.ts';
import type { QueriesTask } from '../graphql/answer.ts';
import { drawPicture } from '../rest/draw-picture.ts';
import type { RouteTask } from '../rest/route-content.ts';

/** What the worker can do. A task and its result must survive `structuredClone`. Large modules load when needed. */
export const JOBS = {
  route: async (snapshot: Snapshot, task: RouteTask) =>
    (await import('../rest/route-content.ts')).contentOf(snapshot, task),
  picture: drawPicture,
  openapi: async (snapshot: Snapshot, { serverUrl }: { serverUrl: string }) => {
    const { jsonContent } = await import('../rest/route-content.ts');
    return jsonContent((await import('../openapi/document.ts')).openApiDocument(snapshot, serverUrl));
  },
  graphql: async (snapshot: Snapshot, task: QueriesTask) =>
    (await import('../graphql/answer.ts')).answerInFull(snapshot, task),
  discord: async (snapshot: Snapshot, task: CardTask): Promise<object> =>
    (await import('../discord/card.ts')).cardOf(snapshot, task),
  template: async (snapshot: Snapshot, task: Parameters<typeof template>[1]) =>
    (await import('../corrections/tasks.ts')).template(snapshot, task),
  checkSheet: async (snapshot: Snapshot, task: Parameters<typeof checkSheet>[1]) =>
    (await import('../corrections/tasks.ts')).checkSheet(snapshot, task),
};

export type Job = keyof typeof JOBS;
export type TaskOf<Name extends Job> = Parameters<(typeof JOBS)[Name]>[1];
export type ResultOf<Name extends Job> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

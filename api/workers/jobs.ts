import type { Snapshot } from '../../db/snapshot.ts';
import type { QueriesTask } from '../graphql/answer.ts';
import { drawPicture } from '../rest/draw-picture.ts';
import { contentOf, jsonContent } from '../rest/route-content.ts';

/** What the worker can do. A task and its result must survive `structuredClone`. */
export const JOBS = {
  route: contentOf,
  picture: drawPicture,
  openapi: async (snapshot: Snapshot, { serverUrl }: { serverUrl: string }) =>
    jsonContent((await import('../openapi/document.ts')).openApiDocument(snapshot, serverUrl)),
  graphql: async (snapshot: Snapshot, task: QueriesTask) =>
    (await import('../graphql/answer.ts')).answerInFull(snapshot, task),
};

export type Job = keyof typeof JOBS;
export type TaskOf<Name extends Job> = Parameters<(typeof JOBS)[Name]>[1];
export type ResultOf<Name extends Job> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

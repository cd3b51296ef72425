import type { Snapshot } from '../../db/snapshot.ts';
import { renderFile } from '../../render/formats/index.ts';
import type { FileChoice } from '../../render/formats/parameters.ts';
import { isPaged } from '../../resolvers/page.ts';
import type { Content } from '../content.ts';
import { withoutEmpty } from './compact.ts';
import { withPageLinks } from './page-links.ts';
import type { Fields } from './parameters.ts';
import type { Route } from './route.ts';
import { routes } from './routes/index.ts';

/** A request that has been read, in a form that can be sent to the worker. */
export interface RouteTask {
  /** An index into `routes`. */
  route: number;
  asked: Fields & Partial<FileChoice>;
  isCompact: boolean;
  /** What the links between pages begin with. */
  origin: string;
}

const JSON_TYPE = 'application/json; charset=utf-8';

export function jsonContent(value: unknown, isCompact = false): Content {
  const body = isCompact ? JSON.stringify(value, withoutEmpty) : JSON.stringify(value);
  return { contentType: JSON_TYPE, body };
}

export function contentOf(snapshot: Snapshot, { route, asked, isCompact, origin }: RouteTask): Content {
  const { method, path, operation, toJson } = routes[route] as Route;
  if (asked.format) return renderFile(snapshot, operation, { ...asked, format: asked.format });
  const output = operation.resolve(snapshot, asked);
  if (toJson && !isCompact) return { contentType: JSON_TYPE, body: toJson(output as never) };
  if (method !== 'GET' || !isPaged(operation)) return jsonContent(output, isCompact);
  return jsonContent(withPageLinks(output, origin, path, isCompact ? { ...asked, compact: true } : asked), isCompact);
}

import type { Operation } from '../../../resolvers/operation.ts';
import { items, statuses, story } from '../../../resolvers/story/index.ts';
import {
  datasetOperation,
  rosterOperations,
  searchOperation,
  talentsOperation,
  trapsOperation,
  trophiesOperation,
} from '../../../resolvers/tables/index.ts';
import type { Route } from '../route.ts';

function get(path: string, operation: Operation): Route {
  return { method: 'GET', path, tag: 'Tables', operation };
}

export const tableRoutes: Route[] = [
  ...rosterOperations.flatMap(({ list, one, moves, move }) => [
    get(`/v1/${list.name}`, list),
    get(`/v1/${list.name}/:id`, one),
    get(`/v1/${list.name}/:fighter/moves`, moves),
    get(`/v1/${list.name}/:fighter/moves/:move`, move),
  ]),
  get('/v1/heroes/:hero/talents', talentsOperation),
  get('/v1/traps', trapsOperation),
  get('/v1/trophies', trophiesOperation),
  get('/v1/statuses', statuses),
  get('/v1/items', items),
  get('/v1/story', story),
  get('/v1/search', searchOperation),
  get('/v1/dataset', datasetOperation),
];

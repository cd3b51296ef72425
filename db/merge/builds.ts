import {
  type Facts,
  type Status,
  type StatusFacts,
  type Trophy,
  type TrophyFacts,
  unknownFacts,
} from '../../core/facts.ts';
import { STATUS_FACTS, TROPHY_FACTS } from '../schema-facts.ts';
import { groupBy, inNumberOrder, type Merger } from './merger.ts';
import { keepingBuiltInNames, translationsOf } from './names.ts';

/** What builds need, and that belongs to no one hero. */
export function mergeBuilds(merger: Merger): Pick<Facts, 'attributeCurves' | 'trophies' | 'statuses'> {
  const curves = merger.statements('attributeCurves').map(({ record }) => [record.stat, record.points]);
  return {
    attributeCurves: Object.fromEntries(curves),
    trophies: mergeTrophies(merger),
    statuses: mergeStatuses(merger),
  };
}

function mergeTrophies(merger: Merger): Trophy[] {
  return inNumberOrder(groupBy(merger.statements('trophies'), 'trophy')).map(([id, statements]) => {
    const defaults: TrophyFacts = { ...unknownFacts(TROPHY_FACTS), name: `Trophy ${id}`, otherIds: [], bonuses: [] };
    const { values, origins } = merger.merge({ of: `trophy ${id}` }, defaults, keepingBuiltInNames(statements));
    return { id, ...values, translations: translationsOf(statements), origins };
  });
}

function mergeStatuses(merger: Merger): Status[] {
  return inNumberOrder(groupBy(merger.statements('statuses'), 'status')).map(([id, statements]) => {
    const defaults: StatusFacts = { ...unknownFacts(STATUS_FACTS), name: `Status ${id}` };
    const { values, origins } = merger.merge({ of: `status ${id}` }, defaults, keepingBuiltInNames(statements));
    return { id, ...values, origins };
  });
}

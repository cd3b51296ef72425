import { readCorrections } from '../../seed/corrections/index.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

export function read(content, file = 'wiki.csv', facts = builtInSnapshot().facts) {
  return readCorrections(file, Buffer.from(content), facts);
}

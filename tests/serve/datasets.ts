import { openStore } from '../../seed/open.ts';

/** Gives a database a new version that shows in Terrence's answers, and returns the version. */
export function renameTerrence(database, name) {
  const store = openStore(database);
  store.replaceLayer('CORRECTIONS', { fighters: [{ fighter: 10001, name, source: 'test' }] });
  const { version } = store.snapshot().facts;
  store.close();
  return version;
}

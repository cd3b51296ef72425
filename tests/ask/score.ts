// Scores files of labelled questions, and prints each miss. With --all it prints every answer.
// Usage: node --import tsx tests/ask/score.ts --db DATABASE [--all] FILE...
import { parseArgs } from 'node:util';
import { openStore } from '../../seed/open.ts';
import { resultText, score } from './scoring.ts';

const { values, positionals } = parseArgs({
  options: { db: { type: 'string' }, all: { type: 'boolean' } },
  allowPositionals: true,
});
if (!values.db || positionals.length === 0) {
  console.error("Give --db, a database with the game's tables imported, and one or more files of questions.");
  process.exit(1);
}
const store = openStore(values.db);
for (const file of positionals) {
  const { results, total, right, refused, misread } = score(store.snapshot(), file);
  for (const each of results) if (values.all || each.result !== 'right') console.log(resultText(each));
  console.log(`${file}: of ${total}, ${right} right, ${refused} refused and ${misread} misread`);
}
store.close();

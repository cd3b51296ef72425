// npm run translate -- LANG: lists what messages/LANG.yaml still lacks.
import { temporaryStore } from './temporary-store.ts';
import { untranslated } from './untranslated.ts';

const lists = untranslated(temporaryStore().snapshot().facts, process.argv[2] ?? 'en');
for (const [kind, lines] of Object.entries(lists)) console.log([`# ${kind}: ${lines.length}`, ...lines].join('\n'));

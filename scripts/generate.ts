// Rewrites the GraphQL SDL, the generated types and the manual's reference. Run it after changing an operation.
import { writeFileSync } from 'node:fs';
import { packagePath } from '../db/package-root.ts';
import { generatedFiles } from './generated-files.ts';
import { temporaryStore } from './temporary-store.ts';

for (const [path, text] of Object.entries(await generatedFiles(temporaryStore().snapshot()))) {
  writeFileSync(packagePath(path), text);
  console.log(`Wrote ${path}`);
}

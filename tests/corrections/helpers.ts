import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { toCorrections } from '../../db/corrections.ts';
import { openSheets, readCorrections, readSheets } from '../../seed/corrections/index.ts';
import { builtInSnapshot, tempFolder } from '../support/snapshots.ts';

export function read(content, file = 'wiki.csv', facts = builtInSnapshot().facts) {
  return readCorrections(file, Buffer.from(content), facts);
}

/** Reads a CSV file or a workbook, as an import does. */
export async function readAny(content, { encoding = undefined, facts = builtInSnapshot().facts } = {}) {
  return readSheets(await openSheets([{ file: 'wiki', content: Buffer.from(content), encoding }]), facts);
}

/** Each fact that was read, as "move.part field=value". */
export function stated({ records }) {
  return toCorrections(records).map(({ move, part, field, value }) =>
    `${[move, part].filter(Boolean).join('.')} ${field}=${value}`.trim(),
  );
}

export function folderWith(files) {
  const folder = tempFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** One sheet for each kind of fact. */
export const EVERY_KIND = {
  'moves.csv': `fighter,move,part,power,duration,damage_types,phases,nicknames,note
Holy Father,1,1,110,1.25,fire; physical,1-2,Poke,"=1+1, and ""三连"""
`,
  'stats.csv': 'fighter,journey,phase,hp,defence,fire_resistance,crit_rate\nHoly Father,1,1,3000,90,40,20%\n',
  'talents.csv': `fighter,talent,name,max_level,value,starts_unlocked,costs,effect,name_zh
Terrence,Multi Lunge Attack,Flurry,2,1.5,yes,immundus; free,'-,多段突刺
`,
  'names.csv': 'fighter,display_name,nicknames,name_de\nHoly Father,Pontiff,Padre; Big Dad,Heiliger Vater\n',
};

/** An .ods file whose one sheet has these rows of XML. */
export function odsWith(rows) {
  const body = `<office:body><office:spreadsheet><table:table table:name="Moves">${rows}</table:table></office:spreadsheet></office:body>`;
  const root =
    '<manifest:file-entry manifest:full-path="/" manifest:media-type="application/vnd.oasis.opendocument.spreadsheet"/>';
  return zipSync({
    'META-INF/manifest.xml': strToU8(`<manifest:manifest>${root}</manifest:manifest>`),
    'styles.xml': strToU8('<office:document-styles/>'),
    'content.xml': strToU8(`<office:document-content>${body}</office:document-content>`),
  });
}

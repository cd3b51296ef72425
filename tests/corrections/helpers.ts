import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { writeOds, writeXlsx } from 'hucre';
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

/** 三连地刺, as Excel saves it on a Chinese Windows. */
export const inGbk = (before) => Buffer.concat([Buffer.from(before), Buffer.from('c8fdc1acb5d8b4cc0a', 'hex')]);

/** A workbook with these sheets, each a list of rows or a sheet as the library takes it. */
export function workbook(type, sheets) {
  const listed = Object.entries(sheets).map(([name, sheet]) => ({ name, ...(sheet.rows ? sheet : { rows: sheet }) }));
  return (type === 'ods' ? writeOds : writeXlsx)({ sheets: listed });
}

/** The workbook with one part's XML edited, as another program would have written it. */
export function edited(bytes, part, from, to) {
  const parts = unzipSync(bytes);
  const xml = Buffer.from(parts[part]).toString();
  if (xml === xml.replace(from, to)) throw new Error(`${part} has no ${from}`);
  return zipSync({ ...parts, [part]: strToU8(xml.replace(from, to)) });
}

/** A .fods file, which is an .ods file's XML, whose one sheet has these rows. */
export function fodsWith(rows) {
  const body = `<office:body><office:spreadsheet><table:table table:name="Moves">${rows}</table:table></office:spreadsheet></office:body>`;
  return `<?xml version="1.0"?><office:document office:mimetype="application/vnd.oasis.opendocument.spreadsheet">${body}</office:document>`;
}

import type { Say } from '../../messages/say.ts';
import type { Section } from '../../render/reports/index.ts';
import { clipped, plain } from './text.ts';

/** Discord refuses a whole message that passes one of these. */
const LIMITS = {
  title: 256,
  description: 4096,
  fields: 25,
  fieldName: 256,
  fieldValue: 1024,
  footer: 2048,
  total: 6000,
};

/** Ours, so that one long text cannot crowd out the rest. */
const LONGEST_DESCRIPTION = LIMITS.description / 2;
const LONGEST_FOOTER = LIMITS.footer / 4;
const LONGEST_ENTRY = 900;
/** Kept free in every field for the line that counts what was left out. */
const ROOM_FOR_COUNT = 40;
/** The name of a field that continues the one before it. Discord refuses an empty name. */
const CONTINUED = '\u200b';

export interface Embed {
  title: string;
  description: string;
  color: number;
  fields: { name: string; value: string }[];
  footer: { text: string };
  image?: { url: string };
}

interface EmbedContent {
  title: string;
  description: string;
  color: number;
  sections: readonly Section[];
  footer: string;
  picture: string | undefined;
}

/** Lays text out within all of Discord's limits. */
export function embedOf({ color, sections, picture, ...texts }: EmbedContent, say: Say): Embed {
  const title = clipped(plain(texts.title), LIMITS.title);
  const description = clipped(plain(texts.description), LONGEST_DESCRIPTION);
  const footer = clipped(texts.footer, LONGEST_FOOTER);
  const fields = fieldsOf(sections, LIMITS.total - title.length - description.length - footer.length, say);
  return { title, description, color, fields, footer: { text: footer }, ...(picture && { image: { url: picture } }) };
}

interface Column {
  name: string;
  waiting: string[];
  /** One for each field. */
  values: string[];
  isFull: boolean;
}

/** The sections take turns to add an entry, so that a long list of moves never pushes the caveats out. */
function fieldsOf(sections: readonly Section[], room: number, say: Say): Embed['fields'] {
  const columns = sections.map(({ heading, entries }): Column => {
    const waiting = entries.map((entry) => clipped(plain(entry), LONGEST_ENTRY));
    return { name: clipped(plain(heading), LIMITS.fieldName), waiting, values: [''], isFull: false };
  });
  let roomLeft = columns.reduce((left, { name }) => left - name.length - ROOM_FOR_COUNT, room);
  let fieldsLeft = LIMITS.fields - columns.length;
  const isOpen = (column: Column): boolean => !column.isFull && column.waiting.length > 0;
  while (columns.some(isOpen)) {
    for (const column of columns.filter(isOpen)) {
      const line = `${column.waiting[0]}\n`;
      const needsField = (column.values.at(-1) + line).length > LIMITS.fieldValue - ROOM_FOR_COUNT;
      const size = line.length + (needsField ? CONTINUED.length : 0);
      column.isFull = size > roomLeft || (needsField && fieldsLeft === 0);
      if (column.isFull) continue;
      column.values.push(needsField ? line : column.values.pop() + line);
      column.waiting.shift();
      roomLeft -= size;
      if (needsField) fieldsLeft -= 1;
    }
  }
  return columns.flatMap(({ name, waiting, values }) => {
    if (waiting.length > 0) values.push(values.pop() + say('discord.leftOut', { count: waiting.length }));
    return values.map((value, index) => ({ name: index === 0 ? name : CONTINUED, value: value.trimEnd() }));
  });
}

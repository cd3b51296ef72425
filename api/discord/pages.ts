import type { Say } from '../../messages/say.ts';
import type { Entry, Report } from '../../render/reports/index.ts';
import { clipped, plain } from './text.ts';

/** About what a phone shows at once, with the title and the buttons. */
const PAGE_WIDTH = 950;
/** The room that a picture takes from the first page. */
const PICTURE_WIDTH = 400;
/** One text is never split, so this keeps a page within Discord's 4,096 characters. */
const LONGEST_TEXT = 1800;
const LONGEST_LABEL = 600;
/** A longer label is a list of names, and in bold would drown what is said of them. */
const WIDEST_BOLD = 70;

export interface Page {
  /** In Discord's markdown. */
  text: string;
  headings: string[];
}

/** Chinese and Japanese characters are twice as wide as others. */
function widthOf(text: string): number {
  return text.length + (text.match(/[\u3000-\u9fff\uff00-\uffef]/g)?.length ?? 0);
}

function lineOf({ label, text }: Entry, say: Say): string {
  const shown = clipped(plain(text), LONGEST_TEXT);
  if (label === undefined) return `\n- ${shown}`;
  const name = clipped(plain(label), LONGEST_LABEL);
  const bold = widthOf(name) <= WIDEST_BOLD ? `**${name}**` : name;
  return `\n- ${shown === '' ? bold : say('label.labelled', { label: bold, text: shown })}`;
}

/** Lays a report out on pages that each fit a phone, and leaves nothing out. */
export function pagesOf(
  { summary, sections }: Pick<Report, 'summary' | 'sections'>,
  hasPicture: boolean,
  say: Say,
): Page[] {
  let page: Page = {
    text: clipped(plain(summary ?? ''), LONGEST_TEXT),
    headings: summary ? [say('label.inShort')] : [],
  };
  const pages = [page];
  const fits = (text: string): boolean =>
    page.text === '' ||
    widthOf(page.text + text) <= PAGE_WIDTH - (hasPicture && pages.length === 1 ? PICTURE_WIDTH : 0);
  const turn = (): void => {
    page = { text: '', headings: [] };
    pages.push(page);
  };
  for (const { heading, entries, isDetail } of sections) {
    const title = `\n\n**${clipped(plain(heading), LONGEST_LABEL)}**`;
    const lines = entries.map((entry) => lineOf(entry, say));
    // Past the first page a section stays together, unless it is longer than a page.
    const whole = title + lines.join('');
    if (pages.length === 1 ? isDetail && page.text !== '' : !fits(whole) && widthOf(whole) <= PAGE_WIDTH) turn();
    for (const [at, line] of lines.entries()) {
      if (!fits(at === 0 ? title + line : line)) turn();
      if (at === 0 || page.text === '') {
        page.text += title;
        page.headings.push(heading);
      }
      page.text += line;
    }
  }
  return pages.map(({ text, headings }) => ({ text: text.trimStart(), headings }));
}

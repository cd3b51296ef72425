import { execFile } from 'node:child_process';
import { appendFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe } from 'vitest';
import { findProgram } from '../support/programs.ts';
import { tempFolder } from '../support/snapshots.ts';

/** Where Debian puts it. */
const MEDIAWIKI = '/usr/share/mediawiki';
const INSTALL = 'sudo apt-get install mediawiki php-cli php-sqlite3 lua5.1';

/** `describe`, or a skipped suite whose title has the command that installs what is missing. */
export function describeWithMediaWiki(title, suite) {
  const isInstalled = existsSync(join(MEDIAWIKI, 'extensions/Scribunto')) && ['php', 'lua5.1'].every(findProgram);
  if (isInstalled) describe(title, suite);
  else describe.skip(`${title} (needs: ${INSTALL})`, suite);
}

/** A new wiki with Scribunto, on SQLite in a temporary folder. It is driven by its maintenance scripts. */
export async function installWiki() {
  const folder = tempFolder();
  const env = { ...process.env, MW_CONFIG_FILE: join(folder, 'LocalSettings.php'), TMPDIR: folder };
  const run = (script, args, input = '') =>
    new Promise((resolve, reject) => {
      const command = [join(MEDIAWIKI, 'maintenance', script), ...args];
      const child = execFile(findProgram('php'), command, { env, maxBuffer: 2 ** 26 }, (error, stdout, stderr) =>
        error ? reject(new Error(`${script} failed: ${stdout}${stderr}`)) : resolve(stdout),
      );
      child.stdin.end(input);
    });

  const database = ['--dbtype=sqlite', `--dbpath=${join(folder, 'data')}`, `--confpath=${folder}`];
  const site = ['--server=http://localhost', '--scriptpath=', '--extensions=Scribunto', '--pass=only-for-this-test'];
  await run('install.php', [...database, ...site, 'Test', 'Admin']);
  // By default the cache and the logs are those of the machine's own wiki.
  const contained = '$wgCacheDirectory = __DIR__ . "/cache"; $wgDBerrorLog = false; $wgDebugLogGroups = [];';
  appendFileSync(env.MW_CONFIG_FILE, `\n${contained}\n`);

  const save = (title, text) => run('edit.php', [title], text);
  return {
    save,
    /** Saves a page, as saving changes some text, and gives its HTML. */
    async render(title, text) {
      await save(title, text);
      return run('parse.php', ['--title', title], await run('getText.php', [title]));
    },
  };
}

const ENTITIES = { amp: '&', lt: '<', gt: '>', quot: '"' };

/** What a reader sees, with all spacing as single spaces. */
export function textOf(html) {
  return html
    .replace(/<br \/>/g, ' ')
    .replace(/<[^>]*>/g, '')
    .replace(/&#(\d+);|&(amp|lt|gt|quot);/g, (_, code, name) => (code ? String.fromCodePoint(code) : ENTITIES[name]))
    .replace(/\s+/g, ' ')
    .trim();
}

/** Each table as rows of cell texts, the headings first. */
export function tablesOf(html) {
  const all = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
  return all(html, /<table[^>]*>(.*?)<\/table>/gs).map((table) =>
    all(table, /<tr[^>]*>(.*?)<\/tr>/gs).map((row) => all(row, /<t[dh][^>]*>(.*?)<\/t[dh]>/gs).map(textOf)),
  );
}

export function tagsOf(html) {
  return [...new Set([...html.matchAll(/<([a-z]\w*)/gi)].map((match) => match[1]))];
}

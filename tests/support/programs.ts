import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe } from 'vitest';

/** The Debian package of each program that is not named after it. */
const PACKAGES = {
  php: 'php-cli',
  soffice: 'libreoffice-calc-nogui',
  unshare: 'util-linux',
  'systemd-analyze': 'systemd',
};

/** The program's path, or undefined. Debian keeps servers in /usr/sbin, which is not on every user's PATH. */
export function findProgram(name) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  return folders.map((folder) => join(folder, name)).find(isExecutable);
}

function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** `describe`, or a skipped suite whose title has the command that installs what is missing. */
export function describeWith(programs, title, suite) {
  const missing = programs.filter((name) => !findProgram(name)).map((name) => PACKAGES[name] ?? name);
  if (missing.length === 0) describe(title, suite);
  else describe.skip(`${title} (needs: sudo apt-get install ${missing.join(' ')})`, suite);
}

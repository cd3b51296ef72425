import { figure } from '../output.ts';

/** On standard error: one line that counts up at a terminal, and a line for each tenth in a log. */
export function showProgress(done: number, total: number): void {
  const { isTTY } = process.stderr;
  const steps = isTTY ? 100 : 10;
  if (Math.floor((done * steps) / total) === Math.floor(((done - 1) * steps) / total)) return;
  const line = `Making the site: ${figure(done)} of ${figure(total)} files`;
  process.stderr.write(isTTY ? `\r${line}${done === total ? '\n' : ''}` : `${line}\n`);
}

import type { Command } from 'commander';
import { CommandError } from './output.ts';

/** Losing one of these does no harm, and npm has settings of the same names. */
const HARMLESS = ['--force', '--json'];

/** `npm run` starts a script in the package's folder, but the paths that its caller typed are relative to their own. */
export function returnToCallersFolder(): void {
  if (process.env.npm_lifecycle_event === 'riposte' && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
}

/**
 * Without `--`, which PowerShell may drop, npm keeps each flag for itself and only leaves a trace in the environment.
 * Going on would turn a dry run into a real one, or write to another database.
 */
export function refuseSwallowedFlags(program: Command, command: Command): void {
  const flags = [...program.options, ...command.options].flatMap(({ long }) => long ?? []);
  const arrived = process.argv.map((word) => word.split('=')[0]);
  const swallowed = ['--dry-run', ...flags].find(
    (flag) => leftTrace(flag) && !arrived.includes(flag) && !HARMLESS.includes(flag),
  );
  if (swallowed === undefined) return;
  throw new CommandError(
    `npm kept ${swallowed} for itself, so nothing was done. Put -- before Riposte's arguments; in PowerShell, '--' in quotes.`,
  );
}

function leftTrace(flag: string): boolean {
  // npm takes --replace for its own --replace-registry-host, whose real values are these words and host names.
  if (flag === '--replace')
    return !/^(|always|never|npmjs)$|\w\.\w/.test(process.env.npm_config_replace_registry_host ?? '');
  return !['', 'false'].includes(process.env[`npm_config_${flag.slice(2).replaceAll('-', '_')}`] ?? '');
}

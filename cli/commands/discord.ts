import { type Command, Option } from 'commander';
import { CommandError, printResult } from '../output.ts';

interface RegisterOptions {
  application?: string;
  guild?: string;
  api: string;
  dryRun?: boolean;
  json?: boolean;
}

export function addDiscordCommand(program: Command): void {
  program
    .command('discord')
    .description('set up the Discord bot')
    .command('register')
    .description("upload the slash commands, in place of all the application's others; needs DISCORD_BOT_TOKEN")
    .addOption(new Option('--application <id>', "the application's id").env('DISCORD_APPLICATION_ID'))
    .option('--guild <id>', 'register for this one server, where the commands appear at once')
    .addOption(new Option('--api <url>', "Discord's API").env('DISCORD_API_URL').default('https://discord.com/api/v10'))
    .option('--dry-run', 'print the commands as JSON, and send nothing')
    .option('--json', 'print the result as JSON')
    .action(register);
}

async function register(options: RegisterOptions): Promise<void> {
  if (options.dryRun) {
    const { commandsFor } = await import('../../api/discord/commands.ts');
    console.log(JSON.stringify(commandsFor(options.guild), null, 2));
    return;
  }
  const { api, application = '', guild } = options;
  // Not a flag, which other users of the machine could read in the list of processes.
  const token = process.env.DISCORD_BOT_TOKEN?.trim();
  if (!/^\d+$/.test(application)) {
    throw new CommandError("Give the application's id, in digits, as --application or DISCORD_APPLICATION_ID.");
  }
  if (guild !== undefined && !/^\d+$/.test(guild)) throw new CommandError("--guild takes a server's id, in digits.");
  if (!token) throw new CommandError("Set DISCORD_BOT_TOKEN to the token on the application's Bot page.");
  if (!/^https?:\/\//.test(api) || !URL.canParse(api)) throw new CommandError('--api takes an http or https address.');

  const { registerCommands, RegistrationError } = await import('../../api/discord/register.ts');
  const { readSettings } = await import('../../api/settings.ts');
  const publicUrl = readSettings({ RIPOSTE_PUBLIC_URL: process.env.RIPOSTE_PUBLIC_URL }).publicUrl;
  const onWait = (seconds: number): void => console.error(`Discord asks us to wait ${seconds} s.`);
  const commands = await registerCommands({ api, application, guild, token, publicUrl, onWait }).catch(
    (error: unknown) => {
      throw error instanceof RegistrationError ? new CommandError(error.message) : error;
    },
  );
  printResult({ application, guild: guild ?? null, commands }, options, () => {
    const names = commands.map((name) => `/${name}`).join(', ');
    return `Registered ${names} for ${guild ? `server ${guild}` : 'every server'}.`;
  });
}

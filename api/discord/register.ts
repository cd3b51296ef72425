import { setTimeout as sleep } from 'node:timers/promises';
import { RELEASE } from '../../db/package-root.ts';
import { commandsFor } from './commands.ts';

const MAX_ATTEMPTS = 5;
/** A longer wait is the daily limit on new commands, which no terminal should sit through. */
const LONGEST_WAIT_SECONDS = 120;
const TIMEOUT_MS = 30_000;

interface Registration {
  api: string;
  application: string;
  /** One server, where commands appear at once. Without it they are for every server. */
  guild?: string;
  token: string;
  /** Where the bot is served, which names it to Discord. Without it, the application's page does. */
  publicUrl?: string | null;
  onWait(seconds: number): void;
}

/** Discord refused, or could not be reached. The message never holds the token. */
export class RegistrationError extends Error {
  override readonly name = 'RegistrationError';
}

/** Replaces all of the application's commands with ours, and gives their names. */
export async function registerCommands(registration: Registration): Promise<string[]> {
  for (let attempt = 1; ; attempt++) {
    const { status, retryAfter, body } = await upload(registration);
    if (status >= 200 && status < 300) return registeredNames(body);
    const { message, retry_after: exactWait } = (body ?? {}) as { message?: unknown; retry_after?: unknown };
    if (status !== 429) {
      const advice = status === 401 ? ' Check DISCORD_BOT_TOKEN.' : '';
      throw new RegistrationError(`Discord answered ${status}${message ? `: ${message}` : ''}.${advice}`);
    }
    const seconds = [exactWait, retryAfter].map((wait) => Number(wait ?? Number.NaN)).find((wait) => wait >= 0) ?? 1;
    if (attempt === MAX_ATTEMPTS || seconds > LONGEST_WAIT_SECONDS) {
      throw new RegistrationError(`Discord is limiting our requests. Try again in ${Math.ceil(seconds)} s.`);
    }
    registration.onWait(seconds);
    await sleep(Math.ceil(seconds * 1000));
  }
}

interface Reply {
  status: number;
  retryAfter: string | null;
  body: unknown;
}

async function upload({ api, application, guild, token, publicUrl }: Registration): Promise<Reply> {
  const home = publicUrl ?? `https://discord.com/developers/applications/${application}`;
  const url = `${api.replace(/\/+$/, '')}/applications/${application}${guild ? `/guilds/${guild}` : ''}/commands`;
  try {
    const response = await fetch(url, {
      method: 'PUT',
      headers: {
        authorization: /^(Bot|Bearer) /.test(token) ? token : `Bot ${token}`,
        'content-type': 'application/json',
        'user-agent': `DiscordBot (${home}, ${RELEASE})`,
      },
      body: JSON.stringify(commandsFor(guild)),
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const body: unknown = await response.json().catch(() => undefined);
    return { status: response.status, retryAfter: response.headers.get('retry-after'), body };
  } catch (error) {
    // An error's own message may repeat a header.
    const { name, cause } = error as { name: string; cause?: { code?: string } };
    throw new RegistrationError(`Could not reach ${new URL(url).origin} (${cause?.code ?? name}).`);
  }
}

function registeredNames(body: unknown): string[] {
  if (!Array.isArray(body)) throw new RegistrationError("The reply was no list of commands. Is that Discord's API?");
  return body.map((command: { name?: unknown } | null) => String(command?.name));
}

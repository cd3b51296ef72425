import { join } from 'node:path';
import envPaths from 'env-paths';
import ipaddr from 'ipaddr.js';

/** A setting that cannot be used. Its message is one line that names the setting and what it takes. */
export class SettingsError extends Error {
  override readonly name = 'SettingsError';
}

/** How a setting is written. `read` gives undefined for text that is not of that form. */
interface Form<Value> {
  expected: string;
  read(text: string): Value | undefined;
}

interface Setting<Value> {
  variable: string;
  form: Form<Value>;
  fallback: Value;
  /** The default in words, where the value would not explain itself. */
  fallbackText?: string;
  help: string;
  /** The value may hold a password, so no message repeats it. */
  secret?: boolean;
}

const setting = <Value>(definition: Setting<Value>): Setting<Value> => definition;

const anyText: Form<string> = { expected: 'text', read: (text) => text };

const onOff: Form<boolean> = {
  expected: 'true or false',
  read: (text) => (/^(true|yes|on|1)$/i.test(text) ? true : /^(false|no|off|0)$/i.test(text) ? false : undefined),
};

const networks: Form<string[]> = {
  expected: 'addresses or networks joined by commas, such as 127.0.0.1,10.0.0.0/8',
  read(text) {
    const entries = text.split(',').map((entry) => entry.trim());
    return entries.every(isNetwork) ? entries : undefined;
  },
};

function isNetwork(entry: string): boolean {
  const [address = '', prefix] = entry.split('/');
  // The library also takes `1` for 0.0.0.1, where someone would mean "one proxy".
  const isAddress = ipaddr.IPv4.isValidFourPartDecimal(address) || ipaddr.IPv6.isValid(address);
  return isAddress && (prefix === undefined || (Number(prefix) > 0 && ipaddr.isValidCIDR(entry)));
}

function wholeNumber(minimum: number, maximum: number): Form<number> {
  return {
    expected: `a whole number from ${minimum} to ${maximum}`,
    read: (text) => (/^\d+$/.test(text) && +text >= minimum && +text <= maximum ? +text : undefined),
  };
}

function oneOf(values: string[]): Form<string> {
  return {
    expected: `one of ${values.join(', ')}`,
    read: (text) => values.find((value) => value === text.toLowerCase()),
  };
}

function address(schemes: string[]): Form<string | null> {
  return {
    expected: `an address that begins with ${schemes.map((scheme) => `${scheme}//`).join(' or ')}`,
    read(text) {
      const url = URL.canParse(text) ? new URL(text) : undefined;
      const fits = url?.hostname && schemes.includes(url.protocol) && url.search === '' && url.hash === '';
      return fits ? url.href.replace(/\/+$/, '') : undefined;
    },
  };
}

/** Every setting. Validation, `createServer`'s options and the table in docs/reference.md all come from here. */
export const SETTINGS = {
  port: setting({
    variable: 'PORT',
    form: wholeNumber(0, 65535),
    fallback: 4000,
    help: 'The port. 0 picks a free one.',
  }),
  host: setting({
    variable: 'HOST',
    form: anyText,
    fallback: '127.0.0.1',
    help: 'The address to listen on. `0.0.0.0` serves other machines.',
  }),
  database: setting({
    variable: 'RIPOSTE_DB',
    form: anyText,
    fallback: join(envPaths('riposte', { suffix: '' }).data, 'riposte.db'),
    fallbackText: "`riposte.db` in the user's data folder",
    help: 'The SQLite file, created and seeded at first use.',
  }),
  readOnly: setting({
    variable: 'RIPOSTE_READ_ONLY',
    form: onOff,
    fallback: false,
    help: 'Never create, migrate or write the database. For replicas.',
  }),
  importSource: setting<string | null>({
    variable: 'RIPOSTE_IMPORT',
    form: anyText,
    fallback: null,
    secret: true,
    help: 'A source to import at a start that finds no game tables. `true` is the public dump, and `false` turns the offer off.',
  }),
  publicUrl: setting({
    variable: 'RIPOSTE_PUBLIC_URL',
    form: address(['https:', 'http:']),
    fallback: null,
    help: "Where the world reaches the service, with any path prefix: the base of page links and of Discord's pictures.",
  }),
  trustedProxies: setting({
    variable: 'RIPOSTE_TRUSTED_PROXIES',
    form: networks,
    fallback: [],
    help: 'The addresses or networks whose `X-Forwarded-*` headers count, joined by commas.',
  }),
  metricsClients: setting({
    variable: 'RIPOSTE_METRICS_CLIENTS',
    form: networks,
    fallback: ['127.0.0.0/8', '::1'],
    fallbackText: 'this machine',
    help: 'The addresses or networks that may read `/metrics`, joined by commas.',
  }),
  rateLimit: setting({
    variable: 'RIPOSTE_RATE_LIMIT',
    form: wholeNumber(0, 1_000_000_000_000),
    fallback: 12_000,
    help: 'Requests a minute for each client. 0 turns the limit off.',
  }),
  redisUrl: setting({
    variable: 'RIPOSTE_REDIS_URL',
    form: address(['redis:', 'rediss:']),
    fallback: null,
    secret: true,
    help: 'The Redis or Valkey through which replicas share the rate limit. `rediss://` uses TLS.',
  }),
  timeoutSeconds: setting({
    variable: 'RIPOSTE_TIMEOUT_SECONDS',
    form: wholeNumber(1, 3600),
    fallback: 15,
    help: 'How long a client may take to send a request, and how long a shutdown waits for those in flight.',
  }),
  backlogMs: setting({
    variable: 'RIPOSTE_BACKLOG_MS',
    form: wholeNumber(1, 600_000),
    fallback: 3000,
    help: "A request that has queued behind this much of the server's own CPU time gets 503. At most 500 while Discord is on.",
  }),
  maxAgeSeconds: setting({
    variable: 'RIPOSTE_MAX_AGE_SECONDS',
    form: wholeNumber(0, 31_536_000),
    fallback: 60,
    help: 'How long browsers and proxies may reuse an answer before they ask whether it has changed.',
  }),
  cacheMegabytes: setting({
    variable: 'RIPOSTE_CACHE_MB',
    form: wholeNumber(1, 16_384),
    fallback: 16,
    help: 'Memory for large answers kept ready to send.',
  }),
  logLevel: setting({
    variable: 'RIPOSTE_LOG_LEVEL',
    form: oneOf(['debug', 'info', 'warn', 'error', 'silent']),
    fallback: 'info',
    help: '`debug`, `info`, `warn`, `error` or `silent`.',
  }),
  logRequests: setting({
    variable: 'RIPOSTE_LOG_REQUESTS',
    form: onOff,
    fallback: false,
    help: 'Log a line for every request, at level `info`.',
  }),
  discordPublicKey: setting<string | null>({
    variable: 'DISCORD_PUBLIC_KEY',
    form: { expected: '64 hexadecimal digits', read: (text) => (/^[0-9a-f]{64}$/i.test(text) ? text : undefined) },
    fallback: null,
    secret: true,
    help: "The Discord application's public key. Without it, `POST /discord/interactions` is off.",
  }),
};

export type Settings = { [Name in keyof typeof SETTINGS]: (typeof SETTINGS)[Name]['fallback'] };

/** The defaults, then the variables, then the options. An empty value counts as unset. Throws `SettingsError`. */
export function readSettings(variables: Record<string, string | undefined>, options: Partial<Settings> = {}): Settings {
  const unknown = Object.keys(options).find((name) => !Object.hasOwn(SETTINGS, name));
  if (unknown) throw new SettingsError(`Unknown setting "${unknown}". There are ${Object.keys(SETTINGS).join(', ')}.`);

  const entries = Object.entries<Setting<unknown>>(SETTINGS).map(([name, definition]) => {
    const option = options[name as keyof Settings];
    return option === undefined
      ? [name, readSetting(definition, definition.variable, variables[definition.variable] ?? '')]
      : [name, readSetting(definition, name, String(option ?? ''))];
  });
  return Object.fromEntries(entries) as Settings;
}

function readSetting({ form, fallback, secret }: Setting<unknown>, label: string, written: string): unknown {
  const text = written.trim();
  const value = text === '' ? fallback : form.read(text);
  if (value !== undefined) return value;
  throw new SettingsError(`${label} must be ${form.expected}${secret ? '' : `, not ${JSON.stringify(text)}`}.`);
}

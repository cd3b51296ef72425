import { expect, test } from 'vitest';
import { readSettings, SettingsError } from '../../api/settings.ts';

test('an option wins over a variable, which wins over the default, and an empty variable is unset', () => {
  const settings = readSettings({ PORT: '81', RIPOSTE_RATE_LIMIT: ' 0 ', HOST: '' }, { port: 82 });
  expect(settings).toMatchObject({ port: 82, rateLimit: 0, host: '127.0.0.1', redisUrl: null });
});

test('settings that were read can be given back as options', () => {
  const settings = readSettings({
    RIPOSTE_TRUSTED_PROXIES: '10.0.0.0/8, ::1',
    RIPOSTE_READ_ONLY: 'YES',
    RIPOSTE_PUBLIC_URL: 'https://api.example/',
  });
  expect(settings).toMatchObject({
    trustedProxies: ['10.0.0.0/8', '::1'],
    readOnly: true,
    publicUrl: 'https://api.example',
  });
  expect(readSettings({ PORT: 'unused' }, settings)).toEqual(settings);
});

test.each([
  ['PORT', 'http'],
  ['PORT', '65536'],
  ['PORT', '0x50'],
  ['RIPOSTE_RATE_LIMIT', '-1'],
  ['RIPOSTE_RATE_LIMIT', '1.5'],
  ['RIPOSTE_READ_ONLY', 'maybe'],
  ['RIPOSTE_PUBLIC_URL', 'api.example'],
  ['RIPOSTE_TRUSTED_PROXIES', 'true'],
  ['RIPOSTE_TRUSTED_PROXIES', '1'],
  ['RIPOSTE_TRUSTED_PROXIES', '10.0.0.0/33'],
  ['RIPOSTE_LOG_LEVEL', 'loud'],
])('%s=%s is refused by name', (variable, value) => {
  expect(() => readSettings({ [variable]: value })).toThrow(new RegExp(`^${variable} must be .*, not "${value}"\\.$`));
});

test.each(['RIPOSTE_REDIS_URL', 'DISCORD_PUBLIC_KEY'])('a wrong %s is not repeated', (variable) => {
  const read = () => readSettings({ [variable]: 'http://user:swordfish@host' });
  expect(read).toThrow(SettingsError);
  expect(read).not.toThrow(/swordfish/);
});

test('a misspelt option is refused', () => {
  expect(() => readSettings({}, { ratelimit: 5 })).toThrow(/Unknown setting "ratelimit".*rateLimit/);
});

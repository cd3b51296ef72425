import { expect, it, onTestFinished } from 'vitest';
import { packagePath } from '../../db/package-root.ts';
import { useBrowser } from '../explorer/browser.ts';
import { CHROMIUM } from '../support/chromium.ts';
import { describeWith } from '../support/programs.ts';
import { startServer } from '../support/server.ts';

const HEADLINE = { defender: 'Terrence', attacker: 'the Holy Father', move: 31, fraction: '20%' };

describeWith([CHROMIUM], 'in a browser', () => {
  const rig = useBrowser();

  it('works as it is built, from another origin', async () => {
    const site = await startServer({
      extend: (app) =>
        app.get('/site', (_request, reply) =>
          reply.removeHeader('content-security-policy').type('text/html').send('<title>A site</title>'),
        ),
    });
    onTestFinished(site.close);
    const page = await rig.open(`${site.url}/site`);
    await page.route('**/dist/**', (route) =>
      route.fulfill({ path: packagePath(new URL(route.request().url()).pathname) }),
    );
    const answers = await page.evaluate(`(async () => {
      const { createClient } = await import('/dist/client.js');
      const riposte = createClient({ baseUrl: '${rig.server.url}' });
      const query = ${JSON.stringify(HEADLINE)};
      const batch = await riposte.verdicts({ queries: [{ mechanic: 'COUNTER', ...query }] });
      const code = await riposte.fighter({ id: 'terence' }).catch((error) => error.code);
      return [(await riposte.counter(query)).reason, batch.results.length, code];
    })()`);
    expect(answers).toEqual(['NO_SUCH_MOVE', 1, 'UNKNOWN_FIGHTER']);
  });
});

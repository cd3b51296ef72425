import { setTimeout as delay } from 'node:timers/promises';
import type { Facts } from '../../core/facts.ts';
import { type Call, containing, send } from '../harness/load.ts';
import { figure, type Row, type Table } from '../harness/report.ts';
import { times } from '../harness/rounds.ts';
import { startProduct, withServers } from '../harness/servers.ts';
import type { Setup } from '../harness/setup.ts';
import { batchCall, literalsCall, type Question, questions, restCall, variablesCall } from '../workloads/questions.ts';

const SAMPLES = 5;
/** So that a host with 512 MB serves it. */
const MOST_MB = { busy: 300, idle: 200 };

/** Each makes a request that no earlier one equals, from a question and a serial number. */
const KINDS: [weight: number, make: (question: Question, serial: number) => Call][] = [
  [40, restCall],
  [20, (question) => variablesCall(question)],
  [8, literalsCall],
  // Each text comes a few times, and so is compiled.
  [4, (question, serial) => variablesCall({ ...question, mechanic: 'COUNTER' }, `Q${serial}`)],
  [1, (question) => batchCall(times(20, () => question))],
  [
    2,
    ({ defender, attacker, move, fraction }) =>
      get('/v1/ask', { q: `can ${defender} counter ${attacker} move ${move} at ${fraction}` }, '"verdict"'),
  ],
  [1, ({ attacker }, serial) => get('/v1/search', { q: `${attacker} ${serial}` }, '"count"')],
  [
    2,
    ({ defender }, serial) => ({
      ...get('/v1/verdicts/counter', { defender, attacker: `nobody${serial}` }, 'UNKNOWN_FIGHTER'),
      statuses: [404],
    }),
  ],
  [1, (_, serial) => ({ ...get(`/nowhere/${serial}`, {}, 'NOT_FOUND'), statuses: [404] })],
  [2, ({ attacker }, serial) => get(`/v1/fighters/${attacker}/moves`, { limit: 1 + (serial % 1000) }, '"results"')],
  [
    1,
    ({ defender, attacker }, serial) =>
      get(`/v1/matchups/${defender}/${attacker}`, { format: serial % 2 ? 'lua' : 'wikitext' }, 'Riposte'),
  ],
  [1, ({ attacker, move, fraction }) => get(`/v1/timelines/${attacker}/${move}.svg`, { fraction }, '</svg>')],
  [1, ({ defender, attacker }, serial) => get(`/v1/fights/${defender}/${attacker}`, { hp: 500 + serial }, '"summary"')],
];

function get(path: string, query: Record<string, string | number>, expected: string): Call {
  const search = new URLSearchParams(
    Object.entries(query).map(([name, value]): [string, string] => [name, String(value)]),
  );
  return { path: `${path}?${search}`, accepts: containing(expected) };
}

/** Every kind of request, and one of each costly kind, each from a client that the rate limit has not seen. */
function mixes(facts: Facts): () => Call[] {
  const next = questions(facts);
  let serial = 0;
  let clients = 0;
  const asNewClient = (call: Call): Call => {
    clients++;
    return {
      ...call,
      headers: {
        ...call.headers,
        'x-forwarded-for': `10.${(clients >> 16) & 255}.${(clients >> 8) & 255}.${clients & 255}`,
      },
    };
  };
  const mix = (): Call[] => {
    serial++;
    return KINDS.flatMap(([weight, make]) => times(weight, () => make(next(), serial)));
  };
  return () => {
    const { defender, attacker, move, fraction } = next();
    const costly = [
      get(`/v1/timelines/${attacker}/${move}.png`, { fraction }, 'IEND'),
      get(`/v1/matchups/${defender}/${attacker}.png`, {}, 'IEND'),
      get(`/v1/guides/${attacker}`, { defender, journey: 1 + (serial % 3) }, '"summary"'),
      get(`/v1/heroes/${defender}/next-talents`, { hp: 500 + serial }, '"results"'),
      get(`/v1/corrections/template/${attacker}`, { format: 'xlsx' }, 'PK'),
      {
        path: '/v1/corrections/check',
        headers: { 'content-type': 'text/csv' },
        body: `fighter,move,power\nHoly Father,1,${100 + (serial % 400)}\n`,
        accepts: containing('"changeCount"'),
      },
    ];
    return [...costly, ...times(20, mix).flat()].map(asNewClient);
  };
}

export function soakSection({ database, snapshot, soakSeconds }: Setup): Promise<Table> {
  return withServers(async (keep) => {
    const server = await keep(startProduct(database, { RIPOSTE_TRUSTED_PROXIES: '127.0.0.1' }));
    const nextCalls = mixes(snapshot.facts);
    const startedAt = performance.now();
    const elapsed = (): number => (performance.now() - startedAt) / 1000;
    const rows: Row[] = [];
    let requests = 0;
    const measure = async (state: keyof typeof MOST_MB): Promise<void> => {
      const { residentMb, peakMb } = await server.probe('usage');
      const megabytes = state === 'busy' ? peakMb : residentMb;
      const cells = [Math.round(elapsed()), requests, residentMb, peakMb, MOST_MB[state]].map(figure);
      rows.push({ cells: [state, ...cells], holds: megabytes <= MOST_MB[state] });
    };
    for (let sample = 1; sample <= SAMPLES; sample++) {
      while (elapsed() < (soakSeconds * sample) / SAMPLES) {
        const calls = nextCalls();
        await send(server.port, calls);
        requests += calls.length;
      }
      await measure('busy');
    }
    await delay((soakSeconds / 3) * 1000);
    await measure('idle');
    return {
      title: 'Soak: memory under ever-new requests, pictures, sheets and next talents among them',
      columns: ['State', 'Seconds', 'Requests', 'Resident MB', 'Peak MB', 'At most'],
      rows,
    };
  });
}

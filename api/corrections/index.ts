import type { FastifyInstance, FastifyReply } from 'fastify';
import { inputReader } from '../../resolvers/input.ts';
import { templateSubject } from '../../seed/corrections/topics.ts';
import type { AppContext } from '../context.ts';
import { HttpError } from '../problems.ts';
import { splitCompact } from '../rest/compact.ts';
import { urlParameters } from '../rest/parameters.ts';
import { jsonContent } from '../rest/route-content.ts';
import { checkParameters, TEMPLATE_TYPES, templateParameters } from './parameters.ts';

/** What the work counts as against the rate limit. A check merges every layer and judges every matchup twice. */
const ROWS = { CSV: 500, XLSX: 5000, check: 100_000, overrun: 1_000_000 };
const BYTES_PER_ROW = 4;

/** What a form sends is not the file itself. */
const NOT_A_FILE = /^(multipart\/|application\/json)/i;

const readTemplate = inputReader(templateParameters);
const readCheck = inputReader(checkParameters);

export async function addCorrectionRoutes(app: FastifyInstance, context: AppContext): Promise<void> {
  app.get('/v1/corrections/template/:fighter', (_request, reply) => sendTemplate(reply, context));
  // In a scope of its own, so that no other route takes these bodies.
  await app.register(async (scope) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, bytes, done) => done(null, bytes));
    scope.post('/v1/corrections/check', (_request, reply) => check(reply, context));
  });
}

async function sendTemplate(reply: FastifyReply, context: AppContext): Promise<unknown> {
  const { request } = reply;
  const { fighter: name, format = 'CSV' } = readTemplate(urlParameters(request, ['fighter']));
  const subject = templateSubject(request.snapshot.facts, name, 'fighter');
  const { id, slug } = typeof subject === 'string' ? { id: subject, slug: subject } : subject;
  const contentType = format === 'CSV' ? `${TEMPLATE_TYPES.CSV}; charset=utf-8` : TEMPLATE_TYPES[format];
  const body = await context.sendCached(reply, {
    key: `/v1/corrections/template/${id}.${format}`,
    isCostly: true,
    make: () =>
      context
        .inWorker(reply, 'template', { subject: id, format }, ROWS[format])
        .then((bytes) => ({ contentType, body: Buffer.from(bytes) })),
  });
  reply.header('content-disposition', `attachment; filename="${slug}.${format.toLowerCase()}"`);
  return body;
}

async function check(reply: FastifyReply, context: AppContext): Promise<unknown> {
  const { headers, body } = reply.request;
  const type = headers['content-type'] ?? '';
  if (NOT_A_FILE.test(type)) {
    throw new HttpError('UNSUPPORTED_MEDIA_TYPE', 'Send the file itself as the body: CSV, .xlsx or .ods.');
  }
  const [isCompact, query] = splitCompact(urlParameters(reply.request));
  const { name, encoding = /;\s*charset="?([\w-]{1,30})/i.exec(type)?.[1] } = readCheck(query);
  const content = body instanceof Buffer ? body : Buffer.alloc(0);
  const task = { database: context.settings.database, file: name?.trim() || 'sheet', content, encoding };
  try {
    const rows = ROWS.check + Math.ceil(content.length / BYTES_PER_ROW);
    const json = jsonContent(await context.inWorker(reply, 'checkSheet', task, rows), isCompact);
    reply.header('content-type', json.contentType);
    return json.body;
  } catch (error) {
    const { code, name: kind } = error as NodeJS.ErrnoException;
    if (code !== 'ERR_WORKER_OUT_OF_MEMORY' && kind !== 'AbortError') throw error;
    context.chargeAfter(reply, ROWS.overrun);
    throw new HttpError('BODY_TOO_LARGE', 'The sheet needs more memory or time than a check may take. Split it up.');
  }
}

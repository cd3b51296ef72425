// Every reply that the page holds, kept together so that they all rest on the same facts.
import { type Problem, RiposteError } from '../../../client/index.ts';
import { shared } from '../shared.ts';
import { type Call, missingFromPath, send } from './call.ts';

const POLL_MS = 5000;
/** Enough for Back to draw its page at once. */
const MOST_KEPT = 60;

/** What came of a call. With neither field, it failed for a reason that will pass: see `trouble`. */
export interface Result<Data = unknown> {
  data?: Data;
  problem?: Problem;
}

/** Goes up whenever all that was loaded has to be loaded again. */
export const round = shared(0);
/** Why part of the page is missing: the network or the server, and not the question. */
export const trouble = shared<'silent' | 'busy' | 'failed' | undefined>(undefined);

const kept = new Map<string, Result>();
const underWay = new Map<string, Promise<Result>>();
const versionsSeen = new Set<string>();
let version: string | undefined;
let restUntil = 0;

export function reloadAll(): void {
  kept.clear();
  underWay.clear();
  trouble.set(undefined);
  round.set(round.get() + 1);
}

/** `key` is a call as JSON. */
export function keptResult(key: string): Result | undefined {
  return kept.get(key);
}

export function load(key: string): Promise<Result> {
  const loading = underWay.get(key) ?? fetchAndKeep(key);
  underWay.set(key, loading);
  return loading;
}

async function fetchAndKeep(key: string): Promise<Result> {
  const startedIn = round.get();
  const result = await resultOf(JSON.parse(key));
  if (startedIn !== round.get()) return result;
  underWay.delete(key);
  if (result.data || result.problem) kept.set(key, result);
  for (const oldest of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(oldest);
  return result;
}

async function resultOf(call: Call): Promise<Result> {
  const unnamed = missingFromPath(call);
  if (unnamed) {
    const problem = { type: 'about:blank', title: 'Bad Request', status: 400, detail: '' };
    return { problem: { ...problem, code: 'MISSING_PARAMETER', parameter: unnamed } };
  }
  try {
    return { data: await send(call, revalidated) };
  } catch (error) {
    if (!(error instanceof RiposteError)) trouble.set('silent');
    else if (error.status < 429 && error.code !== 'UNEXPECTED_REPLY') return { problem: error.problem };
    else {
      trouble.set(error.retryAfterSeconds ? 'busy' : 'failed');
      restUntil = performance.now() + (error.retryAfterSeconds ?? 0) * 1000;
    }
    return {};
  }
}

/** The browser may keep a reply, but has to ask whether it still holds, which costs the server no work. */
async function revalidated(url: string, init: RequestInit): Promise<Response> {
  const response = await fetch(url, { ...init, cache: 'no-cache' });
  const named = response.headers.get('x-dataset-version');
  // Only a version never seen counts here, or two replicas that differ for a moment would reload the page for ever.
  if (named && !versionsSeen.has(named)) adopt(named);
  return response;
}

function adopt(next: string): void {
  const isChange = version !== undefined && version !== next;
  version = next;
  versionsSeen.add(next);
  if (isChange) reloadAll();
}

/** Notices an import under an open page, and a server that has come back. */
export function watchServer(): void {
  async function look(): Promise<void> {
    if (document.hidden || performance.now() < restUntil) return;
    const health = await send({ operation: 'health', input: {} }, undefined).catch(() => undefined);
    if (!health) return;
    adopt(health.version);
    if (trouble.get()) reloadAll();
  }
  setInterval(look, POLL_MS);
  document.addEventListener('visibilitychange', look);
  addEventListener('online', look);
}

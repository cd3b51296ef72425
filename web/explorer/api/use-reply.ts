import { useEffect, useRef, useState } from 'preact/hooks';
import { type Problem, RiposteError } from '../../../client/index.ts';
import { type Call, type Operation, type Output, send } from './call.ts';

/** The shortest time between two requests of one view, which keeps a drag well inside the rate limit. */
const GAP_MS = 60;

export interface Reply<Data> {
  /** The last good answer and what it answers. It stays while the next is on its way. */
  answer?: { data: Data; call: Call };
  problem?: Problem;
  /** Whether this is about an earlier call than the current one. */
  isStale: boolean;
  retry(): void;
}

type Settled<Data> = Pick<Reply<Data>, 'answer' | 'problem'> & { key?: string };

/**
 * Follows a changing call. One request is out at a time and the next is always the newest call, so replies arrive in
 * order and the calls in between are never sent.
 */
export function useReply<Name extends Operation>(call: Call<Name> | null): Reply<Output<Name>> {
  const key = call ? JSON.stringify(call) : undefined;
  const [settled, setSettled] = useState<Settled<Output<Name>>>({});
  const wanted = useRef(key);
  const isBusy = useRef(false);

  async function catchUp(): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    let sent: string | undefined;
    while (wanted.current && wanted.current !== sent) {
      const key = wanted.current;
      const call: Call<Name> = JSON.parse(key);
      const gap = pause(GAP_MS);
      sent = key;
      try {
        setSettled({ key, answer: { data: await send(call), call } });
      } catch (error) {
        if (key === wanted.current) setSettled(({ answer }) => ({ key, answer, problem: problemOf(error) }));
        if (error instanceof RiposteError && error.retryAfterSeconds) {
          await pause(error.retryAfterSeconds * 1000);
          sent = undefined;
        }
      }
      await gap;
    }
    isBusy.current = false;
  }

  useEffect(() => {
    wanted.current = key;
    void catchUp();
    return () => {
      wanted.current = undefined;
    };
  }, [key]);

  return { ...(key && settled), isStale: settled.key !== key, retry: catchUp };
}

/** For what fills a list of choices, where a failure leaves the list empty and the view's own call reports it. */
export function useData<Name extends Operation>(call: Call<Name> | null): Output<Name> | undefined {
  const { answer, problem } = useReply(call);
  return problem ? undefined : answer?.data;
}

function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

function problemOf(error: unknown): Problem {
  if (error instanceof RiposteError) return error.problem;
  return { type: 'about:blank', title: 'No answer', status: 0, code: 'NO_REPLY', detail: 'The server did not answer.' };
}

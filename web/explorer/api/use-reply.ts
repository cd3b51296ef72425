import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Problem } from '../../../client/index.ts';
import { LANG } from '../../common/sections.ts';
import type { Call, Operation, Output } from './call.ts';
import { keptResult, load, type Result, round } from './replies.ts';
import { TAKEN } from './taken.ts';

/** The shortest time between two requests of one view, which keeps a drag well inside the rate limit. */
const GAP_MS = 60;

export interface Reply<Data> {
  /** The last good answer and what it answers. It stays while the next is on its way. */
  answer?: { data: Data; call: Call };
  /** What is wrong with the call. */
  problem?: Problem;
  /** Whether this is about an earlier call than the current one. */
  isStale: boolean;
}

function inPageLanguage({ operation, input }: Call): Call {
  const takesLang = TAKEN.get(operation)?.split(' ').includes('lang');
  return { operation, input: takesLang ? { lang: LANG, ...input } : input };
}

/**
 * Follows a changing call. One request is out at a time and the next is always the newest call, so replies arrive in
 * order and the calls in between are never sent.
 */
export function useReply<Name extends Operation>(call: Call<Name> | null): Reply<Output<Name>> {
  const key = call ? JSON.stringify(inPageLanguage(call)) : undefined;
  const thisRound = round.use();
  const [, redraw] = useState({});
  const shown = useRef<Omit<Reply<Output<Name>>, 'isStale'> & { key?: string }>({});
  const wanted = useRef<{ key: string } | undefined>(undefined);
  const isBusy = useRef(false);

  function take(key: string, { data, problem }: Result): void {
    if (data) shown.current = { key, answer: { data: data as Output<Name>, call: JSON.parse(key) } };
    else if (problem) shown.current = { key, answer: shown.current.answer, problem };
  }

  async function catchUp(): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    while (wanted.current) {
      const sent = wanted.current;
      const gap = new Promise((resolve) => setTimeout(resolve, GAP_MS));
      const result = await load(sent.key);
      // An overtaken answer still moves a drag along, but an overtaken mistake is no longer one.
      if (wanted.current === sent || (wanted.current && result.data)) take(sent.key, result);
      if (wanted.current === sent) wanted.current = undefined;
      redraw({});
      await gap;
    }
    isBusy.current = false;
  }

  useLayoutEffect(() => {
    wanted.current = key && !keptResult(key) ? { key } : undefined;
    void catchUp();
    return () => {
      wanted.current = undefined;
    };
  }, [key, thisRound]);

  if (!key) return { isStale: false };
  take(key, keptResult(key) ?? {});
  const { answer, problem } = shown.current;
  return { answer, problem, isStale: shown.current.key !== key };
}

/** For what only adds to a page, such as a list of choices. The view's own call reports any mistake. */
export function useData<Name extends Operation>(call: Call<Name> | null): Output<Name> | undefined {
  const { answer, problem } = useReply(call);
  return problem ? undefined : answer?.data;
}

import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useReply } from '../api/use-reply.ts';
import { Answered } from '../parts/layout.tsx';
import { usePlace } from '../place.ts';

/** Has the server read a question, and moves on to the view and the parameters that it was read as. */
export function QuestionView(): VNode {
  const { params, replace } = usePlace();
  const reply = useReply({ operation: 'ask', input: { q: params.q } });
  const read = reply.isStale || reply.problem ? undefined : reply.answer?.data;

  useLayoutEffect(() => {
    if (!read) return;
    const { path: _path, ...understood } = read.understood;
    const given = Object.entries(understood).filter(([, value]) => value !== null);
    const asked = Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
    replace({ view: read.kind.toLowerCase(), ...asked, q: params.q });
  }, [read]);

  return <Answered reply={{ ...reply, answer: undefined, isStale: !reply.problem }}>{() => null}</Answered>;
}

export function Asked(): null {
  return null;
}

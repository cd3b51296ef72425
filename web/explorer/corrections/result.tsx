import type { VNode } from 'preact';
import type { Answer, Range, SheetCheck } from '../../../client/index.ts';
import { message } from '../../../messages/message.ts';
import { Card, SentenceCards } from '../../common/card.tsx';
import { useSay } from '../../common/language.tsx';
import { Mark } from '../../common/mark.tsx';
import { Lead } from '../parts/layout.tsx';
import type { Mistake } from './check.ts';
import { Table } from './table.tsx';

export function Mistakes({ file, mistakes, count }: { file: string; mistakes: Mistake[]; count: number }): VNode {
  const say = useSay();
  const rows = mistakes.map(({ sheet, row, column, problem }) => {
    const items = [
      sheet && message('explorer.corrections.sheet', { sheet }),
      row && message('explorer.corrections.row', { row }),
      column && message('explorer.corrections.inColumn', { column }),
    ].flatMap((item) => item || []);
    return [
      say('explorer.corrections.where', { place: items.length > 0 ? message('label.list', { items }) : null }),
      say('common.sentence', { clause: problem }),
    ];
  });
  return (
    <Lead
      word={say('explorer.corrections.mistakes', { count })}
      likelihood="NO"
      sentence={say('explorer.corrections.mend', { file })}
    >
      <div class="mistakes">
        <Table headings={['where', 'problem']} rows={rows} count={count} />
      </div>
    </Lead>
  );
}

export function Changes({ file, check }: { file: string; check: SheetCheck }): VNode {
  const say = useSay();
  const { summary, warnings, changes, verdicts, damage } = check;
  const orUnknown = (value: string | Range | null): string | VNode =>
    value === null ? <i>{say('explorer.corrections.unknown')}</i> : say('common.value', { value });
  const markOf = (verdict: Answer | null): VNode =>
    verdict === 'YES' || verdict === 'NO' ? (
      <Mark of={verdict} />
    ) : (
      <Mark of="EITHER_WAY">{say('option.UNCERTAIN')}</Mark>
    );
  return (
    <>
      <Lead word={file} likelihood="YES" sentence={summary}>
        {changes.length > 0 && <p>{say('explorer.corrections.notStored')}</p>}
      </Lead>
      <SentenceCards of={{ [say('explorer.corrections.warnings')]: warnings }} />
      {changes.length > 0 && (
        <Card title={say('explorer.corrections.values')}>
          <Table
            headings={['what', 'fact', 'now', 'wouldBe', 'source']}
            count={check.changeCount}
            rows={changes.map(({ subject, fact, before, after, source, replacedSource }) => [
              ...[subject, say('common.capital', { value: fact }), orUnknown(before), orUnknown(after)],
              say('explorer.corrections.source', {
                source: source ?? '',
                replaced: replacedSource === source ? null : replacedSource,
              }),
            ])}
          />
        </Card>
      )}
      {verdicts.length > 0 && (
        <Card title={say('explorer.corrections.verdicts')}>
          <Table
            headings={['attack', 'answer', 'now', 'wouldBe']}
            count={check.verdictCount}
            rows={verdicts.map((change) => [
              say('explorer.corrections.attack', { ...change, stats: null }),
              say('label.labelled', { label: change.defender, text: message(`term.noun.${change.mechanic}`) }),
              ...[change.before, change.after].map(markOf),
            ])}
          />
        </Card>
      )}
      {damage.length > 0 && (
        <Card title={say('label.damage')}>
          <Table
            headings={['attack', 'on', 'now', 'wouldBe']}
            count={check.damageCount}
            rows={damage.map((change) => [
              say('explorer.corrections.attack', change),
              change.defender,
              ...[change.before, change.after].map(orUnknown),
            ])}
          />
        </Card>
      )}
    </>
  );
}

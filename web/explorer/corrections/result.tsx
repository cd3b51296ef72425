import type { VNode } from 'preact';
import type { SheetCheck } from '../../../client/index.ts';
import type { Answer } from '../../../core/checks.ts';
import type { Range } from '../../../core/facts.ts';
import { MECHANIC_TABLE } from '../../../core/mechanics.ts';
import { capitalised, counted, rangeText } from '../../../core/wording.ts';
import { Card, Sentences } from '../../common/card.tsx';
import { Mark } from '../../common/mark.tsx';
import { Lead } from '../parts/layout.tsx';
import type { Mistake } from './check.ts';
import { Table } from './table.tsx';

const UNKNOWN = <i>unknown</i>;

export function Mistakes({ file, mistakes }: { file: string; mistakes: Mistake[] }): VNode {
  const rows = mistakes.map(({ sheet, row, column, problem }) => [
    capitalised(
      [sheet && `sheet "${sheet}"`, row && `row ${row}`, column && `column ${column}`].filter(Boolean).join(', ') ||
        'the file',
    ),
    // The page has a control for what the command line has a flag for.
    `${capitalised(problem.replace(' (--encoding)', ' above'))}.`,
  ]);
  return (
    <Lead word={counted(mistakes.length, 'mistake')} likelihood="NO" sentence={`Mend ${file}, and drop it here again.`}>
      <div class="mistakes">
        <Table headings={['Where', 'What is wrong']} rows={rows} />
      </div>
    </Lead>
  );
}

export function Changes({ file, check }: { file: string; check: SheetCheck }): VNode {
  const { summary, warnings, changes, verdicts, damage } = check;
  return (
    <>
      <Lead word={file} likelihood="YES" sentence={summary}>
        {changes.length > 0 && (
          <p>Nothing was stored. Send the file to whoever keeps this site, to have it imported.</p>
        )}
      </Lead>
      {warnings.length > 0 && (
        <Card title="Worth a look">
          <Sentences of={warnings} />
        </Card>
      )}
      {changes.length > 0 && (
        <Card title="Values">
          <Table
            headings={['What', 'Fact', 'Now', 'Would be', 'Source']}
            count={check.changeCount}
            rows={changes.map(({ subject, fact, before, after, source, replacedSource }) => [
              ...[subject, capitalised(fact), before ?? UNKNOWN, after ?? UNKNOWN],
              replacedSource === null || replacedSource === source
                ? source
                : `${source}, in place of ${replacedSource}`,
            ])}
          />
        </Card>
      )}
      {verdicts.length > 0 && (
        <Card title="Verdicts">
          <Table
            headings={['Attack', 'Answer', 'Now', 'Would be']}
            count={check.verdictCount}
            rows={verdicts.map((change) => [
              attackText(change),
              `${change.defender}: ${MECHANIC_TABLE[change.mechanic].label.toLowerCase()}`,
              ...[change.before, change.after].map(verdictMark),
            ])}
          />
        </Card>
      )}
      {damage.length > 0 && (
        <Card title="Damage">
          <Table
            headings={['Attack', 'On', 'Now', 'Would be']}
            count={check.damageCount}
            rows={damage.map((change) => [
              change.stats === null ? attackText(change) : `${attackText(change)} (stats: ${change.stats})`,
              change.defender,
              ...[change.before, change.after].map(damageText),
            ])}
          />
        </Card>
      )}
    </>
  );
}

function attackText({ attacker, moveName, part }: { attacker: string; moveName: string; part: number }): string {
  return `${attacker}: ${moveName}, part ${part}`;
}

function verdictMark(verdict: Answer | null): VNode {
  return verdict === 'YES' || verdict === 'NO' ? <Mark of={verdict} /> : <Mark of="EITHER_WAY">Uncertain</Mark>;
}

function damageText(damage: Range | null): string | VNode {
  return damage === null ? UNKNOWN : rangeText(damage);
}

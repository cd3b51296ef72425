import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { message } from '../../../messages/message.ts';
import { Card, Title } from '../../common/card.tsx';
import { useSay } from '../../common/language.tsx';
import { baseUrl, EVERY_ROW } from '../api/call.ts';
import { round } from '../api/replies.ts';
import { useReply } from '../api/use-reply.ts';
import { Control } from '../form/controls.tsx';
import { Select } from '../form/inputs.tsx';
import { Answered, Lead } from '../parts/layout.tsx';
import { usePlace } from '../place.ts';
import { findFighter, useFighterOptions, useRoster } from '../roster.ts';
import { useText } from '../text.ts';
import { checkFile, type Outcome } from './check.ts';
import { Changes, Mistakes } from './result.tsx';
import { Table } from './table.tsx';

const ENCODINGS = Object.entries({
  'windows-1252': 'western',
  'windows-1250': 'central',
  'windows-1257': 'baltic',
  'windows-1251': 'cyrillic',
  'windows-1253': 'greek',
  'windows-1254': 'turkish',
  'windows-1255': 'hebrew',
  'windows-1256': 'arabic',
  'windows-1258': 'vietnamese',
  'windows-874': 'thai',
  gbk: 'simplified',
  big5: 'traditional',
  shift_jis: 'japanese',
  'euc-kr': 'korean',
  macintosh: 'mac',
  cp850: 'dos',
} as const).map(([value, script]) => ({
  value,
  label: message('common.numbered', { named: message(`explorer.corrections.script.${script}`), number: value }),
}));

export function CorrectionsView(): VNode {
  const say = useSay();
  const { params } = usePlace();
  // Elena is a hero and a boss, and only the id says which.
  const fighter = findFighter(useRoster(), params.fighter);
  const reference = `${fighter?.id ?? params.fighter ?? ''}`;
  const template = (subject: string, format: string): string =>
    new URL(`v1/corrections/template/${encodeURIComponent(subject)}?format=${format}`, baseUrl).href;
  const { defenders } = useFighterOptions();
  // Choosing the same file again, once it is mended, is a new drop.
  const [drop, setDrop] = useState({ number: 0, files: [] as File[] });

  return (
    <>
      <Title over={say('explorer.corrections.about')}>{say('view.title.corrections')}</Title>
      <div class="halves">
        <Card title={say('explorer.corrections.get')}>
          <Control name="fighter" details={{ options: defenders }} />
          {fighter && (
            <p class="row">
              <a class="button primary" href={template(reference, 'xlsx')} download>
                {say('explorer.corrections.workbook')}
              </a>
              <a href={template(reference, 'csv')} download>
                {say('explorer.corrections.csv')}
              </a>
            </p>
          )}
          <p class="row">
            {(['story', 'items'] as const).map((topic) => (
              <a key={topic} href={template(topic, 'xlsx')} download>
                {say(`explorer.corrections.${topic}Workbook`)}
              </a>
            ))}
          </p>
          <p class="aside">{say('explorer.corrections.howTo')}</p>
        </Card>
        <Card title={say('explorer.corrections.check')}>
          <DropZone onFiles={(files) => setDrop(({ number }) => ({ number: number + 1, files }))} />
        </Card>
      </div>
      {drop.files.map((file, at) => (
        <Result key={`${drop.number}.${at}`} file={file} isFirst={at === 0} />
      ))}
      <History fighter={reference} name={fighter?.name} />
    </>
  );
}

/** The whole window takes a drop, since a browser would leave the page for a file that just missed the box. */
function DropZone({ onFiles }: { onFiles: (files: File[]) => void }): VNode {
  const say = useSay();
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    function follow(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover');
      const files = [...event.dataTransfer.files];
      if (event.type === 'drop' && files.length > 0) onFiles(files);
    }
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, follow, listening);
    return () => listening.abort();
  }, []);

  function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (input.files?.length) onFiles([...input.files]);
    // Otherwise choosing the same file again, once it is mended, would be no change.
    input.value = '';
  }
  return (
    <label class={isOver ? 'drop-zone over' : 'drop-zone'}>
      <input class="unseen" type="file" multiple accept=".xlsx,.ods,.csv,.tsv,.txt" onChange={choose} />
      <b>{say('explorer.corrections.drop')}</b>
      <small>{say('explorer.corrections.kinds')}</small>
    </label>
  );
}

/** The check is made again when the facts change under it. */
function Result({ file, isFirst }: { file: File; isFirst: boolean }): VNode {
  const say = useSay();
  const text = useText();
  const [encoding, setEncoding] = useState('');
  const [outcome, setOutcome] = useState<Outcome>();
  const top = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    let isWanted = true;
    setOutcome(undefined);
    void checkFile(file, encoding).then((checked) => isWanted && setOutcome(checked));
    return () => {
      isWanted = false;
    };
  }, [encoding, round.use()]);
  useLayoutEffect(() => {
    if (outcome && isFirst) top.current?.firstElementChild?.scrollIntoView({ block: 'nearest' });
  }, [outcome]);

  const { name } = file;
  return (
    <div class="stack sheet-result" ref={top} aria-busy={!outcome} aria-live="polite">
      {(encoding || outcome?.needsEncoding) && (
        <Select
          label={say('explorer.corrections.encoding')}
          blank={say('explorer.notKnown')}
          value={encoding}
          options={ENCODINGS}
          onChange={setEncoding}
        />
      )}
      {!outcome && <p class="card">{say('explorer.corrections.checking', { file: name })}</p>}
      {outcome?.failure && (
        <Lead
          word={say('explorer.corrections.notChecked', { file: name })}
          likelihood="EITHER_WAY"
          sentence={text(outcome.failure)}
        />
      )}
      {outcome?.mistakes && (
        <Mistakes file={name} mistakes={outcome.mistakes} count={outcome.mistakeCount ?? outcome.mistakes.length} />
      )}
      {outcome?.check && <Changes file={name} check={outcome.check} />}
    </div>
  );
}

function History({ fighter, name }: { fighter: string; name: string | undefined }): VNode {
  const say = useSay();
  const reply = useReply({ operation: 'corrections', input: { limit: EVERY_ROW, ...(fighter && { fighter }) } });
  return (
    <Answered reply={reply}>
      {({ count, results }) => (
        <Card title={say('explorer.corrections.history', { name })}>
          {count === 0 ? (
            <p>{say('explorer.corrections.none')}</p>
          ) : (
            <Table
              headings={['what', 'fact', 'value', 'source', 'when']}
              count={count}
              rows={results.map((each) => [
                each.subject,
                say('common.capital', { value: each.fact }),
                each.value,
                each.source,
                say('explorer.corrections.when', {
                  status: each.status,
                  date: (each.endedAt ?? each.addedAt)?.slice(0, 10),
                }),
              ])}
            />
          )}
        </Card>
      )}
    </Answered>
  );
}

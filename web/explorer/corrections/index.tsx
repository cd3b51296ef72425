import './corrections.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Correction } from '../../../client/index.ts';
import { capitalised } from '../../../core/wording.ts';
import { Card, Title } from '../../common/card.tsx';
import { baseUrl, EVERY_ROW } from '../api/call.ts';
import { useReply } from '../api/use-reply.ts';
import { Answered, Lead } from '../parts/layout.tsx';
import { FighterPicker } from '../parts/pickers.tsx';
import { usePlace } from '../place.ts';
import { findFighter, useRoster } from '../roster.ts';
import { checkFile, type Outcome } from './check.ts';
import { Changes, Mistakes } from './result.tsx';
import { Table } from './table.tsx';

const ENCODINGS = {
  '': 'Not known',
  'windows-1252': 'Western European',
  'windows-1250': 'Central European',
  'windows-1257': 'Baltic',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-1258': 'Vietnamese',
  'windows-874': 'Thai',
  gbk: 'Simplified Chinese',
  big5: 'Traditional Chinese',
  shift_jis: 'Japanese',
  'euc-kr': 'Korean',
  macintosh: 'Mac',
  cp850: 'MS-DOS',
};

interface Upload {
  file: File;
  encoding: string;
  /** Absent while the check runs. */
  outcome?: Outcome;
}

export function CorrectionsView(): VNode {
  const { params } = usePlace();
  // Elena is a hero and a boss, and only the id says which.
  const fighter = findFighter(useRoster(), params.fighter);
  const reference = `${fighter?.id ?? params.fighter ?? ''}`;
  const template = (format: string): string =>
    new URL(`v1/corrections/template/${encodeURIComponent(reference)}?format=${format}`, baseUrl).href;
  const [upload, start] = useUpload();

  return (
    <>
      <Title over="Know a figure that is missing or wrong? Put it in a sheet, and see what it would change.">
        Correct the facts
      </Title>
      <div class="halves">
        <Card title="1. Get a sheet">
          <FighterPicker name="fighter" label="Fighter" />
          {fighter && (
            <p class="row">
              <a class="button primary" href={template('xlsx')} download>
                Download the workbook
              </a>
              <a href={template('csv')} download>
                Moves only, as CSV
              </a>
            </p>
          )}
          <p class="aside">
            Fill in the empty cells that you know. To correct a cell that says "known", replace all of it.
          </p>
        </Card>
        <Card title="2. Check it">
          <DropZone onFile={(file) => start(file, '')} />
          {upload &&
            (upload.encoding || upload.outcome?.mistakes?.some(({ problem }) => problem.includes('--encoding'))) && (
              <div class="encoding">
                <label for="encoding">The file's encoding</label>
                <select
                  id="encoding"
                  value={upload.encoding}
                  onChange={({ currentTarget }) => start(upload.file, currentTarget.value)}
                >
                  {Object.entries(ENCODINGS).map(([value, label]) => (
                    <option key={value} value={value}>
                      {value ? `${label} (${value})` : label}
                    </option>
                  ))}
                </select>
              </div>
            )}
        </Card>
      </div>
      {upload && <Result {...upload} />}
      <History fighter={reference} name={fighter?.name} />
    </>
  );
}

function useUpload(): [Upload | undefined, (file: File, encoding: string) => void] {
  const [upload, setUpload] = useState<Upload>();
  async function start(file: File, encoding: string): Promise<void> {
    const started = { file, encoding };
    setUpload(started);
    const outcome = await checkFile(file, encoding);
    setUpload((latest) => (latest === started ? { ...started, outcome } : latest));
  }
  return [upload, start];
}

/** The whole window takes a drop, since a browser would leave the page for a file that just missed the box. */
function DropZone({ onFile }: { onFile: (file: File) => void }): VNode {
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    function follow(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover');
      const [file] = event.dataTransfer.files;
      if (event.type === 'drop' && file) onFile(file);
    }
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, follow, listening);
    return () => listening.abort();
  }, []);

  function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const [file] = input.files ?? [];
    if (file) onFile(file);
    // Otherwise choosing the same file again, once it is mended, would be no change.
    input.value = '';
  }
  return (
    <label class={isOver ? 'drop-zone over' : 'drop-zone'}>
      <input class="unseen" type="file" accept=".xlsx,.ods,.csv,.tsv,.txt" onChange={choose} />
      <b>Drop the sheet here, or choose a file</b>
      <small>.xlsx, .ods or CSV, up to 1 MB. Nothing is stored.</small>
    </label>
  );
}

function Result({ file: { name }, outcome }: Upload): VNode {
  const top = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (outcome) top.current?.firstElementChild?.scrollIntoView({ block: 'nearest' });
  }, [outcome]);
  return (
    <div class="stack sheet-result" ref={top} aria-busy={!outcome} aria-live="polite">
      {!outcome && <p class="card">Checking {name}…</p>}
      {outcome?.failure && <Lead word="Not checked" likelihood="EITHER_WAY" sentence={outcome.failure} />}
      {outcome?.mistakes && <Mistakes file={name} mistakes={outcome.mistakes} />}
      {outcome?.check && <Changes file={name} check={outcome.check} />}
    </div>
  );
}

function History({ fighter, name }: { fighter: string; name: string | undefined }): VNode {
  const reply = useReply({ operation: 'corrections', input: { limit: EVERY_ROW, ...(fighter && { fighter }) } });
  return (
    <Answered reply={reply}>
      {({ count, results }) => (
        <Card title={name ? `${name}: corrections so far` : 'Corrections so far'}>
          {count === 0 ? (
            <p>There are none yet.</p>
          ) : (
            <Table
              headings={['What', 'Fact', 'Value', 'Source', 'When']}
              count={count}
              rows={results.map((each) => [
                each.subject,
                capitalised(each.fact),
                each.value,
                each.source,
                whenText(each),
              ])}
            />
          )}
        </Card>
      )}
    </Answered>
  );
}

function whenText({ status, addedAt, endedAt }: Correction): string {
  if (endedAt !== null) return `${capitalised(status.toLowerCase())} on ${endedAt.slice(0, 10)}`;
  return addedAt === null ? 'In force' : `In force since ${addedAt.slice(0, 10)}`;
}

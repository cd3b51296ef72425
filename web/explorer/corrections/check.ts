import type { Problem, SheetCheck } from '../../../client/index.ts';
import { message } from '../../../messages/message.ts';
import { baseUrl } from '../api/call.ts';
import type { Text } from '../text.ts';

/** The server's limit. It may close the connection on a larger body, which would leave the page with no reason. */
const LARGEST_FILE = 1_048_576;

const TIMEOUT_MS = 60_000;

export type Mistake = NonNullable<Problem['mistakes']>[number];

/** A sheet is sound, or has mistakes, or could not be checked. */
export interface Outcome {
  check?: SheetCheck;
  mistakes?: Mistake[];
  /** The list of them may be cut short. */
  mistakeCount?: number;
  needsEncoding?: boolean;
  failure?: Text;
}

export async function checkFile(file: File, encoding: string): Promise<Outcome> {
  if (file.size > LARGEST_FILE) return { failure: message('explorer.corrections.tooLarge') };
  const url = new URL('v1/corrections/check', baseUrl);
  url.search = String(new URLSearchParams({ name: file.name.slice(-200), ...(encoding && { encoding }) }));
  try {
    // Windows calls a CSV file an Excel workbook, so the server goes by the bytes.
    const headers = { 'content-type': 'application/octet-stream' };
    const response = await fetch(url, { method: 'POST', headers, body: file, signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (response.ok) return { check: await response.json() };
    const wait = response.headers.get('retry-after');
    if (wait) return { failure: message('explorer.corrections.busy', { wait }) };
    const { mistakes, mistakeCount, parameter, detail }: Problem & Outcome = await response.json();
    return mistakes ? { mistakes, mistakeCount, needsEncoding: parameter === 'encoding' } : { failure: detail };
  } catch {
    return { failure: message('explorer.corrections.unread') };
  }
}

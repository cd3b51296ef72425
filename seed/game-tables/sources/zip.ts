import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { reasonOf, TablesError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { type Candidate, isTablePath, readCandidates, type TableFiles } from './layout.ts';

/** Unpacks the tables into memory. Nothing is written to disk, so an entry's name can do no harm. */
export async function readZip(path: string): Promise<TableFiles> {
  let zip: ZipFile | undefined;
  try {
    // yauzl stops an entry that unpacks to more than its stated size, so the limits can go by that size.
    zip = await yauzl.openPromise(path, { autoClose: false, validateEntrySizes: true });
    if (zip.entryCount > LIMITS.zipEntries) {
      throw new TablesError(`${path} has ${zip.entryCount} entries; the limit is ${LIMITS.zipEntries}.`);
    }
    return await readCandidates(path, await listTables(zip));
  } catch (error) {
    if (error instanceof TablesError) throw error;
    throw new TablesError(`${path} cannot be read as a zip; it may be damaged or cut short (${reasonOf(error)}).`);
  } finally {
    zip?.close();
  }
}

async function listTables(zip: ZipFile): Promise<Candidate[]> {
  const candidates: Candidate[] = [];
  for await (const entry of zip.eachEntry()) {
    if (!isTablePath(entry.fileName)) continue;
    candidates.push({ path: entry.fileName, size: entry.uncompressedSize, read: () => unpack(zip, entry) });
  }
  return candidates;
}

async function unpack(zip: ZipFile, entry: Entry): Promise<Buffer> {
  if (entry.isEncrypted()) throw new TablesError(`${entry.fileName} needs a password. Unpack the zip first.`);
  const bytes = await buffer(await zip.openReadStreamPromise(entry));
  if (crc32(bytes) !== entry.crc32) throw new TablesError(`${entry.fileName} is damaged: its checksum is wrong.`);
  return bytes;
}

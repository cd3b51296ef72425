import { isObject } from '../../core/json.ts';
import type { TuningRecord } from '../../db/layer.ts';
import { sheetText } from '../sheets/csv.ts';
import { quote, SheetError } from '../sheets/sheet-error.ts';
import { type SeedFiles, seedPath } from './files.ts';

/** Each tuning/MECHANIC.json maps a setting to `{value, source, note}`. */
export function readTuning(seed: SeedFiles): TuningRecord[] {
  return [...seed.contents].flatMap(([name, content]) => {
    const mechanic = /^tuning\/(.+)\.json$/.exec(name)?.[1];
    if (mechanic === undefined) return [];
    const file = seedPath(name);
    return Object.entries(parseObject(file, sheetText(file, content))).map(([setting, entry]) => {
      const { value, source, note } = isObject(entry) ? entry : ({} as Record<string, unknown>);
      if (value === undefined || typeof source !== 'string' || source === '' || typeof note !== 'string') {
        throw new SheetError({ file }, `the setting ${quote(setting)} needs a value, a source and a note`);
      }
      return { mechanic, setting, json: JSON.stringify(value), source, note };
    });
  });
}

function parseObject(file: string, json: string): Record<string, unknown> {
  let parsed: unknown;
  try {
    parsed = JSON.parse(json);
  } catch (error) {
    throw new SheetError({ file }, `this is not valid JSON (${(error as Error).message.replace(/\s+/g, ' ')})`);
  }
  if (!isObject(parsed)) throw new SheetError({ file }, 'this is not a JSON object of settings');
  return parsed;
}

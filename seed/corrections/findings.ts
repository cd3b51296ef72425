import { runsOf } from '../../core/said.ts';
import { type Mistake, MOST_COUNTED, type Place, placeText, refuseIfAny, SheetError } from '../sheets/sheet-error.ts';
import { warnOf } from '../warnings.ts';

/** `1-3, 7`. */
export function runsText(numbers: number[]): string {
  return runsOf(numbers)
    .map(({ min, max }) => (min === max ? min : `${min}-${max}`))
    .join(', ');
}

/** Collects what is wrong or doubtful, so that an editor can mend it all in one go. */
export class Findings {
  readonly #mistakes: Mistake[] = [];
  readonly #warnings = new Map<string, string>();
  readonly #cases = new Map<string, string[]>();
  readonly #isOfSeveralFiles: boolean;

  constructor(files: number) {
    this.#isOfSeveralFiles = files > 1;
  }

  /** Notes the mistakes that the work finds, and then gives undefined. Reading ends at `MOST_COUNTED`. */
  attempt<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      this.add(error);
      return undefined;
    }
  }

  add(error: unknown): void {
    if (!(error instanceof SheetError) || this.#mistakes.length >= MOST_COUNTED) throw error;
    this.#mistakes.push(...error.mistakes);
    if (this.#mistakes.length >= MOST_COUNTED) this.refuseIfMistaken();
  }

  refuseIfMistaken(): void {
    refuseIfAny(this.#mistakes);
  }

  /** Only the first warning about a topic is kept. */
  warn(warning: string, topic = warning): void {
    if (!this.#warnings.has(topic)) this.#warnings.set(topic, warning);
  }

  /** One more case of a doubt that many rows may raise. */
  count(doubt: string, place: Place, example?: string): void {
    const cases = this.#cases.get(doubt) ?? [];
    const where = placeText(this.#isOfSeveralFiles ? place : { ...place, file: '' });
    cases.push(example === undefined ? where : `${where}: ${example}`);
    this.#cases.set(doubt, cases);
  }

  get warnings(): string[] {
    return [...this.#warnings.values(), ...[...this.#cases].flatMap(([doubt, cases]) => warnOf(doubt, cases))];
  }
}

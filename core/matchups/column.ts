import { isSame } from '../../messages/distinct.ts';
import type { Message } from '../../messages/message.ts';
import { isHarmless } from '../facts.ts';
import type { Mechanic } from '../mechanics.ts';
import type { Cell } from '../shapes.ts';
import { basisOf } from '../verdicts/chance.ts';
import { type Defence, defencesOf, type Judgement, judgeIn, otherDefencesOf, rulesFor } from '../verdicts/judge.ts';
import type { MechanicRules, Option } from '../verdicts/mechanic.ts';
import { attackCaveats, disagreementOf, optionCaveats } from '../verdicts/notes.ts';
import { answerFor } from '../verdicts/result.ts';
import type { Situation } from '../verdicts/situation.ts';
import { usingOf, windowOf } from '../verdicts/verdict.ts';

/**
 * One defender's mechanic, down the rows of a table. A cell is the single verdict's own judgement, so the two can never
 * differ; but what does not turn on the attacker's row is worked out only once.
 */
export class Column {
  readonly mechanic: Mechanic;
  private readonly rules: MechanicRules;
  private readonly defences: Defence[];
  /** Those under the other ruleset, or `null` if it can make no difference. */
  private readonly otherDefences: Defence[] | null;
  private readonly byOption = new Map<Option | null, Pick<Cell, 'using' | 'window' | 'caveats'>>();
  private readonly caveats: Message[];
  private readonly cells: Cell[] = [];
  /** Where no attack can change the cell, there are just two: for what is harmless, and for what is not. */
  private readonly fixedCells: Map<boolean, Cell> | null;
  /** Whether the defender's side passes under this ruleset alone. */
  readonly isDisputed: boolean;

  /** `caveats` is the table's list, to which the cells add theirs. */
  constructor(situation: Situation, mechanic: Mechanic, caveats: Message[], options?: readonly Option[]) {
    this.mechanic = mechanic;
    this.caveats = caveats;
    this.rules = rulesFor(situation, mechanic);
    this.defences = defencesOf(situation, this.rules, options);
    this.otherDefences = otherDefencesOf(situation, this.rules, options);
    const { checks } = this.rules;
    this.isDisputed = !!this.otherDefences && anyPasses(this.defences) && !anyPasses(this.otherDefences);
    const lacksMechanic = allFail(this.defences) && this.defences[0]?.option === null;
    const isFixed = !this.otherDefences && (lacksMechanic || checks.every(({ about }) => about === 'DEFENDER'));
    this.fixedCells = isFixed ? new Map() : null;
  }

  cellFor(situation: Situation): Cell {
    if (!this.fixedCells) return this.shared(this.cellOf(this.judge(situation)));
    const harmless = situation.rows.every(({ move, part }) => isHarmless(move, part));
    let cell = this.fixedCells.get(harmless);
    if (!cell) {
      cell = this.cellOf(this.judge(situation));
      this.fixedCells.set(harmless, cell);
    }
    return cell;
  }

  judge(situation: Situation): Judgement {
    return judgeIn(situation, this.mechanic, this.rules, this.defences, this.otherDefences);
  }

  cellOf(judgement: Judgement): Cell {
    const { verdict, chance, coverage, reason } = judgement;
    const differs = disagreementOf(judgement, this.otherDefences);
    const first = differs && this.indexOf(differs);
    const { using, window, caveats: own } = this.aboutOption(judgement);
    const caveats = typeof first === 'number' ? [first, ...own] : own.slice();
    for (const caveat of attackCaveats(judgement)) caveats.push(this.indexOf(caveat));
    return { verdict, chance, basis: basisOf(judgement), coverage, reason, using, window, caveats };
  }

  /** A column has only a few different cells, and equal ones are one object. */
  private shared(cell: Cell): Cell {
    const known = this.cells.find((other) => areEqual(cell, other));
    if (!known) this.cells.push(cell);
    return known ?? cell;
  }

  private aboutOption(judgement: Judgement): Pick<Cell, 'using' | 'window' | 'caveats'> {
    const { situation, option } = judgement;
    let about = this.byOption.get(option);
    if (!about) {
      const caveats = optionCaveats(situation, this.rules, option).map((caveat) => this.indexOf(caveat));
      about = { using: usingOf(judgement), window: windowOf(judgement), caveats };
      this.byOption.set(option, about);
    }
    return about;
  }

  private indexOf(caveat: Message): number {
    const known = this.caveats.findIndex((other) => isSame(other, caveat));
    return known === -1 ? this.caveats.push(caveat) - 1 : known;
  }
}

/** The verdict follows from the coverage, and the window from the option. */
function areEqual(a: Cell, b: Cell): boolean {
  return (
    a.coverage === b.coverage &&
    a.chance === b.chance &&
    a.reason === b.reason &&
    a.using === b.using &&
    isSame(a.basis, b.basis) &&
    a.caveats.length === b.caveats.length &&
    a.caveats.every((caveat, index) => caveat === b.caveats[index])
  );
}

function anyPasses(defences: readonly Defence[]): boolean {
  return defences.some(({ result }) => answerFor(result) === 'YES');
}

function allFail(defences: readonly Defence[]): boolean {
  return defences.every(({ result }) => answerFor(result) === 'NO');
}

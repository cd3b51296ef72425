import { describe, expect, it } from 'vitest';
import { fighterOf, rowsOf, windowsOf } from '../../core/index.ts';
import { exchange } from '../../resolvers/damage/exchange.ts';
import { windows } from '../../resolvers/verdicts/index.ts';
import { describeWithTables, importedSnapshot } from '../support/game-tables.ts';
import { builtInSnapshot } from '../support/snapshots.ts';
import { argsOf, ask, judged, statuses } from './support.ts';

const SWING = { move: 5, part: 1, parryable: true };

describe('where the article and the scripts disagree', () => {
  it("Elena's parry leans to the scripts, and gives both sides", () => {
    const answer = judged('PARRY', 'elena', 'holy-father', SWING);
    expect(answer).toMatchObject({
      rules: 'BOTH',
      verdict: 'UNCERTAIN',
      reason: 'DISPUTED',
      chance: 0.1,
      timing: null,
    });
    expect(argsOf(answer.headline, 'verdict.dispute.headline')).toMatchObject({
      deed: { args: { likelihood: 'NO' } },
      likelihood: 'YES',
    });
    expect(statuses(answer)).toMatchObject({ DISPUTED: 'UNKNOWN', HAS_BOX: 'PASS', WINDOW: 'UNKNOWN' });
    expect(answer.missing[0]).toMatchObject({ check: 'DISPUTED', parameter: 'rules' });
  });

  it('a yes by the scripts alone is only probable', () => {
    const answer = ask('PARRY', 'benita', 'holy-father', { ...SWING, using: 23, fraction: 0.2 });
    expect(answer).toMatchObject({ verdict: 'UNCERTAIN', reason: 'DISPUTED', chance: 0.9 });
  });

  it("Elena's counter could go either way, as the scripts are in doubt too", () => {
    const { reason, chance } = ask('COUNTER', 'elena', 'maddened-ascetic', { move: 1, usingPriority: 10 });
    expect(reason).toBe('DISPUTED');
    expect(chance).toBeCloseTo(0.5, 1);
  });

  it('the timing is the stretch that both allow', () => {
    const windowBy = (rules) => ask('PARRY', 'benita', 'holy-father', { ...SWING, using: 23, rules }).window;
    expect(['GAME', 'ARTICLE', 'BOTH'].map(windowBy).map(({ end }) => end)).toEqual([0.216, 0.108, 0.108]);
    expect(ask('PARRY', 'benita', 'holy-father', SWING)).toMatchObject({ verdict: 'YES', using: { move: 23 } });
  });

  it("figures are the scripts', with the article's side beside them", () => {
    const hit = { move: 1, counterable: true, priority: 1 };
    const [both, game] = [undefined, 'GAME'].map(
      (rules) => judged('COUNTER', 'terrence', 'dog', { ...hit, rules }).outcome,
    );
    expect({ ...both, effects: [] }).toEqual({ ...game, effects: [] });
    expect(both.effects.map(({ id }) => id)).toEqual(
      expect.arrayContaining(['verdict.sides.mark', 'verdict.sides.strike', 'verdict.sides.rage']),
    );
  });

  it('a window that only one has is marked, and never the one to aim for', () => {
    const { facts } = builtInSnapshot();
    const elena = fighterOf(facts, 'elena');
    const stance = rowsOf(elena).find(({ move }) => move.number === 16);
    const close = (rules) => windowsOf(elena, stance, rules).filter(({ kind }) => kind === 'CLOSE_WINDOW');
    expect(close()).toMatchObject([{ start: 0.139, dispute: expect.any(String) }]);
    expect(close('ARTICLE')).toMatchObject([{ start: 0.139, dispute: null }]);
    expect(close('GAME')).toEqual([]);
    const { headline } = windows.answer(builtInSnapshot(), { defender: 'elena', mechanic: 'PARRY' });
    expect(argsOf(headline, 'windows.disputedAim').window.id).toBe('term.band.CLOSE_WINDOW');
  });

  it('an exchange stops, and asks which rules to play by', () => {
    const hits = [{ ...SWING, using: 16, fraction: 0.2 }];
    const played = exchange.run(builtInSnapshot(), { attacker: 'holy-father', defender: 'elena', hits });
    expect(played).toMatchObject({ status: 'STOPPED', stop: { parameter: 'rules' } });
  });
});

describeWithTables("Elena's counter, after an import", () => {
  it('is still even, though her talent then unlocks nothing by its row', async () => {
    const snapshot = await importedSnapshot();
    expect(ask('COUNTER', 'elena', 'holy-father', { rules: 'GAME' }, snapshot).verdict).toBe('NO');
    expect(ask('COUNTER', 'elena', 'holy-father', {}, snapshot)).toMatchObject({ reason: 'DISPUTED', chance: 0.5 });
  });
});

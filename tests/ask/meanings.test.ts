import { describe, expect, it } from 'vitest';
import { askOperation } from '../../ask/index.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

const ask = (q) => askOperation.run(builtInSnapshot(), { q, lang: 'en' });

describe('a fight that goes badly gets advice, whatever else is said', () => {
  it.each([
    ['Jenny was fine until she transformed, now I last five seconds', /^Phase 2 starts when/],
    ['Elmar jumps in the air and I roll too early', /Jump chop.* press it just before/],
    ['Elena only waits, and when I attack I get wrecked', /Counter stance/],
    ['the Usurper blocks my combo and then smacks me', /^Stop swinging when he guards/],
    ['Handel goes berserk and I panic', /bleeds out/],
    ['eyeballs all over the Edith fight, kill them or not?', /Kill each eyeball/],
    ["how do I beat Edith if I can't parry", /can dodge/],
  ])('%s', (q, summary) => expect(ask(q).summary).toMatch(summary));

  it.each(['why does Terrence have to fight Frollo', 'how do I beat Edith without dodging'])('but not: %s', (q) =>
    expect(() => ask(q)).toThrow(expect.objectContaining({ code: 'NOT_UNDERSTOOD' })),
  );
});

it.each([
  ['the guy with the cleaver in Adamina keeps killing me', 'elmar-the-butcher'],
  ['how do I beat the old women with scissors', 'scissor-crone'],
  ['wie besiege ich die Pferde in Katib', 'claw-horse'],
  ['キタルブの馬が強すぎる', 'claw-horse'],
  ['stuck on the bell guy in Edith', 'frollo'],
])('finds an enemy who is described: %s', (q, attacker) => expect(ask(q).understood.attacker).toBe(attacker));

describe('each meaning of a question is met', () => {
  it.each([
    ["what is the tell for Frollo's bell throw", /I have no facts on how the wind-up looks/],
    ['at what HP does Handel go berserk', /Berserk comes at 20% of/],
    ['do Fire Jars work on Frollo', /^Frollo has \d+ fire resistance/],
    ['how do I beat the Spearman, and can he be backstabbed?', /can be backstabbed.*Against the Spearman/],
    ['is the Ascetic any different in the rematch', /\(rematch\) has \d+ HP/],
    ['how do I get past the shield of Guderian? he hides behind his shield', /Don't hit his raised guard/],
    ['crit or attack on Viola, which build is better', /^Attack pays more than criticals for Viola/],
    ['how much harder do bosses hit in NG+', /^On journey 2, bosses have .* [\d.-]+ times the attack/],
    ['how do I carry more potions', /Health Potions: Stock/],
    ['which trophy saves me from a fatal hit', /Survives a fatal hit/],
    ['which trophy makes dodges cost less stamina', /^\d trophies.* Dodges cost less stamina/],
    ['what is the downside of Discipline', /Hurts its wearer/],
    ['Katib or Blessedland first?', /^Katib first.*Katib comes before Blessedland/],
    ['which trophy adds attack at low health', /Attack \+\d+% at half HP or less/],
    ["how do Jerold's marks work", /^Jerold.*mark/],
    ['which attribute gives more stamina', /^Endurance gives Terrence the most Stamina/],
    ['Handel or the Usurper first?', /^By the usual levels, the Usurper comes before/],
    ['I want to know Frollo HP', /^Frollo has \d+ HP/],
    ['how many heavy attacks to stagger Frollo', /of Heavy combo/],
    ['什么能解毒', /^Sour Conifer Leaf: Cures/],
  ])('%s', (q, summary) => expect(ask(q).summary).toMatch(summary));

  it('warns of a block that works and still does harm', () =>
    expect(ask("can Terrence block the Holy Father's move 6").summary).toMatch(/Corrosion builds up/));
});

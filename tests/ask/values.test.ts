import { describe, expect, it } from 'vitest';
import { askOperation } from '../../ask/index.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

const ask = (q) => askOperation.run(builtInSnapshot(), { q });

describe('an answer agrees with the facts', () => {
  it.each([
    ['Which trophies steal life?', /^3 trophies do that/],
    ['攻撃したらHP吸えるアクセある？', /3種類/],
    ['Which trophies give a bonus against Sendril?', /^\d+ trophies do that, the strongest first: Night's Embrace/],
    ['有没有喝药不被打断的战利品', /^有2件.*喝药时获得霸体/],
    ['打断怪的霸体必暴击是真的吗', /霸体.*必定暴击/],
    ['What is a guard break?', /75 for Norwood/],
    ['When do I block as Norwood?', /through your Guard,/],
    ['What does Loneliness Whisper do?', /Sanity that enemy attacks take/],
    ['What does the Marcion Puzzle Ball do?', /mist in Katib/],
    ['What is Marcion mist?', /each second, while you stand in it\..*stops its damage\.( This may help too|$)/],
    ['What is Bleed?', /Viola builds it up with red bullets/],
    ['What is Stun?', /^Stun.*helpless/],
    ['What does the Active Niter Pot do?', /can't be enhanced/],
    ["How much damage does Terrence's Backstab do?", /deals 128 damage to the Club Fiend, for one strike/],
    ["Which of Elmar's attacks are unblockable?", /several forms/],
    ["How do I deal with the Holy Father's Burning grab?", /^Against the Holy Father's Burning grab(?!.*Never block)/],
    ["How do I deal with the Holy Father's Ram?", /Never block his burning attacks or his ram/],
    ["What follows Jenny's Laser?", /^After Laser, expect Air drop/],
    ['How do I stagger Jenny?', /^Jenny of Exilium flinches(?!(.* uses of){2})/],
    ['Which hero does the most damage?', /^(?!.*Elena).*Benita has 80/],
    ['What is the boss order?', /Elena \(first duel\), Elena \(second duel\)/],
    ["What does Ebbinghaus's Essence do?", /not his berserk state/],
    ['How does Elena beat back?', /only with two swords/],
    ['What is Griminess?', /^Punches.*Coffin swings and the ram spend it/],
    ['What is Sanity?', /Outside boss fights, Lunatic kills you/],
    ['ガードしてても状態異常って溜まる？', /ブロックしても毒.*蓄積/],
  ])('%s', (q, says) => expect(ask(q).summary).toMatch(says));
});

describe('a plain question is read as it is meant', () => {
  it.each([
    ['What comes after Sprenger?', /^After Fused Sprenger comes Frollo/],
    ['What level should I be for Elena?', /^Most players meet Elena/],
    ['In which chapter do I get Norwood?', /^Norwood joins/],
    ['Where do I fight Guderian?', /found in Ichthyosauria/],
    ["elena's dash slash", /One-sword rush/],
    ['Lässt sich Patrick parieren', /Angriffe von Rosenritter Patrick .* du parieren kannst/],
    ['Wer kann den Usurpator kontern?', /der 6 Helden/],
    ['Show me all the Nightmare trophies.', /^[^.]* is a Nightmare trophy/],
    ['How much attack does Savage Reaper add?', /^Savage Reaper is/],
    ['Nach wie vielen Schlägen hat Norwood auf Stufe 20 Patrick besiegt?', /^Norwood besiegt/],
    ['Tell me about Viola', /^Viola mixes/],
    ['Which trophies give attack?', /^\d+ trophies do that/],
    ['Which trophies give Sanity?', /Loneliness Whisper/],
    ['How do attributes work?', /^Each level gives/],
    ['what are trophies', /^Trophies are/],
    ['What is a projectile?', /sends a shot back/],
    ['What is Arcane damage?', /meets that resistance/],
    ["What does Terrence's Parry do?", /Terrence's Parry is a block/],
    ["got 1100 hp, will Jenny's giant hand one shot me", /1100 HP/],
    ['How many light combos does Benita need for Frollo?', /^Benita kills Frollo/],
    ["How much does Terrence's backstab do to a Spearman?", /^Terrence's Backstab/],
    ['Give me the stats for the Big Eyeball.', /^The Big Eyeball has/],
    ["Show me Jerold's talent tree.", /^Jerold has 36 talents/],
    ['父なる神のディレイ', /父なる神戦のコツ/],
    ["What triggers Jenny's second phase? It seems to be at a different HP every try", /^Phase 2 starts/],
  ])('%s', (q, says) => expect(ask(q).summary).toMatch(says));
});

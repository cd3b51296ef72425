import { message } from '../../messages/message.ts';
import { type Item, is, isCue } from '../reading/items.ts';
import { Refusal } from '../refusals.ts';

/** Needs that players have and that no fact meets. A clause asks for one if it fits all of its patterns. */
const GAPS = {
  respec: [
    /\bre-?spec(s|c?ing|c?ed)?\b|\b(reset|refund|reallocate|redistribute|reassign|undo)\w* (\w+ ){0,2}(stat|point|attribute|talent|skill|build)|umskill|umverteil|zurücksetz|洗点|洗點|洗天赋|重置(属性|加点|天赋)|振り直|ステ.{0,5}リセット/,
  ],
  weapons: [
    /\b(weapon|sword)s?\b|waffe|schwert|武器/,
    /upgrad|reinforc|\bmax(ed|ing)? out|smith|verbesser|aufwert|aufrüst|schmied|强化|強化|升级|锻造|鍛/,
  ],
  stones: [/immundus/, /\bwhere\b|\bfarm|\bhow (do i|to|can i) (get|find)|\bwo\b|woher/],
  buttons: [
    /\b(wh(at|ich)('s| is)?( the)?( \w+)? button|button (for|to|is)|the controls)\b|welche taste|哪个键|什么键|键位|どのボタン|ボタン配置/,
  ],
  speed: [
    /\b(fastest|quickest|slowest) (attack|move|combo)|comes? out (the )?(fastest|quickest)|\b(attack|swing|movement|run) speed|schnellste\w* (angriff|attacke)|angriffs(tempo|geschwindigkeit)|攻速|攻击速度|出招最快|攻撃速度|(一番|最も)(速|早)い(技|攻撃)/,
  ],
  cancels: [/\b(i|you|u|to) (dodge |roll |animation )?cancel|animation.?cancel|abbrechen|取消后摇|闪避取消|キャンセル/],
  dying: [
    /\bdeath penalty|\b(lose|drop|keep|happens?|penalty)\b.{0,30}\b(when|if|on|for|after) (i |you |u )?(die|dying|death)\b|todesstrafe|(passiert|verlier).{0,30}(sterbe|\btod)|死亡惩罚|死了?会(掉|丢|怎)|デスペナ|死(ぬと|んだら).{0,8}(失|どうな)/,
  ],
  switching: [
    /\b(can (i|you|u)|safe to|how (do i|do you|to|can i)) (switch|swap|change) (between |my )?(char|hero)|\b(while|when|if|is) (\w+ )?(swapped|switched) out|\b(if|when) i (switch|swap) (char|hero)|(wie|kann) .{0,30}(charakter|held|figur)\w* .{0,20}wechsel|wie wechs.{0,20}(charakter|held|figur)|(怎么|能|可以).{0,4}(换人|切人|切换角色|换角色)|キャラ.{0,3}(切り替え|交代|変更).{0,3}(でき|方法|やり方)/,
  ],
} as const;

/** Says so if the facts lack what is asked. What the asker only tells, beside another question, goes by. */
export function refuseGap(question: string, items: readonly Item[]): void {
  const clauses = [...new Set(items.map(({ clause }) => clause))].map((at) =>
    items.filter(({ clause }) => clause === at),
  );
  const ofAFighter = clauses.filter(
    (words) =>
      words.some((item) => is(item, 'asks', 'help')) && words.some(isCue) && words.some(({ fighter }) => fighter),
  );
  const text = (ofAFighter.length > 0 ? ofAFighter : clauses)
    .map((words) => question.slice(words[0]?.tokens[0]?.start, words.at(-1)?.tokens.at(-1)?.end))
    .join(' ')
    .toLowerCase();
  const gaps = Object.keys(GAPS) as (keyof typeof GAPS)[];
  const gap = gaps.find((each) => GAPS[each].every((pattern) => pattern.test(text)));
  if (gap) throw new Refusal(message(`ask.lacking.${gap}`));
}

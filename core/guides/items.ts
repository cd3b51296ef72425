import { type Message, message, paragraph } from '../../messages/message.ts';
import { typeSaid } from '../damage/notes.ts';
import { ELEMENTS_BY_TYPE } from '../damage/strike.ts';
import { type Facts, type Item, type StatName, sanityOf, setPiecesOf } from '../facts.ts';
import { courseOf } from '../fights/course.ts';
import type { Opponent } from '../fights/opponent.ts';
import { factText } from '../said.ts';
import type { GuideItem } from '../shapes.ts';
import type { Arrival } from '../story/arrival.ts';
import { itemsBy } from '../story/reach.ts';
import { type Attack, ailmentsOf } from './attacks.ts';
import { commonestElement } from './threats.ts';
import { present } from './words.ts';

/** What a player can carry by then. An add-on's items count only in its own fights. */
export function itemsAt(facts: Facts, arrival: Arrival | null): Item[] {
  if (!arrival) return [];
  return itemsBy(facts, arrival.fight).filter(({ addOn }) => !addOn || addOn === arrival.fight.addOn);
}

/** Whether turning Lunatic makes the fight harder. An enemy who hides until then can't be beaten without it. */
function fearsLunacy({ fighter, stage }: Opponent): number | undefined {
  const phase = sanityOf(fighter, stage.encounter)?.startsPhase;
  const isAhead = phase !== undefined && (stage.phase ?? 0) < phase;
  return isAhead && !courseOf(fighter, stage.encounter).some(({ standIn }) => standIn) ? phase : undefined;
}

/** Which of `items` to bring, and why. A blessed item only lasts longer than the plain one, which stands for both. */
export function itemsToBring(
  facts: Facts,
  items: readonly Item[],
  opponent: Opponent,
  attacks: readonly Attack[],
): GuideItem[] {
  const { fighter: enemy, stage } = opponent;
  const plain = items.filter(({ how }) => how !== 'BLESSING');
  const bring = (item: Item | undefined, why: (item: Item) => Message): GuideItem | undefined =>
    item && { id: item.id, name: item.name, text: why(item) };
  const raising = (stat: StatName, why: (args: { item: Item; points: number; seconds: number }) => Message) => {
    const pointsOf = ({ status }: Item): number =>
      facts.statuses?.find((each) => each.id === status && each.stat === stat && each.effect === 'RAISE')?.flat ?? 0;
    const [best] = plain.filter(pointsOf).sort((a, b) => pointsOf(b) - pointsOf(a));
    return bring(best, (item) => why({ item, points: pointsOf(item), seconds: item.seconds ?? 0 }));
  };

  const pieces = setPiecesOf(enemy, stage);
  const needed = plain.filter(({ name }) => pieces.some(({ item }) => item === name));
  const phase = fearsLunacy(opponent);
  const type = commonestElement(attacks);
  const resistance = type && ELEMENTS_BY_TYPE[type]?.resistance;
  // A stunned hero can't drink.
  const ailments = [...new Set(attacks.flatMap(ailmentsOf))].filter((kind) => kind !== 'STUN');
  const cure = plain.find(({ cures }) => ailments.some((kind) => cures?.includes(kind)));
  const physical = attacks.filter(({ move }) => move.damageTypes?.includes('PHYSICAL'));
  return present([
    ...needed.map((each) =>
      bring(each, (item) => paragraph([message('guide.item.needed', { item }), !!item.note && factText(item.note)])),
    ),
    phase !== undefined &&
      bring(
        plain.find(({ sanityPerSecond = 0 }) => sanityPerSecond > 0),
        (item) =>
          message('guide.item.sanity', { item, phase, sanity: (item.sanityPerSecond ?? 0) * (item.seconds ?? 0) }),
      ),
    type &&
      resistance &&
      raising(resistance, (args) => message('guide.item.resistance', { ...args, type: typeSaid(type) })),
    bring(cure, (item) => {
      const cured = ailments.filter((kind) => item.cures?.includes(kind));
      return message('guide.item.cure', { item, ailments: cured.map((kind) => message(`item.ailment.${kind}`)) });
    }),
    enemy.boss &&
      physical.length > attacks.length / 2 &&
      raising('defence', (args) => message('guide.item.defence', args)),
  ]);
}

import type { Check } from '../../checks.ts';
import { counted, listed, rounded } from '../../wording.ts';
import { type EscapeBudget, escapeBudget } from './escape.ts';
import { check, classesText } from './guard.ts';
import { ATTACK_CLASSES, openingOf, type Scene } from './scene.ts';
import { scriptOf } from './script.ts';

export const MISTAKES = [
  'REFLECTS_EVERYTHING',
  'NO_OPENING',
  'SPAWNS_ON_PLAYER',
  'TRACKS_AFTER_COMMITMENT',
  'CANNOT_BE_ESCAPED',
  'HIDES_OWNERSHIP',
] as const;
type Mistake = (typeof MISTAKES)[number];

const MISTAKE_WORDS: Record<Mistake, string> = {
  REFLECTS_EVERYTHING: 'the mirror reflects everything',
  NO_OPENING: 'there is no opening to attack',
  SPAWNS_ON_PLAYER: 'the bolt appears on top of the player',
  TRACKS_AFTER_COMMITMENT: 'the bolt follows a player who has committed',
  CANNOT_BE_ESCAPED: "the bolt can't be escaped",
  HIDES_OWNERSHIP: "the bolt passes for the player's own shot",
};

export interface DesignReview {
  fair: boolean;
  summary: string;
  mistakes: Mistake[];
  /** One for each mistake, which fails when the scene makes it. */
  checks: Check<Mistake>[];
  escape: EscapeBudget;
  /** The scene that was reviewed. */
  scene: Scene;
}

export function reviewDesign(scene: Scene): DesignReview {
  const budget = escapeBudget(scene);
  const ofBolt = (made: Check<Mistake>): Check<Mistake> =>
    budget.reflects ? made : check(made.code, true, 'No bolt comes back.');
  const checks = [
    selectivity(scene),
    opening(scene),
    ofBolt(spawn(scene)),
    ofBolt(tracking(scene)),
    check('CANNOT_BE_ESCAPED', budget.escapable, budget.summary),
    ofBolt(ownership(scene)),
  ];
  const mistakes = checks.filter(({ status }) => status === 'FAIL').map(({ code }) => code);
  const fair = mistakes.length === 0;
  const named = listed(mistakes.map((mistake) => MISTAKE_WORDS[mistake]));
  const made = fair ? 'none of the mistakes' : `${counted(mistakes.length, 'mistake')}: ${named}`;
  return { fair, summary: `The scene makes ${made}.`, mistakes, checks, escape: budget, scene };
}

function selectivity({ mirror, fair }: Scene): Check<Mistake> {
  const spared = ATTACK_CLASSES.filter((attackClass) => !mirror.accepts.includes(attackClass));
  if (spared.length > 0)
    return check('REFLECTS_EVERYTHING', true, `The mirror doesn't reflect ${classesText(spared)}.`);
  const narrow = mirror.maxAngle < fair.maxAngle;
  const detail = `The mirror reflects every class up to ${mirror.maxAngle} degrees; ${fair.maxAngle} or more leaves no way round.`;
  return check('REFLECTS_EVERYTHING', narrow, detail);
}

function opening(scene: Scene): Check<Mistake> {
  const window = openingOf(scene);
  if (!window) return check('NO_OPENING', false, 'The mirror is never lowered.');
  const { inReachAt } = scriptOf(scene);
  const usable = Math.max(0, rounded(window.end - Math.max(window.start, inReachAt)));
  const detail =
    `The mirror is down from ${window.start} to ${window.end} s and the player is in reach at ${inReachAt} s, ` +
    `which leaves ${usable} s of the ${scene.fair.openingTime} s needed.`;
  return check('NO_OPENING', usable >= scene.fair.openingTime, detail);
}

function spawn({ lane, bolt, fair }: Scene): Check<Mistake> {
  const gap = Math.max(0, rounded(lane.length - bolt.spawnOffset));
  const detail = `The bolt appears ${gap} m from the player's body; under ${fair.spawnGap} m is on top of them.`;
  return check('SPAWNS_ON_PLAYER', gap >= fair.spawnGap, detail);
}

function tracking({ player, bolt }: Scene): Check<Mistake> {
  const commitsAfter = rounded(player.recognitionTime + player.reactionTime);
  const path = bolt.tracksFor === 0 ? "The bolt's path is fixed at contact" : `The bolt tracks for ${bolt.tracksFor} s`;
  const detail = `${path}, and the player commits to an escape after ${commitsAfter} s.`;
  return check('TRACKS_AFTER_COMMITMENT', bolt.tracksFor <= commitsAfter, detail);
}

function ownership({ shot, bolt }: Scene): Check<Mistake> {
  const same = (['colour', 'sound'] as const).filter((cue) => shot[cue].toLowerCase() === bolt[cue].toLowerCase());
  const detail =
    same.length > 0 ? `The bolt keeps the shot's ${listed(same)}.` : 'The bolt has its own colour and sound.';
  return check('HIDES_OWNERSHIP', same.length === 0, detail);
}

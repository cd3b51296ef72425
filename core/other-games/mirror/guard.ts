import { type Check, statusOf } from '../../checks.ts';
import { isWithin } from '../../curves.ts';
import { listed } from '../../wording.ts';
import { ARTICLE, type AttackClass, CLASS_WORDS, openingOf, type Scene } from './scene.ts';

export const REFLECTION_CHECKS = ['RAISED', 'ACCEPTED_CLASS', 'ACCEPTED_ANGLE'] as const;

/** The shot is reflected when every one of these passes. */
export function reflectionChecks(scene: Scene): Check<(typeof REFLECTION_CHECKS)[number]>[] {
  const { mirror, shot } = scene;
  const raised = isRaised(scene, shot.contactAt);
  const accepted = classesText(mirror.accepts) || 'nothing';
  return [
    check('RAISED', raised, `The mirror is ${raised ? 'raised' : 'lowered'} at contact, ${shot.contactAt} s.`),
    check(
      'ACCEPTED_CLASS',
      mirror.accepts.includes(shot.attackClass),
      `This is ${CLASS_WORDS[shot.attackClass]}, and the mirror reflects ${accepted}.`,
    ),
    check(
      'ACCEPTED_ANGLE',
      shot.angle <= mirror.maxAngle,
      `The shot comes ${shot.angle} degrees off the mirror's facing, and it reflects up to ${mirror.maxAngle}.`,
    ),
  ];
}

/** Why the shot does not come back, as a sentence, or null if it does. */
export function whyUnreflected(scene: Scene): string | null {
  return reflectionChecks(scene).find(({ status }) => status === 'FAIL')?.detail ?? null;
}

export function classesText(classes: readonly AttackClass[]): string {
  return listed(
    classes.map((attackClass) => CLASS_WORDS[attackClass]),
    'disjunction',
  );
}

/** Why an attack gets through to the mirror's owner, or null if the mirror stops it. */
export function wayPast(scene: Scene, attackClass: AttackClass, t: number): string | null {
  if (!isRaised(scene, t)) return 'the mirror is lowered';
  return scene.mirror.bypassedBy.includes(attackClass) ? `${CLASS_WORDS[attackClass]} bypasses the mirror` : null;
}

export function check<Code extends string>(code: Code, holds: boolean, detail: string): Check<Code> {
  return { code, status: statusOf(holds), detail, source: ARTICLE };
}

function isRaised(scene: Scene, t: number): boolean {
  const opening = openingOf(scene);
  return !opening || !isWithin(opening, t);
}

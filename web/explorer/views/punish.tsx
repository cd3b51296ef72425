import type { VNode } from 'preact';
import { labelOf } from '../../common/labels.ts';
import { Mark } from '../../common/mark.tsx';
import { inputOf } from '../api/call.ts';
import { useReply } from '../api/use-reply.ts';
import { Checks } from '../parts/checks.tsx';
import { Copy } from '../parts/copy.tsx';
import { Amount, Choice, optionsOf, Toggle } from '../parts/fields.tsx';
import { Answered, Figures, OtherGameNote, Split } from '../parts/layout.tsx';
import { pick, usePlace } from '../place.ts';

const FIELDS = 'punishCounter hitClass summary damage hitstun knockdown checks { code status detail }';

export function PunishView(): VNode {
  const { params } = usePlace();
  const hit = inputOf(pick(params, 'tier', 'damage', 'hitstun', 'action'));
  const victim = inputOf(pick(params, 'phase', 'whiffed', 'buttonHeld', 'invincible', 'noPunishCounterTaken'));
  const reply = useReply({ operation: 'punishCounter', input: { hit, victim } });
  const controls = (
    <>
      <Choice label="Your hit" name="tier" options={optionsOf(['LIGHT', 'MEDIUM', 'HEAVY'])} />
      <Choice label="Kind" name="action" blank="Strike" options={optionsOf(['PROJECTILE', 'THROW'])} />
      <Amount label="Damage" name="damage" />
      <Amount label="Hitstun (frames)" name="hitstun" />
      <Choice
        label="The victim is in"
        name="phase"
        options={optionsOf(['IDLE', 'BLOCK', 'STARTUP', 'ACTIVE', 'RECOVERY'])}
      />
      <Toggle label="Their move missed" name="whiffed" />
      <Toggle label="They hold a button" name="buttonHeld" />
      <Toggle label="They are invincible" name="invincible" />
      <Toggle label="They have armour" name="noPunishCounterTaken" />
    </>
  );

  return (
    <Split controls={controls}>
      <Answered reply={reply}>
        {(outcome, call) => (
          <>
            <section class="card headline" data-verdict={outcome.punishCounter ? 'YES' : 'NO'}>
              <h2 aria-live="polite">
                <Mark of={outcome.punishCounter ? 'YES' : 'NO'}>{outcome.punishCounter ? 'Yes' : 'No'}</Mark>{' '}
                <span class="asked">Is the hit a punish counter?</span>
              </h2>
              <p class="summary">{outcome.summary}</p>
              <Figures
                of={{
                  Class: labelOf(outcome.hitClass),
                  Damage: outcome.damage,
                  Hitstun: outcome.hitstun,
                  Knockdown: outcome.knockdown ? 'Yes' : 'No',
                  Meter: outcome.meter,
                }}
              />
              <OtherGameNote />
            </section>
            <Checks checks={outcome.checks} />
            <Copy call={call} fields={FIELDS} />
          </>
        )}
      </Answered>
    </Split>
  );
}

import type { VNode } from 'preact';
import type { MirrorState, Scene } from '../../../core/mirror/index.ts';
import { capitalised } from '../../../core/wording.ts';

const WIDTH = 520;
const HEIGHT = 170;
const MIRROR_X = 84;
const LANE_Y = 70;

/** The scene from above. Labels and shapes carry all that colour and motion do. */
export function Stage({ scene, state }: { scene: Scene; state: MirrorState }): VNode {
  const scale = (WIDTH - MIRROR_X - 30) / (scene.lane.length + 2 * scene.player.radius);
  const at = ({ x, y }: { x: number; y: number }): string => `translate(${MIRROR_X + x * scale} ${LANE_Y - y * scale})`;
  const laneWidth = scene.lane.width * scale;
  const isRaised = state.mirror === 'RAISED';

  return (
    <svg class="stage" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={state.summary}>
      <rect class="floor" x={MIRROR_X} y={LANE_Y - laneWidth / 2} width={WIDTH - MIRROR_X} height={laneWidth} />
      <g transform={`translate(${MIRROR_X} ${LANE_Y})`}>
        <circle class="body enemy" cx="-44" r="27" />
        <text x="-44">{capitalised(state.enemy.name)}</text>
        <path class={isRaised ? 'mirror' : 'mirror lowered'} d="M-6 -36V36" />
        {state.rune.flaring && <path class="flare" d="M4 -28l12 -10M4 28l12 10M-6 -44v-8M-6 44v8" />}
        <text x="-24" y="66">
          Mirror {isRaised ? 'raised' : 'lowered'}
        </text>
      </g>
      <g transform={at(state.player)}>
        <circle class="body" r={scene.player.radius * scale} />
        <text>{capitalised(state.player.name)}</text>
      </g>
      {state.projectiles.map((projectile) => (
        <g key={projectile.id} transform={at(projectile)}>
          {projectile.direction === 'RETURNING' ? (
            <path class="bolt" d="M12 0L-10 -10L-4 0L-10 10Z" />
          ) : (
            <circle class="shot" r="8" />
          )}
          <text x="20" y="-34">
            {capitalised(projectile.owner)}'s {projectile.id}
          </text>
        </g>
      ))}
    </svg>
  );
}

import type { VNode } from 'preact';
import type { MirrorState, Scene } from '../../../../core/other-games/mirror/index.ts';
import { capitalised } from '../../../../core/wording.ts';

// About a phone's width in pixels, so that the labels are never scaled down much.
const WIDTH = 320;
const HEIGHT = 150;
const MIRROR_X = 78;
const LANE_Y = 76;
const ENEMY_X = -46;

/** How long a hit or a slash stays drawn. */
const LINGER_SECONDS = 0.4;
const BURST = 'M0-15l4 9 10-3-6 9 7 8-11-1-4 9-3-10-11 1 8-8-5-9 9 3z';

/** The room below the lane's middle, less that of the player's label. */
const HALF_HEIGHT = HEIGHT - LANE_Y - 24;

interface Props {
  scene: Scene;
  state: MirrorState;
  /** Everywhere that the player stands, all of which has to fit. */
  path: { x: number; y: number }[];
}

/** The scene from above. Labels and shapes carry all that colour and motion do. */
export function Stage({ scene, state, path }: Props): VNode {
  const { lane, player, shot } = scene;
  const length = Math.max(lane.length, ...path.map(({ x }) => x)) + 2 * player.radius;
  const breadth = Math.max(...path.map(({ y }) => Math.abs(y))) + player.radius;
  const scale = Math.min((WIDTH - MIRROR_X - 12) / length, HALF_HEIGHT / breadth);
  const at = ({ x, y }: { x: number; y: number }): string => `translate(${x * scale} ${-y * scale})`;
  const isRaised = state.mirror === 'RAISED';
  const fresh = state.events.filter(({ t }) => state.t - t <= LINGER_SECONDS);
  const hitOn = (name: string): VNode[] =>
    fresh.filter(({ hit }) => hit?.victim === name).map(({ type }) => <path key={type} class="hit" d={BURST} />);
  const nameOf = ({ name, damageTaken }: MirrorState['enemy']): string =>
    capitalised(name) + (damageTaken > 0 ? ` −${damageTaken}` : '');

  return (
    <svg class="stage" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={state.summary}>
      <g transform={`translate(${MIRROR_X} ${LANE_Y})`}>
        <rect class="floor" y={(-lane.width * scale) / 2} width={WIDTH - MIRROR_X} height={lane.width * scale} />
        <g transform={`translate(${ENEMY_X} 0)`}>
          <circle class="body enemy" r="18" />
          {hitOn(state.enemy.name)}
          <text y="32">{nameOf(state.enemy)}</text>
        </g>
        <g transform={`rotate(${-shot.angle})`}>
          <path class={isRaised ? 'mirror' : 'mirror lowered'} d="M-3-24V24" />
          {shot.angle > 0 && <path class="facing" d="M0 0H52" />}
          {state.rune.flaring && <path class="flare" d="M6-20l10-8M6 20l10 8M-3-31v-7M-3 31v7" />}
          {fresh.some(({ type }) => type.endsWith('BLOCKED')) && <path class="stopped" d="M4-7l14 14m0-14L4 7" />}
        </g>
        <text class="caption" x={4 - MIRROR_X} y="-64">
          Mirror {isRaised ? 'raised' : 'lowered'}
          {shot.angle > 0 && `, facing ${shot.angle}° off the lane`}
        </text>
        <g transform={at(state.player)}>
          <circle class="body" r={player.radius * scale} />
          {fresh.some(({ type }) => type.startsWith('SLASH')) && (
            <path class="slash" d="M-18-26Q-58 0-18 26Q-42 0-18-26z" />
          )}
          {hitOn(state.player.name)}
          <text x="-6" y={player.radius * scale + 14}>
            {nameOf(state.player)}
          </text>
        </g>
        {state.projectiles.map((projectile) => (
          <g key={projectile.id} transform={at(projectile)}>
            {projectile.direction === 'RETURNING' ? (
              <path class="bolt" d="M11 0L-9-9L-4 0L-9 9Z" />
            ) : (
              <circle class="shot" r="7" />
            )}
            <text y="-44">
              {capitalised(projectile.owner)}'s {projectile.id}
            </text>
          </g>
        ))}
      </g>
    </svg>
  );
}

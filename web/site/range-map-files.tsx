import type { Fighter, Patterns } from '../../client/index.ts';
import { fightName } from '../common/roster.tsx';
import { page, type Site } from './page.tsx';
import { PATHS } from './paths.ts';
import { SiteRangeMap } from './range-map.tsx';
import type { SiteFile } from './source.ts';

/** The page of one fight's range map, and a picture of each phase. */
export function rangeMapFiles(source: Site, fighter: Fighter, encounter?: string): SiteFile[] {
  const { id, slug, name } = fighter;
  const { say } = source;
  const enemy = encounter ?? id;
  const ask = (moment: object): Patterns => source.ask('patterns', { enemy, ...moment });
  const usual = ask({});
  const phases = [...new Set([usual.phase, ...usual.phases])];
  const pictureOf = (phase: number): string => PATHS.rangeMapPicture(slug, encounter, phase);

  function mapsIn(phase: number): Patterns[] {
    const { stances } = ask({ phase });
    return (stances.length > 0 ? stances : [{ stance: undefined }]).flatMap(({ stance }) =>
      [1, ...ask({ phase, stance }).healthSteps].map((health) => ask({ phase, stance, health })),
    );
  }

  const own = page(source, PATHS.rangeMap(slug, encounter), (links) => {
    const maps = { name: fightName(fighter, encounter) ?? name, all: phases.flatMap(mapsIn) };
    return {
      title: say('rangeMap.titleFor', { enemy: maps.name }),
      description: usual.summary,
      head: <script defer src={links.to(PATHS.rangeMapScript)} />,
      body: (
        <div class="stack">
          <div data-maps={JSON.stringify(maps)}>
            <SiteRangeMap {...maps} />
          </div>
          <p class="row">
            <a href={links.enemy(slug, encounter)}>{say('rangeMap.back')}</a>
            {phases.map((phase) => (
              <a key={phase} href={links.to(pictureOf(phase))}>
                {phases.length > 1 ? say('rangeMap.phaseAsPicture', { phase }) : say('rangeMap.asPicture')}
              </a>
            ))}
          </p>
        </div>
      ),
    };
  });
  return [
    own,
    ...phases.map((phase) => ({ path: pictureOf(phase), make: () => source.drawRangeMap({ enemy, phase }) })),
  ];
}

import type { Section } from '../harness/setup.ts';
import { answersSection } from './answers.ts';
import { blockingSection } from './blocking.ts';
import { coreSection } from './core.ts';
import { footprintSection, scaleSection } from './footprint.ts';
import { importSection } from './import.ts';
import { mechanicsSection } from './mechanics.ts';
import { plansSection } from './plans.ts';
import { graphqlSection, matchupSection, verdictSection } from './requests.ts';
import { soakSection } from './soak.ts';

export const SECTIONS = {
  core: coreSection,
  answers: answersSection,
  plans: plansSection,
  verdicts: verdictSection,
  matchups: matchupSection,
  graphql: graphqlSection,
  footprint: footprintSection,
  scale: scaleSection,
  blocking: blockingSection,
  mechanics: mechanicsSection,
  import: importSection,
  soak: soakSection,
} satisfies Record<string, Section>;

export const DEFAULT_SECTIONS: (keyof typeof SECTIONS)[] = [
  'core',
  'answers',
  'verdicts',
  'matchups',
  'graphql',
  'footprint',
];

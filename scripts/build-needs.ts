// Trains the classifier of needs on its examples, and indexes those of the known questions.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Model, NeuralNetwork } from '@nlpjs/neural';
import { type Features, featuresOf, NEEDS, type Need } from '../ask/needs/features.ts';
import { trainedPath } from '../ask/trained.ts';
import { knownIndex } from './build-known.ts';
import { examplesIn } from './example-questions.ts';

/** Stopping early keeps it from learning its examples by heart. */
const SETTINGS = { iterations: 11, learningRate: 0.05, momentum: 0.5, alpha: 0.5 };
/** The last rounds take small steps, so that a new example or another order changes few other readings. */
const SETTLING = { iterations: 16, learningRate: 0.01 };
/** A prime, by which the examples are dealt so that those of one need don't come together. */
const STRIDE = 7919;

export interface Example {
  text: string;
  need: Need;
  features: Features;
}

export function allExamples(): Example[] {
  return examplesIn('ask/needs/examples', NEEDS).map(({ heading, text, language, tokens }) => ({
    text,
    need: heading,
    features: featuresOf(language, tokens),
  }));
}

/** One linear unit for each need. The same examples always give the same weights. */
export function train(examples: readonly Example[]): Model {
  const network = new NeuralNetwork({ ...SETTINGS });
  const dealt = examples.map((_, at) => examples[(at * STRIDE) % examples.length] as Example);
  const counts = new Map<string, number>();
  for (const feature of examples.flatMap(({ features }) => Object.keys(features)))
    counts.set(feature, (counts.get(feature) ?? 0) + 1);
  // A pairing that comes only once is noise, and they are most of the features.
  const telling = (features: Features): Features =>
    Object.fromEntries(
      Object.entries(features).filter(([feature]) => counts.get(feature) !== 1 || !/[ +>]/.test(feature)),
    );
  const corpus = dealt.map(({ features, need }) => ({ input: telling(features), output: { [need]: 1 } }));
  network.train(corpus);
  Object.assign(network.settings, SETTLING);
  network.train(corpus);
  const model = network.toJSON();
  return { ...model, perceptrons: model.perceptrons.map((weights) => weights.map((each) => Number(each.toFixed(3)))) };
}

export function buildNeeds(): void {
  mkdirSync(dirname(trainedPath('needs')), { recursive: true });
  writeFileSync(trainedPath('needs'), JSON.stringify(train(allExamples())));
  writeFileSync(trainedPath('known'), JSON.stringify(knownIndex()));
}

// Trains the classifier of needs on the example questions.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { type Model, NeuralNetwork } from '@nlpjs/neural';
import { LANGUAGES } from '../ask/languages/index.ts';
import type { Language } from '../ask/languages/language.ts';
import { type Features, featuresOf, NEEDS, type Need } from '../ask/needs/features.ts';
import { type Token, tokenize } from '../ask/reading/tokens.ts';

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

function tokensOf(text: string): Token[] {
  const question = text.normalize('NFKC');
  return tokenize(question).map((token) =>
    question[token.start - 1] === '{' ? { ...token, word: `{${token.word}}` } : token,
  );
}

function examplesIn(language: Language): Example[] {
  const file = `ask/needs/examples/${language.code}.txt`;
  return readFileSync(file, 'utf8')
    .split(/^# /m)
    .slice(1)
    .flatMap((section) => {
      const [heading, ...texts] = section.trim().split(/\s*\n/);
      const need = NEEDS.find((each) => each === heading);
      if (!need) throw new Error(`${file} has an unknown need, "${heading}".`);
      return texts.map((text) => ({ text, need, features: featuresOf(language, tokensOf(text)) }));
    });
}

export function allExamples(): Example[] {
  return LANGUAGES.flatMap(examplesIn);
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
  // As one string, which the type checker passes over and V8 parses fastest.
  const model = JSON.stringify(JSON.stringify(train(allExamples())));
  mkdirSync('ask/needs/compiled', { recursive: true });
  writeFileSync(
    'ask/needs/compiled/model.ts',
    `// Trained by scripts/build-needs.ts. Do not edit.\nexport const MODEL: string = ${model};\n`,
  );
}

// The package has no types of its own.
declare module '@nlpjs/neural' {
  type Values = Record<string, number>;

  export interface Model {
    features: string[];
    intents: string[];
    perceptrons: number[][];
  }

  export class NeuralNetwork {
    settings: Values;
    constructor(settings?: Values);
    train(corpus: { input: Values; output: Values }[]): void;
    run(input: Values): Values;
    toJSON(): Model;
    fromJSON(model: Model): void;
  }
}

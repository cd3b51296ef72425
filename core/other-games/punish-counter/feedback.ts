/** From least to most: a hit that fits several classes takes the last. */
export const HIT_CLASSES = ['NORMAL', 'COUNTER_HIT', 'WHIFF_PUNISH', 'CRUSH_COUNTER', 'PUNISH_COUNTER'] as const;
export type HitClass = (typeof HIT_CLASSES)[number];

export interface Cue {
  spark: string;
  sound: string;
  screenFlash: boolean;
  /** What training mode prints. */
  training: string;
}

/** The gold spark and its string are the article's. It asks only that the others differ, so they are ours. */
export const CUES: Readonly<Record<HitClass, Cue>> = {
  NORMAL: { spark: 'white', sound: 'hit', screenFlash: false, training: 'Hit' },
  COUNTER_HIT: { spark: 'red', sound: 'counter-hit', screenFlash: false, training: 'Counter Hit' },
  WHIFF_PUNISH: { spark: 'blue', sound: 'whiff-punish', screenFlash: false, training: 'Whiff Punish' },
  CRUSH_COUNTER: { spark: 'violet', sound: 'crush-counter', screenFlash: false, training: 'Crush Counter' },
  PUNISH_COUNTER: { spark: 'gold', sound: 'punish-counter', screenFlash: true, training: 'Punish Counter' },
};

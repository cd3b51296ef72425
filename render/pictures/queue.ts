/** Bounds how many pictures are rendered at once. Those who ask for the same one meanwhile share its result. */
export class RenderQueue<Result> {
  private readonly limits: { atOnce: number; waiting: number };
  private readonly underWay = new Map<string, Promise<Result>>();
  private readonly waiting: (() => void)[] = [];
  private running = 0;

  constructor(limits: { atOnce: number; waiting: number }) {
    this.limits = limits;
  }

  has(key: string): boolean {
    return this.underWay.has(key);
  }

  isFull(): boolean {
    return this.waiting.length >= this.limits.waiting;
  }

  run(key: string, render: () => Promise<Result>): Promise<Result> {
    const result = this.underWay.get(key) ?? this.inTurn(render).finally(() => this.underWay.delete(key));
    this.underWay.set(key, result);
    return result;
  }

  private async inTurn(render: () => Promise<Result>): Promise<Result> {
    if (this.running < this.limits.atOnce) this.running += 1;
    else await new Promise<void>((start) => this.waiting.push(start));
    try {
      return await render();
    } finally {
      // The place is handed on, so that no newcomer can take it first.
      const next = this.waiting.shift();
      if (next) next();
      else this.running -= 1;
    }
  }
}

export const DURATION_BUCKETS = [0.001, 0.005, 0.01, 0.025, 0.05, 0.25, 1, Infinity];

interface RouteTally {
  byStatus: Map<number, number>;
  /** How many requests fell in each of `DURATION_BUCKETS`, and in no earlier one. */
  byDuration: number[];
  seconds: number;
}

/** Finished requests by route pattern, never by URL, so that callers cannot make it grow. */
export class RequestTally {
  readonly routes = new Map<string, RouteTally>();

  add(route: string, status: number, seconds: number): void {
    let tally = this.routes.get(route);
    if (!tally) {
      tally = { byStatus: new Map(), byDuration: DURATION_BUCKETS.map(() => 0), seconds: 0 };
      this.routes.set(route, tally);
    }
    const bucket = DURATION_BUCKETS.findIndex((bound) => seconds <= bound);
    tally.byStatus.set(status, (tally.byStatus.get(status) ?? 0) + 1);
    tally.byDuration[bucket] = (tally.byDuration[bucket] ?? 0) + 1;
    tally.seconds += seconds;
  }
}

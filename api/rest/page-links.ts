import { DEFAULT_PAGE_SIZE, type Page } from '../../resolvers/page.ts';

/** The address at which a route gives the answer to this input. */
export function urlOf(path: string, input: Record<string, unknown>): string {
  const rest = { ...input };
  const filled = path.replace(/:(\w+)/g, (_match, name: string) => {
    delete rest[name];
    return encodeURIComponent(String(input[name]));
  });
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(rest)) query.set(name, String(value));
  return query.size > 0 ? `${filled}?${query}` : filled;
}

export function withPageLinks(output: unknown, origin: string, path: string, input: Record<string, unknown>): object {
  const { count, ...rest } = output as Page<unknown>;
  const { limit = DEFAULT_PAGE_SIZE, offset = 0 } = input as { limit?: number; offset?: number };
  const linkTo = (start: number): string => origin + urlOf(path, { ...input, limit, offset: start });
  return {
    count,
    next: offset + limit < count ? linkTo(offset + limit) : null,
    // From past the end, the way back leads to the last results.
    previous: offset > 0 ? linkTo(Math.max(0, Math.min(offset, count) - limit)) : null,
    ...rest,
  };
}

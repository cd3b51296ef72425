/**
 * For Apollo Client: `new InMemoryCache(apolloCacheOptions)`.
 *
 * By default Apollo merges all objects of one type and `id`. Riposte's ids are the game's, which repeat between
 * fighters, and one fighter differs by language. With these options each answer is kept under its own question.
 */
export const apolloCacheOptions = {
  dataIdFromObject: (): false => false,
};

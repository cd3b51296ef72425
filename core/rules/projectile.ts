/** Hands a projectile over in one step, so that nothing can see it half on either side. */
export function changeOwner<Projectile extends { owner: unknown }>(
  projectile: Projectile,
  owner: Projectile['owner'],
  switched: Partial<Omit<Projectile, 'owner'>> = {},
): Projectile {
  return { ...projectile, ...switched, owner };
}

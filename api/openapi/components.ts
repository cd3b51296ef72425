import { type Shape, typesOf } from '../../resolvers/schema.ts';

export type Json = Record<string, unknown>;

export function schemaRef(title: string): Json {
  return { $ref: `#/components/schemas/${title}` };
}

/** Gathers each titled object and enum under its title, so that generated clients get named types. */
export class Components {
  readonly schemas: Record<string, Json> = {};

  /** The shape as it is written where it is used. */
  use(shape: Shape): Json {
    const { title, description } = shape;
    if (title === undefined) return this.expand(shape);

    const types = typesOf(shape);
    this.schemas[title] ??= this.expand({
      ...shape,
      type: types.find((type) => type !== 'null') ?? 'null',
      ...(shape.enum && { enum: shape.enum.filter((value) => value !== null) }),
    });
    const ref = schemaRef(title);
    return { ...(types.includes('null') ? { anyOf: [ref, { type: 'null' }] } : ref), description };
  }

  private expand(shape: Shape): Json {
    const { properties, items } = shape;
    const fields = Object.entries(properties ?? {}).map(([name, field]) => [name, this.use(field)]);
    return {
      ...shape,
      ...(properties && { properties: Object.fromEntries(fields) }),
      ...(items && { items: this.use(items) }),
    };
  }
}

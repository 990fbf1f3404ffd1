import { z } from 'zod';

/** What a field's schema says of its form. A mechanic sets these with `fields.withStarter` or `.meta()`. */
const hintsSchema = z.object({
  /** `reels` is a list with one number for each reel. */
  input: z.enum(['symbol', 'weights', 'reels']).optional(),
  starter: z.string().optional(),
  /** What one entry or item is called. */
  label: z.string().optional(),
  /** The name of one of a union's forms. */
  form: z.string().optional(),
  /** The key that a symbol must have before this one is offered. */
  needs: z.string().optional(),
  /** Set if it is offered only to a symbol that has no other key. */
  alone: z.boolean().optional(),
  /** For a table in place of a number: the field beside it that the table's keys take the place of. */
  keyedBy: z.string().optional(),
});

export function hintsOf(schema: z.core.$ZodType): z.infer<typeof hintsSchema> {
  return hintsSchema.safeParse(z.globalRegistry.get(schema)).data ?? {};
}

export function required(schema: z.core.$ZodType): z.core.$ZodType {
  return schema instanceof z.ZodOptional ? schema.unwrap() : schema;
}

/** The YAML that "Add" puts in for a field: its own starter, or the least that fits. A symbol is left for the designer to choose. */
export function starterOf(schema: z.core.$ZodType, reels: number): string {
  const { starter, input } = hintsOf(schema);
  if (starter !== undefined) return starter;
  if (input === 'reels') return JSON.stringify(new Array(reels).fill(0));
  if (schema instanceof z.ZodObject) {
    const fields = Object.entries(schema.shape).flatMap(([key, field]) =>
      field instanceof z.ZodOptional ? [] : [`${key}: ${starterOf(field, reels)}`],
    );
    return fields.length > 0 ? `{ ${fields.join(', ')} }` : '{}';
  }
  if (schema instanceof z.ZodNumber)
    return String(Math.min(schema.maxValue ?? 1, Math.max(1, schema.minValue ?? 1)));
  if (schema instanceof z.ZodUnion && schema.options[0]) return starterOf(schema.options[0], reels);
  if (schema instanceof z.ZodEnum) return JSON.stringify(schema.options[0]);
  if (schema instanceof z.ZodLiteral) return JSON.stringify(schema.value);
  if (schema instanceof z.ZodBoolean) return 'true';
  if (schema instanceof z.ZodArray) return '[]';
  return schema instanceof z.ZodRecord ? '{}' : '""';
}

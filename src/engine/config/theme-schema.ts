import { z } from 'zod';
import { formatVersion, symbolId } from './fields.ts';
import { musicSchema } from './music-schema.ts';

// Unquoted, a colour is a YAML comment, and the field arrives empty.
const NOT_A_COLOR = 'expected a quoted colour such as "#ffcc33"';
const color = z.string(NOT_A_COLOR).regex(/^#[0-9a-f]{6}$/i, NOT_A_COLOR);
const words = z.string().min(1).max(200);

export const themeSchema = z.strictObject({
  format: formatVersion(1),
  title: words.optional(),
  tagline: words.optional(),
  font: z.enum(['classical', 'marquee']).optional(),
  colors: z
    .strictObject({ accent: color, accentDark: color, panel: color, glow: color })
    .partial()
    .optional(),
  /** Lights along the frame, which chase in a win. */
  bulbs: z.boolean().optional(),
  music: musicSchema.optional(),
  /** By language code. */
  translations: z
    .record(
      z.string().regex(/^[a-z]{2,3}$/, 'expected a language code such as de'),
      z.strictObject({ tagline: words.optional(), symbols: z.record(symbolId, words).optional() }),
    )
    .optional(),
  symbols: z.record(symbolId, z.strictObject({ name: words.optional(), color: color.optional() })).optional(),
});

export type Theme = z.infer<typeof themeSchema>;

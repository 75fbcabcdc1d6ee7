import * as z from 'zod';

const words = z.array(z.string());

/** The shape of rules/alignment.json. */
export const alignmentSchema = z.strictObject({
  $schema: z.string().optional(),
  forms: z.record(z.string(), z.string()).describe('Forms and relatives of a word that its spelling does not give.'),
  cues: z.array(z.strictObject({ concepts: words, words })).describe('The words that express abstract concepts.'),
});

import * as z from 'zod';

const words = z.array(z.string());
const path = z.string().regex(/^:\S+(?: \S+ :\S+)*$/);

/** The shape of rules/drafting.json. */
export const draftingSchema = z.strictObject({
  $schema: z.string().optional(),
  modifiers: z.record(path, words).describe('By AMR role: the adverbs, determiners and adjectives that take it.'),
  prepositions: z.array(
    z.strictObject({
      words: words.describe('An empty one stands for a noun without a preposition.'),
      entities: words.optional().describe('The kinds of noun that must follow.'),
      paths: z.array(path).min(1).describe('In AMR, the likeliest first. A star is the preposition as a concept.'),
      isCertain: z.boolean().optional().describe('No predicate takes such a phrase as its argument.'),
    }),
  ),
  openers: z
    .record(z.string().regex(/^\S+ :\S+$/), words)
    .describe('By the concept and role that go above it: the words that tie a sentence to the one before.'),
  quantifiers: words.describe('Words that count the noun after their "of".'),
});

export type DraftingRules = z.infer<typeof draftingSchema>;

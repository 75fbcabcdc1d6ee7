import * as z from 'zod';

const words = z.array(z.string());
const role = z.string().startsWith(':');

export const wordsSchema = z.strictObject({
  $schema: z.string().optional(),
  pronouns: z
    .record(
      z.string(),
      z.strictObject({ forms: words, umr: z.string(), person: z.string(), number: z.string().optional() }),
    )
    .describe('By AMR concept: its forms, and its UMR concept, person and number.'),
  modals: z
    .record(z.string(), z.strictObject({ role, strength: z.string(), words }))
    .describe(
      'By AMR roleset: the role of the event under it, its modal strength in UMR, and the lemmas that call for it.',
    ),
  modifiers: z.record(role, words).describe('By AMR role: the adverbs, determiners and adjectives that take it.'),
  prepositions: z.array(
    z.strictObject({
      role: role.describe('In AMR.'),
      words,
      entities: words.optional().describe('The kinds of noun that must follow.'),
      keep: z.boolean().optional().describe('The preposition is a concept, with the noun as its :op1.'),
    }),
  ),
  nameTypes: z.record(z.string(), words).describe('By kind of noun: the types of name to offer, the likeliest first.'),
  bodyParts: words,
  relatives: words,
  genders: z.record(z.string(), words).describe('By pronoun: the nouns that only it can refer to.'),
  sentenceAdverbs: words.describe('Adverbs in -ly that are not a :manner.'),
  speechVerbs: words.describe('Verbs that a quotation may follow.'),
  weatherVerbs: words.describe('Verbs whose subject "it" stands for nothing.'),
  numbers: z.record(z.string(), z.number()),
  currencies: z.record(z.string(), z.string()).describe('The unit of each sign or word.'),
  timeUnits: words,
  months: words,
  weekdays: words,
  dayPeriods: words,
});

export type WordsFile = z.infer<typeof wordsSchema>;

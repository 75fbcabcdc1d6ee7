import * as z from 'zod';

const words = z.array(z.string());

/** The shape of rules/aspect.json. Verbs are lemmas, without a sense number. */
export const aspectSchema = z.strictObject({
  $schema: z.string().optional(),
  states: words.describe('Verbs for states, including posture, perception and thought.'),
  activities: words.describe('Verbs for processes with no result of their own.'),
  phases: words.describe('Verbs whose complement has not ended.'),
  stops: words.describe('Verbs whose complement ends without a result.'),
  habitualAdverbs: words,
  eventNouns: words.describe('Concepts that are events although they have no sense number.'),
  modalWords: z.record(z.string(), words).describe('Auxiliaries and adverbs, by the strength that they give.'),
  weakeningVerbs: z.record(z.string(), words).describe('Verbs, by the strength that they give to their complement.'),
});

export type AspectRules = z.infer<typeof aspectSchema>;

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
});

export type AspectRules = z.infer<typeof aspectSchema>;

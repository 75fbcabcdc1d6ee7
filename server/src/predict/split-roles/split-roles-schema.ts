import * as z from 'zod';
import { entityClassSchema } from './animacy/animacy-schema';

const role = z.string().regex(/^:[a-z-]+$/);
const reason = z.string().describe('One line. {head}, {tail}, {word} and {animacy} are filled in.');

const factSchema = z
  .enum(['animate', 'theme', 'question', 'missingArgument', 'command', 'animateActor', 'endPoint', 'entityHead'])
  .describe('A fact about the graph; docs/split-roles.md defines each.');

const conditionSchema = z
  .strictObject({
    tail: z.array(entityClassSchema).optional().describe('The tail is of one of these classes.'),
    headIn: z.string().optional().describe("The head's lemma is in this word list."),
    sentenceHas: z.string().optional().describe('The sentence has a word of this word list.'),
    fact: factSchema.optional(),
  })
  .describe('Every part that is given must hold.');

const splitSchema = z.strictObject({
  amrRole: role,
  reification: z.string().optional().describe('The AMR concept that says the same as a node.'),
  flagged: z.boolean().describe('Whether an annotator is asked. If not, the candidates are only offered.'),
  candidates: z.array(z.strictObject({ role, reification: z.string().optional(), reason })).min(1),
  rules: z
    .array(z.strictObject({ when: conditionSchema, weights: z.record(role, z.number().min(0).max(1)), reason }))
    .min(1)
    .describe('The rules of Post et al. (2024). The first that holds gives the weights.'),
  cues: z
    .array(z.strictObject({ role, when: conditionSchema, reason }))
    .describe('Signs that speak for one candidate. They feed the model and explain its choice.'),
});

/** The shape of rules/split-roles.json. */
export const splitRolesSchema = z.strictObject({
  $schema: z.string().optional(),
  wordLists: z.record(z.string(), z.array(z.string())),
  splits: z.record(z.string(), splitSchema),
});

export type SplitRoleRules = z.infer<typeof splitRolesSchema>;
export type Split = z.infer<typeof splitSchema>;
export type Condition = z.infer<typeof conditionSchema>;
export type Fact = z.infer<typeof factSchema>;

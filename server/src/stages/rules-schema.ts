import * as z from 'zod';

const role = z.string().regex(/^:[\w-]+$/);
const words = z.array(z.string());
const ownWords = z.string().describe('A regular expression for a whole word. Such a word keeps the concept as it is.');
const predicate = z.strictObject({ concept: z.string(), argument: role });

const roleset = z.strictObject({
  becomes: z.string(),
  ownWords,
  isUsuallyAbstract: z.boolean().optional().describe('Whether to change it in a graph that has no sentence.'),
  arguments: z.record(role, role).optional(),
});

/** The shape of rules/conversion.json. */
export const conversionSchema = z.strictObject({
  $schema: z.string().optional(),
  rolesets: z.record(z.string(), roleset).describe('English concepts that AMR also uses as abstract ones.'),
  looseRoles: z
    .record(role, z.array(role).min(1))
    .describe('AMR roles with no fixed counterpart. The first is written, and the others are offered in review.'),
  modifiers: z.record(role, words).describe('The concepts that take each role in place of :mod.'),
  nameTypes: z
    .record(z.string(), words)
    .describe('The types of name that the UMR 3.0 release has under each broader one.'),
  implicit: z
    .record(z.string(), words)
    .describe('The rolesets that take each concept as their :ARG1, where a sentence leaves it unsaid.'),
  predication: z
    .strictObject({ property: predicate, category: predicate, identity: predicate })
    .describe('What :domain becomes, and the argument that holds what is said of the subject.'),
  clauseRoles: z.array(role).describe('Roles that move from the word after "be" to the new predicate.'),
  clauseAdverbs: words.describe('Concepts under :mod that move with them.'),
  degrees: z.record(z.string(), words).describe('The concepts that each value of :degree replaces.'),
});

export type ConversionRules = z.infer<typeof conversionSchema>;

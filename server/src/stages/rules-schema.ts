import * as z from 'zod';

const role = z.string().regex(/^:[\w-]+$/);
const words = z.array(z.string());
const strengths = z.array(z.string()).min(1);
const ownWords = z.string().describe('A regular expression for a whole word. Such a word keeps the concept as it is.');
const predicate = z.strictObject({ concept: z.string(), argument: role });

const pronoun = z.strictObject({
  concept: z.string(),
  otherwise: z.string().optional().describe('The concept for a referent that is not animate.'),
  person: z.string(),
  number: z.string(),
  forms: words,
  modifier: z.strictObject({ role, concept: z.string() }).optional(),
});

const roleset = z.strictObject({
  becomes: z.string(),
  ownWords,
  isUsuallyAbstract: z.boolean().optional().describe('Whether to change it in a graph that has no sentence.'),
  arguments: z.record(role, role).optional(),
});

const modal = z.strictObject({
  event: role.describe('The argument that gets the modal strength.'),
  agent: role.optional().describe('The argument that repeats a participant of the event.'),
  ownWords,
  plain: strengths.describe('The strength to write, and then any to offer in review.'),
  negatedEvent: strengths,
  negatedModal: strengths,
});

/** The shape of rules/conversion.json. */
export const conversionSchema = z.strictObject({
  $schema: z.string().optional(),
  reviewBelow: z.number().min(0).max(1).describe('A decision that is less probable than this gets a review note.'),
  pronouns: z.record(z.string(), pronoun),
  rolesets: z.record(z.string(), roleset).describe('English concepts that AMR also uses as abstract ones.'),
  looseRoles: z
    .record(role, z.array(role).min(1))
    .describe('AMR roles with no fixed counterpart. The first is written, and the others are offered in review.'),
  modals: z.record(z.string(), modal),
  modalAdverbs: z.record(z.string(), strengths.length(2)).describe('The strength, plain and negated.'),
  predication: z
    .strictObject({ property: predicate, category: predicate, identity: predicate })
    .describe('What :domain becomes, and the argument that holds what is said of the subject.'),
  clauseRoles: z.array(role).describe('Roles that move from the word after "be" to the new predicate.'),
  clauseAdverbs: words.describe('Concepts under :mod that move with them.'),
  speech: z.record(z.string(), role).describe('Verbs of speech, each with the argument for what is said.'),
  degrees: z.record(z.string(), words).describe('The concepts that each value of :degree replaces.'),
});

/** The shape of rules/alignment.json. */
export const alignmentSchema = z.strictObject({
  $schema: z.string().optional(),
  forms: z.record(z.string(), z.string()).describe('Forms and relatives of a word that its spelling does not give.'),
  cues: z.array(z.strictObject({ concepts: words, words })).describe('The words that express abstract concepts.'),
  irregularPlurals: words,
  months: words,
  numbers: words.describe('From zero up.'),
  ordinals: words.describe('From first up.'),
});

export type ConversionRules = z.infer<typeof conversionSchema>;
export type AlignmentRules = z.infer<typeof alignmentSchema>;
export type Pronoun = z.infer<typeof pronoun>;
export type Modal = z.infer<typeof modal>;

import * as z from 'zod';

const words = z.array(z.string());
const role = z.string().regex(/^:[\w-]+$/);
const strength = z.templateLiteral([z.enum(['full', 'partial', 'neutral']), '-', z.enum(['affirmative', 'negative'])]);
const strengths = z.array(strength).min(1);

const pronoun = z.strictObject({
  concept: z.string(),
  otherwise: z.string().optional().describe('The concept for a referent that is not animate.'),
  person: z.string(),
  number: z.string(),
  forms: words,
  modifier: z.strictObject({ role, concept: z.string() }).optional(),
});

/** The shape of rules/english-words.json. */
export const englishWordsSchema = z.strictObject({
  $schema: z.string().optional(),
  pronouns: z.record(z.string(), pronoun).describe('By AMR concept: what it becomes in UMR, and its forms.'),
  genders: z.record(z.string(), words).describe('By pronoun: the nouns that only it can refer to.'),
  numbers: z.record(z.string(), z.number()),
  ordinals: words.describe('From first up.'),
  bounds: z.record(z.string(), words).describe('By concept: the phrases that bound or blur the number after them.'),
  units: z
    .record(z.string(), z.record(z.string(), words))
    .describe('By kind of quantity: each unit, with its signs and other spellings.'),
  temperatureScales: z.record(z.string(), words),
  months: words,
  weekdays: words,
  dayPeriods: words,
  seasons: words,
  timeZones: words,
  irregularPlurals: z.record(z.string(), z.string()).describe('Each with its singular.'),
  functionWords: words.describe('Words that are attributes, roles or nothing at all in a graph.'),
  setPhrases: words.describe('Phrases that are one concept, with hyphens between their words.'),
  weatherVerbs: words.describe('Verbs whose subject "it" stands for nothing.'),
});

const modal = z.strictObject({
  event: role.describe('The argument that gets the modal strength.'),
  agent: role.optional().describe('The argument that repeats a participant of the event.'),
  ownWords: z.string().optional().describe('A regular expression for a whole word. Such a word keeps it a node.'),
  plain: strengths.describe('The strength to write, and then any to offer in review.'),
  negatedEvent: strengths,
  negatedModal: strengths,
});

const predicateClass = z.strictObject({
  meaning: z.string().describe('What the predicate does to its complement.'),
  plain: strength.optional().describe('The strength that it gives its complement.'),
  negated: strength.optional().describe('The same when the predicate is negated, if that says anything.'),
  isEntailed: z.boolean().optional().describe("The strength is the author's, and not just the subject's."),
  lemmas: words.describe(
    'Further words, such as "to", "that" or "from", limit it to a complement that opens so, and "ing" to a bare gerund. A star is any predicate with a gerund.',
  ),
});

/** The shape of rules/english-modality.json, after sections 4-3-1 and 4-3-2 of the UMR guidelines. */
export const englishModalitySchema = z.strictObject({
  $schema: z.string().optional(),
  modals: z.record(z.string(), modal).describe("AMR's modal rolesets, which UMR folds into their event."),
  modalWords: z
    .record(
      z.string(),
      z.strictObject({
        concept: z.string(),
        takesNegation: z.boolean().optional().describe('"Cannot" denies the modal, where "may not" denies the event.'),
      }),
    )
    .describe('The words that call for each modal.'),
  hedges: z.strictObject({ partial: words, neutral: words }).describe('Adverbs, by the strength that they leave.'),
  mereHedges: words.describe('Concepts that say no more than a modal strength does, and give way to it.'),
  negators: z.strictObject({
    particles: words,
    quantifiers: words.describe('They negate the clause of the noun that they count.'),
    pronouns: words,
    adverbs: words.describe('As concepts.'),
    nearMisses: words.describe('With a verb, they say that the event did not happen.'),
    nearNegatives: words,
    phrases: words.describe('They deny the event or the adjective that follows them.'),
    idle: words.describe('Phrases whose negative word denies no event.'),
  }),
  warnings: z
    .strictObject({
      modifiers: words.describe('They bear on the event that they, or their phrase, modify.'),
      predicates: words.describe('They bear on the events that depend on them.'),
      phrases: words.describe('They bear on the event that follows them.'),
    })
    .describe('Words that may mean that an event does not happen. Its strength stays, and is put up for review.'),
  predicates: z.array(predicateClass).describe('Predicates whose complement gets :modal-predicate.'),
  occurrences: words.describe('Verbs whose negation denies their subject.'),
  factives: words.describe('Predicates whose complement holds even when they are negated.'),
  carriers: words.describe('Predicates whose complement holds when they do.'),
  speechVerbs: words.describe('Predicates whose clause gets :quote.'),
});

export type EnglishWords = z.infer<typeof englishWordsSchema>;
export type EnglishModality = z.infer<typeof englishModalitySchema>;
export type Pronoun = z.infer<typeof pronoun>;
export type Modal = z.infer<typeof modal>;
export type PredicateClass = z.infer<typeof predicateClass>;
export type Strength = z.infer<typeof strength>;

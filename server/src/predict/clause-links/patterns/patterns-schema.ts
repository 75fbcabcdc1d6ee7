import * as z from 'zod';
import { CLAUSE_KINDS } from '../../../language/tree';
import { RELATIONS } from './relations';

const options = (description: string): z.ZodOptional<z.ZodArray<z.ZodString>> =>
  z.array(z.string().min(1)).min(1).optional().describe(description);

const wordSequence = z.string().regex(/^[^\s|]+(?:[ |][^\s|]+)*$/, 'Write words with one space, or a |, between them');

const wordTest = z.strictObject({
  lemma: options('The word has one of these lemmas.'),
  upos: options('The word has one of these universal parts of speech, such as VERB.'),
  xpos: options('The word has one of these Penn Treebank tags, such as VBG.'),
  relation: options('The word has one of these dependency relations. nsubj covers nsubj:pass.'),
  clause: z.array(z.enum(CLAUSE_KINDS)).min(1).optional().describe('The word heads a clause of one of these kinds.'),
  contains: wordSequence.optional().describe('These words stand somewhere in its clause.'),
  get not(): z.ZodOptional<z.ZodType<WordTest>> {
    return wordTest.optional().describe('The word fails this test.');
  },
  get has(): z.ZodOptional<z.ZodType<WordTest>> {
    return wordTest.optional().describe('One of its dependents passes this test.');
  },
  get lacks(): z.ZodOptional<z.ZodType<WordTest>> {
    return wordTest.optional().describe('None of its dependents passes this test.');
  },
});

export interface WordTest {
  readonly lemma?: string[];
  readonly upos?: string[];
  readonly xpos?: string[];
  readonly relation?: string[];
  readonly clause?: (typeof CLAUSE_KINDS)[number][];
  readonly contains?: string;
  readonly not?: WordTest;
  readonly has?: WordTest;
  readonly lacks?: WordTest;
}

const pattern = z.strictObject({
  subordinator: wordSequence
    .optional()
    .describe('The words that open the subordinate clause, in lower case. | joins options; JJR is any word so tagged.'),
  correlative: wordSequence.optional().describe('Words in the matrix clause that go with them, such as "no sooner".'),
  attachment: options(
    'The dependency relations by which the subordinate clause may hang from the matrix clause. ' +
      'The default is any adverbial one. "juxtaposed" takes the clauses that the subordinator and correlative open.',
  ),
  position: z.enum(['before', 'after']).optional().describe('Where the subordinate clause stands.'),
  V1: wordTest.optional().describe('A test of the matrix predicate.'),
  V2: wordTest.optional().describe('A test of the subordinate predicate.'),
});

const relation = z.enum(RELATIONS);

const shapes = {
  amr: z.string().describe('A graph in which the concepts V1 and V2 stand for the two clauses.'),
  umr: z.string().optional().describe('The same in UMR, where it differs.'),
};

const construction = z.strictObject({
  name: z.string().min(1),
  example: z.string().optional().describe('A sentence, with [1 ...] round V1 and [2 ...] round V2.'),
  patterns: z.array(pattern).min(1).optional().describe('The default is the name, as a subordinator.'),
  senses: z
    .array(z.union([relation, z.strictObject({ relation, ...shapes })]))
    .min(1)
    .describe('A relation with its usual skeleton, or with one of its own. The classifier chooses among several.'),
});

export const patternsSchema = z.strictObject({
  $schema: z.string().optional(),
  skeletons: z.partialRecord(relation, z.strictObject(shapes)).optional().describe('The usual skeleton of a relation.'),
  constructions: z.array(construction).optional(),
  modals: z
    .record(z.string(), z.enum(['full', 'partial', 'neutral']))
    .optional()
    .describe(
      'For drafts from trees: the modal strength that each auxiliary, verb or adverb gives, by its lemma in lower case.',
    ),
});

export type PatternFile = z.infer<typeof patternsSchema>;
export type Pattern = z.infer<typeof pattern>;

import { hasSense } from '../../graph/events';
import { lemmaOf } from '../../graph/nodes';
import type { Dialect } from '../../graph/sentence';
import { renameConcept } from '../../rewrite/branches';
import { UNFRAMED } from '../../schema/concepts';
import { OLD_CONCEPTS } from '../../schema/spellings';
import type { Vocabulary } from '../../schema/vocabulary';
import { review, type Check } from '../check';
import { conceptSpan } from '../places';
import { closest } from '../suggestions';
import { listed } from '../../text/wording';

/** -00 says that the annotator found no frame. */
const SENSE = /-(?!00)\d\d$/;
const ABSTRACT = /-9[12]$/;

export const unknownRoleset: Check = {
  code: 'unknown-roleset',
  summary: 'A concept has a sense number that no frame defines.',
  reason:
    'Its arguments then have no agreed meaning. The -91 and -92 rolesets are always checked, and others when frames for the language are installed. Use -00 for a sense that has no frame yet.',
  level: 'warning',
  fix: 'Offers the real senses, or rolesets that are spelt alike.',
  example: { wrong: '(s1h / have-purpse-91)', right: '(s1h / have-purpose-91)' },
  forConcepts: hasSense,
  inSentence({ sentence, vocabulary }, report) {
    for (const node of sentence.nodes) {
      const { concept } = node;
      if (!hasSense(concept) || !(vocabulary.frames ? SENSE : ABSTRACT).test(concept)) continue;
      if (
        vocabulary.roleset(concept) ||
        vocabulary.concept(concept) ||
        OLD_CONCEPTS.has(concept) ||
        UNFRAMED.has(concept)
      )
        continue;
      const lemma = lemmaOf(concept);
      const senses = vocabulary.senses(lemma).map(({ name }) => name);
      const advice = senses.length ? ` "${lemma}" has ${listed(senses)}.` : '';
      report(conceptSpan(node), `No frame defines ${concept}.${advice}`, {
        fixes: () =>
          (senses.length ? senses : spelledAlike(concept, vocabulary, sentence.dialect)).map((name) =>
            review(`Change to ${name}: ${vocabulary.roleset(name)!.meaning}`, renameConcept(node, name)),
          ),
      });
    }
  },
};

function spelledAlike(concept: string, vocabulary: Vocabulary, dialect: Dialect): string[] {
  return closest(concept, [
    ...vocabulary.rolesets(dialect).map(({ name }) => name),
    ...(vocabulary.frames?.names ?? []),
  ]);
}

import { baseRole, invert, isInverse } from '../../graph/triples';
import type { Dialect } from '../../graph/sentence';
import type { Vocabulary } from '../../schema/vocabulary';
import type { Check } from '../check';
import type { ResolvedRole } from '../role-uses';
import { closest, didYouMean, replacements } from '../suggestions';

const NUMBERED = [0, 1, 2, 3, 4, 5].flatMap((number) => [`:ARG${number}`, `:op${number + 1}`]);

export const unknownRelation: Check = {
  code: 'unknown-relation',
  summary: 'A role is neither in AMR, nor in UMR, nor in the project file.',
  reason:
    'It is usually misspelt. The strict profile also rejects the roles that the official validator does not know.',
  level: 'error',
  fix: 'Offers the roles that it is close to.',
  example: { wrong: '(s1h / hum-01 :maner (s1s / soft))', right: '(s1h / hum-01 :manner (s1s / soft))' },
  forRoles: (role, strict) => !role.entry || (strict && isBeyondValidator(role)),
  inSentence({ sentence, uses, vocabulary, strict }, report) {
    for (const use of uses) {
      const { role } = use.edge.branch;
      if (!use.entry && role.text !== ':') {
        const guesses = similarRoles(role.text, vocabulary, sentence.dialect);
        const advice = didYouMean(guesses) || ' A project can declare roles of its own in umr.json.';
        report(role, `${role.text} is not a known role.${advice}`, { fixes: () => replacements(role, guesses) });
      } else if (strict && sentence.dialect === 'umr' && isBeyondValidator(use)) {
        report(role, `The official validator does not accept ${role.text}.`);
      }
    }
  },
};

/** An AMR role has a message of its own. */
function isBeyondValidator({ entry, base }: ResolvedRole): boolean {
  if (entry?.name === ':ARGn') return Number(base.slice(':ARG'.length)) > 6;
  return entry?.strict?.unknown === true && entry.dialects.includes('umr');
}

const remembered = new WeakMap<Vocabulary, Map<string, string[]>>();

/** A project's undeclared role can occur thousands of times, so the search is made once. */
function similarRoles(written: string, vocabulary: Vocabulary, dialect: Dialect): string[] {
  const known = remembered.get(vocabulary) ?? new Map<string, string[]>();
  remembered.set(vocabulary, known);
  if (!known.has(written)) {
    const roles = [...NUMBERED, ...vocabulary.roles(dialect).map(({ name }) => name)];
    const base = baseRole(written);
    const guesses = isInverse(written)
      ? closest(base, roles).map(invert)
      : closest(base, [...roles, ...roles.map(invert)]);
    known.set(written, guesses);
  }
  return known.get(written)!;
}

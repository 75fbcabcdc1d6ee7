import { hasSense } from '../../graph/events';
import { invert, linksAround } from '../../graph/triples';
import { renameRole } from '../../rewrite/branches';
import { review, type Check } from '../check';
import { listed } from '../../text/wording';

export const unknownArgument: Check = {
  code: 'unknown-argument',
  summary: 'A roleset has no argument of that number.',
  reason: 'The number is wrong, or the sense is.',
  level: 'warning',
  needsSoundGraph: true,
  fix: 'Offers the arguments that are still free, with their meanings.',
  example: {
    wrong: '(s1h / have-91 :ARG0 (s1k / kid) :ARG2 (s1b / bike))',
    right: '(s1h / have-91 :ARG1 (s1k / kid) :ARG2 (s1b / bike))',
  },
  forConcepts: hasSense,
  inSentence({ uses, vocabulary }, report) {
    for (const { entry, edge, base, isInverse } of uses) {
      const head = isInverse ? edge.target : edge.source;
      if (entry?.name !== ':ARGn' || !head || !hasSense(head.concept)) continue;
      const roleset = vocabulary.roleset(head.concept);
      if (!roleset || roleset.open || base in roleset.arguments) continue;
      const known = Object.keys(roleset.arguments);
      report(edge.branch.role, `${head.concept} has no ${base}. It has ${listed(known) || 'no arguments'}.`, {
        fixes: () => {
          const taken = linksAround(head).flatMap((link) => (link.head === head ? [link.role] : []));
          return known
            .filter((role) => !taken.includes(role))
            .map((role) =>
              review(
                `Change to ${role}: ${roleset.arguments[role]}`,
                renameRole(edge, isInverse ? invert(role) : role),
              ),
            );
        },
      });
    }
  },
};

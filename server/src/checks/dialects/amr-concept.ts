import type { Node } from '../../graph/sentence';
import { renumberArguments } from '../../rewrite/arguments';
import { renameConcept } from '../../rewrite/branches';
import type { Change } from '../../rewrite/change';
import { CONCEPTS, ROLESETS } from '../../schema/concepts';
import { counterparts, reificationOf, roleReifiedBy } from '../../schema/roles';
import { review, safe, type Check } from '../check';
import { conceptSpan } from '../places';
import { listed } from '../../text/wording';

/** Entity types such as `university` are ordinary words too, so they may stay. */
const AMR_ONLY = new Map(
  [...ROLESETS.values(), ...[...CONCEPTS.values()].filter(({ kind }) => kind !== 'entity')]
    .filter(({ dialects }) => !dialects.includes('umr'))
    .map((entry) => [entry.name, entry]),
);

export const amrConcept: Check = {
  code: 'amr-concept',
  summary: 'A UMR file has an abstract concept or roleset that only AMR has.',
  reason: 'It was left over from conversion.',
  level: 'warning',
  dialect: 'umr',
  fix: 'Writes the UMR concept, and renumbers its arguments if they differ (safe when they do not).',
  example: { wrong: '(s1w / who :mod (s1a / amr-unknown))', right: '(s1w / who :mod (s1a / umr-unknown))' },
  forConcepts: (concept) => AMR_ONLY.has(concept),
  inSentence({ sentence }, report) {
    for (const node of sentence.nodes) {
      const { concept } = node;
      const entry = AMR_ONLY.get(concept);
      if (!entry) continue;
      const options = entry.becomes ? [entry.becomes] : splitReifications(concept);
      report(conceptSpan(node), `${concept} is AMR's. UMR has ${listed(options, 'or')}.`, {
        fixes: () => options.map((option) => converted(node, option, options.length === 1)),
      });
    }
  },
};

function splitReifications(concept: string): string[] {
  const roles = counterparts(roleReifiedBy(concept, 'amr')?.name ?? '', 'amr');
  return roles.flatMap((role) => reificationOf(role, 'umr')?.concept ?? []);
}

/** The two rolesets list their arguments in the same order, though not always from the same number. */
function converted(node: Node, concept: string, isOnlyOption: boolean): Change {
  const [from, to] = [node.concept, concept].map((name) => Object.keys(ROLESETS.get(name)?.arguments ?? {}));
  const renumbering = renumberArguments(node, new Map(from!.map((role, at) => [role, to![at] ?? role])));
  const change = isOnlyOption && from![0] === to![0] ? safe : review;
  return change(`Change to ${concept}`, renameConcept(node, concept), ...renumbering);
}

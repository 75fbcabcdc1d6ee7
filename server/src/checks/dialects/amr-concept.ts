import { argumentsInUmr, numberingOf } from '../../graph/numbering';
import type { Node } from '../../graph/sentence';
import { renumberArguments } from '../../rewrite/arguments';
import { renameConcept } from '../../rewrite/branches';
import type { Change } from '../../rewrite/change';
import { CONCEPTS, ROLESETS } from '../../schema/concepts';
import { counterparts, reificationOf, roleReifiedBy } from '../../schema/roles';
import { listed } from '../../text/wording';
import { review, safe, type Check } from '../check';
import { conceptSpan } from '../places';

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
  fix: 'Writes the UMR concept, and renumbers its arguments if they are still numbered as in AMR (safe when the two agree).',
  example: { wrong: '(s1w / who :mod (s1a / amr-unknown))', right: '(s1w / who :mod (s1a / umr-unknown))' },
  forConcepts: (concept) => AMR_ONLY.has(concept),
  inSentence({ sentence }, report) {
    for (const node of sentence.nodes) {
      const { concept } = node;
      const entry = AMR_ONLY.get(concept);
      if (!entry) continue;
      const options = entry.becomes ? [entry.becomes] : splitReifications(concept);
      report(conceptSpan(node), `${concept} is AMR's. UMR has ${listed(options, 'or')}.`, {
        fixes: () => options.flatMap((option) => changesTo(option, node, options.length === 1)),
      });
    }
  },
};

function splitReifications(concept: string): string[] {
  const roles = counterparts(roleReifiedBy(concept, 'amr')?.name ?? '', 'amr');
  return roles.flatMap((role) => reificationOf(role, 'umr')?.concept ?? []);
}

function changesTo(concept: string, node: Node, isOnlyOption: boolean): Change[] {
  const rename = renameConcept(node, concept);
  const roles = argumentsInUmr(node.concept, concept);
  if ([...roles].every(([from, to]) => from === to))
    return [(isOnlyOption ? safe : review)(`Change to ${concept}`, rename)];

  const changes = {
    amr: review(`Change to ${concept}, and renumber its arguments`, rename, ...renumberArguments(node, roles)),
    umr: review(`Change to ${concept}, whose arguments it has already`, rename),
  };
  const numbering = numberingOf(node, 'umr');
  return numbering ? [changes[numbering]] : [changes.umr, changes.amr];
}

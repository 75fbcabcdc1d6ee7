import { invert } from '../../graph/triples';
import { renameRole } from '../../rewrite/branches';
import type { Vocabulary } from '../../schema/vocabulary';
import { review, safe, type Check } from '../check';
import type { RoleUse } from '../role-uses';
import { listed } from '../../text/wording';

export const amrRole: Check = {
  code: 'amr-role',
  summary: 'A UMR file has a role that only AMR has.',
  reason:
    'It was left over from conversion. Under the strict profile it is an error if the validator does not know it, and is not reported if the validator does not know its replacement.',
  level: 'warning',
  strictLevel: 'error',
  dialect: 'umr',
  fix: 'Writes the UMR role (safe when there is only one).',
  covers: { 'unknown-relation': 'An AMR role is told apart, as its replacement is known.' },
  example: { wrong: '(s1n / nest-01 :location (s1b / barn))', right: '(s1n / nest-01 :place (s1b / barn))' },
  forRoles: ({ entry }) => entry?.name === ':time' || entry?.dialects.includes('umr') === false,
  inSentence({ uses, vocabulary, strict }, report) {
    for (const use of uses) {
      if (!isLeftOver(use)) continue;
      const { edge, entry } = use;
      if (strict && isRejected(entry!.becomes?.[0], vocabulary)) continue;
      const roles = (entry!.becomes ?? []).map((role) => (use.isInverse ? invert(role) : role));
      const advice = roles.length ? `UMR has ${listed(roles, 'or')}.` : 'UMR has no such role.';
      // Outside a date, a number or string after :time may be a clock time that lacks its date-entity.
      const change = roles.length === 1 && (entry!.name !== ':time' || edge.target) ? safe : review;
      report(edge.branch.role, `${edge.role} is an AMR role here. ${advice}`, {
        atMost: entry!.strict?.unknown ? undefined : 'warning',
        fixes: () => roles.map((role) => change(`Change to ${role}`, renameRole(edge, role))),
      });
    }
  },
};

function isLeftOver({ entry, edge, isInverse }: RoleUse): boolean {
  if (entry?.name === ':time') return (isInverse ? edge.target : edge.source)?.concept !== 'date-entity';
  return entry?.dialects.includes('umr') === false;
}

function isRejected(role: string | undefined, vocabulary: Vocabulary): boolean {
  return role !== undefined && vocabulary.role(role)?.strict?.unknown === true;
}

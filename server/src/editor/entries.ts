import type { Dialect } from '../graph/sentence';
import type { Concept, Role, Roleset } from '../schema/entries';
import { counterparts } from '../schema/roles';
import { bullets, code, codeBlock, paragraphs, plain } from './markdown';

// The vocabulary's entries as Markdown, for both hovers and completion.

export function describeRole(role: Role, written: string, dialect: Dialect): string {
  const reification = role.reification?.[dialect];
  return paragraphs(
    `${code(written)} ${plain(role.meaning)}`,
    role.example && codeBlock(role.example, dialect),
    role.values && `Values: ${Object.keys(role.values).map(code).join(', ')}`,
    describeCounterparts(role, written, dialect),
    reification && `As a node: ${code(reification.concept)}`,
  );
}

function describeCounterparts(role: Role, written: string, dialect: Dialect): string {
  // A role of the other dialect, as in a file that is half converted, is explained from its own side.
  const from = role.dialects.includes(dialect) ? dialect : role.dialects[0]!;
  const other = from === 'amr' ? 'UMR' : 'AMR';
  const roles = counterparts(written, from);
  if (roles.length === 1 && roles[0] === written) return `The same in ${other}.`;
  if (!roles.length) return role.dialects.length > 1 ? '' : `${other} has no such role.`;
  return `In ${other}: ${roles.map(code).join(' or ')}`;
}

export function describeRoleset({ name, meaning, arguments: meanings, becomes }: Roleset): string {
  return paragraphs(
    `${code(name)} ${plain(meaning)}`,
    bullets(Object.entries(meanings).map(([role, text]) => `${code(role)} ${plain(text)}`)),
    becomes && `In UMR: ${code(becomes)}`,
  );
}

export function describeConcept({ name, meaning, roles, units, becomes }: Concept): string {
  return paragraphs(
    `${code(name)} ${plain(meaning)}`,
    roles.length > 0 && `Usual roles: ${roles.map(code).join(', ')}`,
    units && `Usual units: ${units.map(code).join(', ')}`,
    becomes && `In UMR: ${code(becomes)}`,
  );
}

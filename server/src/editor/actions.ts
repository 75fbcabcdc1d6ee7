import type { Finding } from '../checks/finding';
import type { BlockEdits } from '../document/document';
import { meets } from '../text/span';
import { COMMANDS } from './commands';
import { inBlock } from './commands/command';
import { fixAll } from './commands/fix-all';
import type { Cursor } from './cursor';
import { documentLanguage } from './language';
import { roleFixes } from './role-fixes';

export type ActionKind = 'quickfix' | 'refactor' | 'source.fixAll';

/** An entry in the light bulb: edits that are worked out when it is chosen, or a command that has questions to ask. */
export type Action = {
  readonly title: string;
  readonly kind: ActionKind;
  readonly findings?: readonly Finding[];
  readonly isPreferred?: boolean;
} & ({ readonly edits: () => BlockEdits } | { readonly command: string });

/** On a split role, the first is its best candidate. */
export async function actionsAt(cursor: Cursor): Promise<Action[]> {
  const { checker, block, selection } = cursor;
  const findings = checker.findings(block).filter(({ span }) => meets(span, selection));
  const roles = (await roleFixes(cursor)).map(({ title, edits, span, isFlagged, isBest }): Action => ({
    title,
    kind: isFlagged ? 'quickfix' : 'refactor',
    findings: findings.filter((finding) => finding.span.start === span.start),
    isPreferred: isBest && isFlagged,
    edits: () => inBlock(cursor, edits),
  }));
  await documentLanguage(cursor);
  if (!cursor.document.has(block)) return [];
  // The checks have their own fixes for a leftover AMR role, but those are not ranked.
  const isRanked = (finding: Finding): boolean =>
    finding.code.startsWith('amr-') && roles.some((role) => role.findings?.includes(finding));
  const fixes = findings.filter((finding) => !isRanked(finding)).flatMap((finding) => fixesOf(cursor, finding));
  const silencers = findings
    .filter(({ code }) => code !== 'split-role' && code !== 'review')
    .map((each) => silencer(cursor, each));
  return [...roles, ...fixes, ...commandsAt(cursor), ...silencers];
}

export function fixAllAction(cursor: Cursor): Action {
  return { ...fixAll.offer(cursor), kind: 'source.fixAll' };
}

function fixesOf(cursor: Cursor, finding: Finding): Action[] {
  const { checker } = cursor;
  const common = { kind: 'quickfix', findings: [finding] } as const;
  return checker.fixes(finding).map(({ title, safety, edits }, rank): Action => {
    const isPreferred = rank === 0 && safety === 'safe';
    return finding.isFileWide && safety === 'safe'
      ? { ...common, title: `${title}, in the whole file`, isPreferred, edits: () => checker.fixAll(finding.code) }
      : { ...common, title, isPreferred, edits: () => inBlock(cursor, edits) };
  });
}

function silencer(cursor: Cursor, finding: Finding): Action {
  const { title, edits } = cursor.checker.silence(finding);
  return { title, kind: 'quickfix', findings: [finding], edits: () => inBlock(cursor, edits) };
}

function commandsAt(cursor: Cursor): Action[] {
  return COMMANDS.flatMap((command): Action[] => {
    const offer = command.menu && command.isListed?.(cursor) !== false ? command.offer(cursor) : undefined;
    if (!offer) return [];
    return [
      {
        title: offer.title,
        kind: command.menu!,
        ...('edits' in offer ? { edits: offer.edits } : { command: command.id }),
      },
    ];
  });
}

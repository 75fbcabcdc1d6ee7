import { LRUCache } from 'lru-cache';
import { MessageType, type CodeAction, type ServerCapabilities } from 'vscode-languageserver';
import { actionsAt, fixAllAction, type Action } from '../../editor/actions';
import { COMMANDS } from '../../editor/commands';
import { cursorAt } from '../../editor/cursor';
import { Refusal } from '../../text/refusal';
import { cancellable, Cancelled } from '../cancellation';
import type { CommandTarget } from '../protocol';
import { isExpected, type Session } from '../session';
import { toWorkspaceEdit, type OpenDocument } from '../translate';
import { ProtocolUi } from '../ui';
import { toDiagnostic, type Diagnostics } from './diagnostics';

export function serveActions(session: Session, diagnostics: Diagnostics): ServerCapabilities {
  const { connection } = session;
  // Editors do not check the version of a code action's edit, so it is built, and checked, when the action is chosen.
  const unresolved = new LRUCache<number, () => CodeAction['edit']>({ max: 200 });
  let lastId = 0;

  function toCodeAction(file: OpenDocument, action: Action, target: CommandTarget): CodeAction {
    const { title, kind, isPreferred, findings } = action;
    const entry = {
      title,
      kind,
      isPreferred,
      diagnostics: findings?.map((finding) => toDiagnostic(file, finding, session.supports)),
    };
    if ('command' in action) return { ...entry, command: { title, command: action.command, arguments: [target] } };
    const edit = (): CodeAction['edit'] => toWorkspaceEdit(file, action.edits(), session.capabilities);
    const canResolve = session.capabilities.textDocument?.codeAction?.resolveSupport?.properties.includes('edit');
    if (!canResolve) return { ...entry, edit: edit() };
    unresolved.set(++lastId, edit);
    return { ...entry, data: lastId };
  }

  connection.onCodeAction(
    session.forCursor(async (cursor, file, { range, context: { only } }) => {
      diagnostics.lookAt(file, cursor.block);
      const isWanted = (kind: string): boolean => !only || only.some((wanted) => `${kind}.`.startsWith(`${wanted}.`));
      const actions = isWanted('quickfix') || isWanted('refactor') ? await actionsAt(cursor) : [];
      if (only) actions.push(fixAllAction(cursor));
      return actions
        .filter(({ kind }) => isWanted(kind))
        .map((action) => toCodeAction(file, action, { uri: file.uri, range }));
    }),
  );

  connection.onCodeActionResolve(async (action) => {
    if (typeof action.data !== 'number') return action;
    const edit = await reporting(session, () => {
      const build = unresolved.get(action.data as number);
      if (!build) throw new Refusal('That suggestion is out of date. Please ask for it again.');
      return build();
    });
    return { ...action, edit };
  });

  connection.onExecuteCommand(({ command: id, arguments: [target] = [] }, token) =>
    cancellable(token, () =>
      reporting(session, async () => {
        const { uri = '', range } = (target ?? {}) as Partial<CommandTarget>;
        const command = COMMANDS.find((each) => each.id === id);
        const file = session.documents.get(uri);
        if (!command || !file || !range) throw new Refusal('Open an AMR or UMR file first.');
        const offer = command.offer(cursorAt(file, range));
        if (!offer) throw new Refusal(command.needs);
        const ui = new ProtocolUi(session, file);
        await ('edits' in offer ? ui.apply(offer.title, offer.edits()) : offer.run(ui));
      }),
    ),
  );

  return {
    codeActionProvider: { codeActionKinds: ['quickfix', 'refactor', 'source.fixAll'], resolveProvider: true },
    executeCommandProvider: { commands: COMMANDS.map(({ id }) => id) },
  };
}

/** What the user should know is told as a message, not as a failed request. */
async function reporting<T>(session: Session, work: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    if (isExpected(error)) session.tell(error.message, MessageType.Warning);
    else if (!(error instanceof Cancelled)) throw error;
    return undefined;
  }
}

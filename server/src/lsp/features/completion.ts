import {
  CompletionItemKind,
  InsertTextFormat,
  type CompletionItem,
  type Position,
  type Range,
  type ServerCapabilities,
} from 'vscode-languageserver';
import { complete } from '../../editor/completion';
import type { Completion } from '../../editor/completion/item';
import { escapeSnippet } from '../../editor/snippets';
import type { Span } from '../../text/span';
import type { Session } from '../session';
import { toMarkup } from '../supports';

const KINDS: Record<Completion['kind'], CompletionItemKind> = {
  role: CompletionItemKind.Property,
  value: CompletionItemKind.EnumMember,
  variable: CompletionItemKind.Variable,
  word: CompletionItemKind.Text,
  concept: CompletionItemKind.Class,
};
const NEXT_LIST = { title: 'Suggest', command: 'editor.action.triggerSuggest' };

export function serveCompletion(session: Session): ServerCapabilities {
  session.connection.onCompletion(
    session.forCursor(async (cursor, { document }) => {
      const { block } = cursor;
      const firstLine = document.positionOf(block, 0).line;
      const completions = await complete(cursor);
      if (!completions) return null;
      // The user may have typed on meanwhile. The editor allows for that, if the ranges are those of the text that it asked about.
      const positionOf = (offset: number): Position => {
        const { line, character } = block.lines.positionAt(offset);
        return { line: firstLine + line, character };
      };
      const rangeOf = ({ start, end }: Span): Range => ({ start: positionOf(start), end: positionOf(end) });
      const range = rangeOf(completions.span);
      const hasSnippets = session.capabilities.textDocument?.completion?.completionItem?.snippetSupport;

      const items = completions.items.map((item, rank): CompletionItem => {
        const [before, after] = item.text ?? [item.label, ''];
        const isSnippet = hasSnippets && after;
        return {
          label: item.label,
          kind: KINDS[item.kind],
          labelDetails: session.supports.labelDetails ? { description: item.description } : undefined,
          detail: item.description,
          documentation: item.documentation && toMarkup(item.documentation, session.supports.documentationFormat),
          filterText: item.filter,
          sortText: String(rank).padStart(4, '0'),
          insertTextFormat: isSnippet ? InsertTextFormat.Snippet : InsertTextFormat.PlainText,
          textEdit: {
            range,
            newText: isSnippet ? `${escapeSnippet(before)}$1${escapeSnippet(after)}$0` : before + after,
          },
          additionalTextEdits: item.otherEdits?.map((edit) => ({ range: rangeOf(edit), newText: edit.text })),
          command: item.leadsOn && session.isOwnClient ? NEXT_LIST : undefined,
        };
      });
      // Frames and inverse roles are looked up by what has been typed.
      return { isIncomplete: true, items };
    }),
  );
  return { completionProvider: { triggerCharacters: [':', '(', '/'] } };
}

import type * as lsp from 'vscode-languageserver';
import type { BlockEdits, Document } from '../document/document';
import type { OpenFile, Location } from '../editor/cursor';
import { withoutOutdatedRecords } from '../editor/outdated-records';
import { escapeSnippet } from '../editor/snippets';
import type { Snippet } from '../editor/ui';
import { inTextOrder } from '../text/edits';
import { Refusal } from '../text/refusal';

export interface OpenDocument extends OpenFile {
  readonly uri: string;
  version: number;
}

export function toLocation({ uri, document }: OpenDocument, { block, span }: Location): lsp.Location {
  return { uri, range: document.rangeOf(block, span) };
}

/** Edits that were made for blocks that have since changed would land in the wrong place, so they are refused. */
export function toTextEdits(document: Document, edits: BlockEdits): lsp.TextEdit[] {
  if (![...edits.keys()].every((block) => document.has(block))) {
    throw new Refusal('The sentence was edited in the meantime, so nothing has been changed. Please try again.');
  }
  return [...edits]
    .sort(([a], [b]) => a.index - b.index)
    .flatMap(([block, own]) =>
      inTextOrder(own).map((edit) => ({ range: document.rangeOf(block, edit), newText: edit.text })),
    );
}

export function toWorkspaceEdit(
  file: OpenDocument,
  blockEdits: BlockEdits,
  capabilities: lsp.ClientCapabilities,
  snippet?: Snippet,
): lsp.WorkspaceEdit {
  const { uri, version } = file;
  const plain = toTextEdits(file.document, withoutOutdatedRecords(blockEdits));
  const { documentChanges, snippetEditSupport } = capabilities.workspace?.workspaceEdit ?? {};
  if (!documentChanges) return { changes: { [uri]: plain } };
  // An editor treats every edit beside a snippet as one too, which is slow for a renumbered file.
  const edits =
    snippet && snippetEditSupport && blockEdits.size === 1 ? plain.map((edit) => withStops(edit, snippet)) : plain;
  return { documentChanges: [{ textDocument: { uri, version }, edits }] };
}

function withStops(edit: lsp.TextEdit, snippet: Snippet): lsp.TextEdit | lsp.SnippetTextEdit {
  const at = edit.newText.indexOf(snippet.text);
  if (at < 0) return edit;
  const [before, after] = [edit.newText.slice(0, at), edit.newText.slice(at + snippet.text.length)];
  const value = `${escapeSnippet(before)}${snippet.withStops}$0${escapeSnippet(after)}`;
  return { range: edit.range, snippet: { kind: 'snippet', value } };
}

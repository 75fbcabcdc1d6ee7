import * as vscode from 'vscode';
import type { SearchResult } from '../../../server/src/lsp/protocol';
import { reportingFailure, toItem } from '../prompts';
import type { Server } from '../server';
import { annotationUris } from './files';

let lastPattern = '(* / give-01 :ARG2 (* / person))';

export function search(server: Server): Promise<void> {
  return reportingFailure(async () => {
    const prompt = 'A concept, a role, a small graph, (* :same-entity person) or gloss:PST. * stands for anything.';
    const pattern = await vscode.window.showInputBox({ title: 'Search the graphs', prompt, value: lastPattern });
    if (!pattern) return;
    lastPattern = pattern;
    const uris = (await annotationUris()).map(String);
    const result = await server.request('umr/search', { pattern, uris });
    const [problem, ...others] = result.problems;
    if (result.total) await browse(server, result);
    else void vscode.window.showInformationMessage(`Nothing matches in ${uris.length} AMR and UMR files.`);
    if (problem) throw new Error(others.length ? `${problem} ${others.length} more files were left out.` : problem);
  });
}

/** Each match is previewed as it is passed. */
async function browse({ client }: Server, { found, total }: SearchResult): Promise<void> {
  const open = async (index: number, preserveFocus: boolean): Promise<void> => {
    const { uri, range } = found[index]!;
    const selection = client.protocol2CodeConverter.asRange(range);
    await vscode.window.showTextDocument(vscode.Uri.parse(uri), { selection, preserveFocus, preview: true });
  };
  const origin = vscode.window.activeTextEditor;
  const selection = origin?.selection;
  const items = found
    .map(({ uri, text, sentence, graph }) => ({
      label: text || graph,
      // A long sentence would push a description out of sight.
      detail: `${vscode.workspace.asRelativePath(vscode.Uri.parse(uri))}, ${sentence}: ${graph}`,
    }))
    .map(toItem);
  const chosen = await vscode.window.showQuickPick(items, {
    title: total > found.length ? `The first ${found.length} of ${total} matches` : `${total} found`,
    matchOnDetail: true,
    onDidSelectItem: (item: (typeof items)[number]) => open(item.index, true),
  });
  if (chosen) await open(chosen.index, false);
  else if (origin) await vscode.window.showTextDocument(origin.document, { viewColumn: origin.viewColumn, selection });
}

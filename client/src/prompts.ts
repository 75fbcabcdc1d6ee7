import * as vscode from 'vscode';
import type { Prompt, PromptItem } from '../../server/src/lsp/protocol';
import { openUnsaved } from './commands/files';
import type { Server } from './server';

const MATCHING = { matchOnDescription: true, matchOnDetail: true };

/** The server's commands ask their questions through these. */
export function answerPrompts(server: Server): vscode.Disposable[] {
  return [
    server.onRequest('umr/pick', async ({ title, items }) => {
      const chosen = await vscode.window.showQuickPick(items.map(toItem), { title, ...MATCHING });
      return chosen?.index ?? null;
    }),
    server.onRequest('umr/pickMany', async ({ title, items }) => {
      const options = { title, canPickMany: true, ignoreFocusOut: true, ...MATCHING } as const;
      const chosen = await vscode.window.showQuickPick(items.map(toItem), options);
      return chosen?.map(({ index }) => index) ?? null;
    }),
    server.onRequest('umr/ask', async (prompt) => {
      const answer = prompt.items.length ? pickOrType(prompt) : vscode.window.showInputBox({ title: prompt.title });
      return (await answer) ?? null;
    }),
    server.onRequest('umr/show', async ({ text, language }) => {
      await openUnsaved(text, language, vscode.ViewColumn.Beside);
      return null;
    }),
  ];
}

export function toItem(
  { label, description, detail, picked }: PromptItem,
  index: number,
): vscode.QuickPickItem & { index: number } {
  return {
    index,
    picked,
    label: withoutIcons(label),
    description: withoutIcons(description),
    detail: withoutIcons(detail),
  };
}

/** A picker would draw `$(name)` in a sentence as an icon. */
function withoutIcons(text = ''): string {
  return text.replace(/\$\((?=[\w~-]+\))/g, '\\$&');
}

/** A picker that also takes whatever is typed. */
function pickOrType({ title, items }: Prompt): Promise<string | undefined> {
  const picker = vscode.window.createQuickPick<ReturnType<typeof toItem>>();
  const suggestions = items.map(toItem);
  picker.title = title;
  picker.items = suggestions;
  picker.onDidChangeValue((value) => {
    const typed = toItem({ label: value, description: 'as typed' }, -1);
    const isListed = !value || items.some(({ label }) => label === value || label === `:${value}`);
    picker.items = isListed ? suggestions : [...suggestions, typed];
  });
  return new Promise((resolve) => {
    picker.onDidAccept(() => {
      resolve(items[picker.selectedItems[0]?.index ?? -1]?.label ?? picker.value);
      picker.dispose();
    });
    picker.onDidHide(() => {
      resolve(undefined);
      picker.dispose();
    });
    picker.show();
  });
}

/** A notification would make a link, even to a command, of `[text](target)`. */
export function withoutLinks(message: string): string {
  return message.replaceAll('](', '] (');
}

/** Shows a failed request as the plain message that the server wrote for it. */
export async function reportingFailure(work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (error) {
    void vscode.window.showWarningMessage(withoutLinks((error as Error).message));
  }
}

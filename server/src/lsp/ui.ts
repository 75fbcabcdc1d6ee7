import { setImmediate } from 'node:timers/promises';
import type { BlockEdits } from '../document/document';
import type { Location } from '../editor/cursor';
import { Refusal } from '../text/refusal';
import type { Choice, Progress, Snippet, Ui } from '../editor/ui';
import { Cancelled, throwIfCancelled } from './cancellation';
import type { ClientRequests, PromptItem } from './protocol';
import type { Session } from './session';
import { toLocation, toWorkspaceEdit, type OpenDocument } from './translate';

const SLICE_MILLISECONDS = 4;
const REPORT_MILLISECONDS = 100;

/** Our own client has pickers. Any other gets the nearest thing that the standard protocol has. */
export class ProtocolUi implements Ui {
  constructor(
    private readonly session: Session,
    private readonly file: OpenDocument,
  ) {}

  async pick<T>(title: string, choices: readonly Choice<T>[]): Promise<T> {
    const index = this.session.isOwnClient
      ? await this.prompt('umr/pick', title, choices)
      : await this.pickByMessage(title, choices);
    return choices[index]!.value;
  }

  async pickMany<T>(title: string, choices: readonly Choice<T>[]): Promise<T[]> {
    if (this.session.isOwnClient)
      return (await this.prompt('umr/pickMany', title, choices)).map((at) => choices[at]!.value);
    const ticked = choices.filter(({ picked }) => picked);
    const all = {
      value: ticked.map(({ value }) => value),
      label: `These: ${ticked.map(({ label }) => label).join('; ')}`,
    };
    return this.pick(title, [
      ...(ticked.length ? [all] : []),
      ...choices.map((each) => ({ ...each, value: [each.value] })),
    ]);
  }

  async ask(title: string, suggestions: readonly PromptItem[] = []): Promise<string> {
    if (this.session.isOwnClient) return this.prompt('umr/ask', title, suggestions);
    if (!suggestions.length)
      throw new Refusal(`This editor cannot ask for text (“${title}”). Type it into the file instead.`);
    return suggestions[await this.pickByMessage(title, suggestions)]!.label;
  }

  tell(message: string): void {
    this.session.tell(message);
  }

  async reveal(location: Location): Promise<void> {
    if (!this.session.capabilities.window?.showDocument?.support) return;
    const { uri, range } = toLocation(this.file, location);
    await this.session.connection.window.showDocument({
      uri,
      selection: { start: range.start, end: range.start },
      takeFocus: true,
    });
  }

  async show(text: string, language: string): Promise<void> {
    if (this.session.isOwnClient) await this.session.connection.sendRequest('umr/show', { text, language });
    else this.tell(text);
  }

  withProgress<T>(title: string, work: (progress: Progress) => Promise<T>): Promise<T> {
    return withProgress(this.session, title, work);
  }

  async apply(label: string, edits: BlockEdits, snippet?: Snippet): Promise<void> {
    if (![...edits.values()].some((own) => own.length)) return this.tell('There was nothing to change.');
    throwIfCancelled();
    if (this.session.capabilities.workspace?.applyEdit === false) {
      throw new Refusal('This editor does not let a command change the file.');
    }
    const edit = toWorkspaceEdit(this.file, edits, this.session.capabilities, snippet);
    const { applied } = await this.session.connection.workspace.applyEdit({ label, edit });
    if (!applied) throw new Refusal('The editor did not take the change, perhaps because the file changed just then.');
  }

  private async prompt<Method extends 'umr/pick' | 'umr/pickMany' | 'umr/ask'>(
    method: Method,
    title: string,
    choices: readonly PromptItem[],
  ): Promise<NonNullable<ClientRequests[Method][1]>> {
    const items = choices.map(({ label, description, detail, picked }) => ({ label, description, detail, picked }));
    const answer = await this.session.connection.sendRequest<ClientRequests[Method][1]>(method, { title, items });
    if (answer === null || answer === '') throw new Cancelled();
    return answer;
  }

  private async pickByMessage(title: string, choices: readonly PromptItem[]): Promise<number> {
    const actions = choices.map(({ label, description }) => ({
      title: description ? `${label} (${description})` : label,
    }));
    const answer = await this.session.connection.window.showInformationMessage(title, ...actions);
    const index = actions.findIndex((action) => action.title === answer?.title);
    if (index < 0) throw new Cancelled();
    return index;
  }
}

export async function withProgress<T>(
  session: Session,
  title: string,
  work: (progress: Progress) => Promise<T>,
): Promise<T> {
  const bar = await session.connection.window.createWorkDoneProgress();
  bar.begin(title, 0, undefined, true);
  let yielded = performance.now();
  let reported = yielded;
  try {
    return await work({
      async report(done, total) {
        throwIfCancelled();
        if (bar.token.isCancellationRequested) throw new Cancelled();
        if (performance.now() - yielded < SLICE_MILLISECONDS) return;
        await setImmediate();
        yielded = performance.now();
        if (yielded - reported < REPORT_MILLISECONDS) return;
        reported = yielded;
        bar.report(Math.floor((100 * done) / total), `${done} of ${total}`);
      },
    });
  } finally {
    bar.done();
  }
}

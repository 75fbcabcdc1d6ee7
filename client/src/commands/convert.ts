import * as vscode from 'vscode';
import { reportingFailure, withoutLinks } from '../prompts';
import type { ReviewView } from '../review';
import type { Server } from '../server';
import { activeAnnotation, openNewFile } from './files';

export function convert(server: Server, review: ReviewView): Promise<void> {
  return reportingFailure(async () => {
    const source = activeAnnotation();
    const result = await server.request('umr/convert', { uri: source.uri.toString() });
    if (!result) return;
    await openNewFile(result.text, source);
    void vscode.window.showInformationMessage(withoutLinks(result.summary));
    await review.reveal();
  });
}

import { URI } from 'vscode-uri';
import { documentOf } from '../../document/document';
import { sentenceLabel } from '../../document/summary';
import { documentLanguage } from '../../editor/language';
import { readTextFile } from '../../host/files';
import { lexiconOf } from '../../project/lexicon';
import { pause } from '../../project/pause';
import { throwIfCancelled } from '../cancellation';
import { pathOf } from '../configuration';
import type { ConceptPlace } from '../protocol';
import type { Session } from '../session';

/** Keeps each project's index in step with its saved files, and answers our own client's lexicon view. */
export function serveProject(session: Session): void {
  const { documents } = session;
  documents.onDidOpen(({ document: file }) => void (file.document.dialect === 'umr' && file.advisor.project.soFar()));
  documents.onDidSave(({ document: file }) => {
    if (file.document.dialect === 'umr') file.advisor.project.current().catch(() => undefined);
  });

  session.onRequest('umr/lexicon', async ({ uri }) => {
    const file = documents.get(uri);
    const index = await (file?.advisor.project ?? session.projects.of(uri)).current();
    return file && index ? lexiconOf(index.precedentsIn(await documentLanguage(file))) : null;
  });

  // Drafts and unsaved edits count here, as a rename has to reach them too.
  session.onRequest('umr/conceptPlaces', async ({ uri, concept }) => {
    const open = new Map(documents.all().map((file) => [pathOf(file.uri) ?? file.uri, file]));
    const paths = (await session.projects.of(uri).current())?.paths() ?? [];
    const places: ConceptPlace[] = [];
    for (const path of new Set([...paths, pathOf(uri) ?? uri])) {
      const document = open.get(path)?.document ?? documentOf(await readTextFile(path));
      for (const block of [...document.blocks]) {
        await pause();
        throwIfCancelled();
        if (!document.has(block) || !block.text.normalize().includes(concept)) continue;
        for (const node of block.sentence.nodes.filter((each) => each.concept === concept)) {
          places.push({
            uri: open.get(path)?.uri ?? URI.file(path).toString(),
            range: document.rangeOf(block, node.tree.concept!),
            label: `${sentenceLabel(block)}: ${block.sentence.text ?? ''}`,
          });
        }
      }
    }
    return places;
  });
}

import { convertDocument, type Converted } from '../../pipelines/convert';
import { Refusal } from '../../text/refusal';
import { counted } from '../../text/wording';
import { Cancelled } from '../cancellation';
import type { Session } from '../session';
import { withProgress } from '../ui';

export function serveConversion(session: Session): void {
  session.onRequest('umr/convert', async ({ uri }) => {
    const file = session.documents.get(uri);
    if (!file) throw new Refusal('Open an AMR file first.');
    try {
      const result = await withProgress(session, 'Converting to UMR', (progress) =>
        convertDocument(file.document, session.models, {
          settings: file.checker.settings,
          onProgress: (done, total) => progress.report(done, total),
        }),
      );
      if (!result.converted)
        throw new Refusal(`There is no sentence to convert. ${result.carriedOver[0]?.reason ?? ''}`);
      return { text: result.text, summary: summarise(result) };
    } catch (error) {
      if (error instanceof Cancelled) return null;
      throw error;
    }
  });
}

function summarise({ converted, unsure, carriedOver, errors }: Converted): string {
  const [first] = carriedOver;
  const left = first
    ? ` Carried over ${carriedOver.length} unchanged, beginning with ${first.name}: ${first.reason}`
    : '';
  const wrong = errors[0]
    ? ` ${counted(errors.length, 'error')} came along, beginning with ${errors[0].name}: ${errors[0].reason}`
    : '';
  return `Converted ${counted(converted, 'sentence')}, with ${counted(unsure, 'decision')} to review.${left}${wrong}`;
}

import { counted } from '../../text/wording';
import type { Session } from '../session';

export function serveFrames(session: Session): void {
  session.onRequest('umr/downloadFrames', async () => {
    const { downloadFrames } = await import('../../host/frames-download');
    const bar = await session.connection.window.createWorkDoneProgress();
    const abort = new AbortController();
    bar.begin('PropBank frames', undefined, undefined, true);
    bar.token.onCancellationRequested(() => abort.abort());
    try {
      const url = process.env.UMR_FRAMES_URL;
      const count = await downloadFrames({ url, signal: abort.signal, onProgress: (step) => bar.report(step) });
      session.configuration.reload();
      session.tell(`The PropBank frames are installed: ${counted(count, 'roleset')}.`);
      return null;
    } finally {
      bar.done();
    }
  });
}

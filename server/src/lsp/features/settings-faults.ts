import { DiagnosticSeverity, type Diagnostic } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import { FileFault, type UserError } from '../../host/errors';
import type { Session } from '../session';
import type { OpenDocument } from '../translate';

const START = { line: 0, character: 0 };
const CONSEQUENCE = 'The default settings apply until this is mended.';

/** A faulty project file or folder of frames stays in view for as long as an open file goes without it. */
export class SettingsFaults {
  private readonly faults = new Map<OpenDocument, UserError>();

  constructor(private readonly session: Session) {}

  set(file: OpenDocument, fault: UserError | undefined): void {
    const earlier = this.faults.get(file);
    if (fault) this.faults.set(file, fault);
    else this.faults.delete(file);
    if (fault) this.session.warnOnce(`${fault.message} ${CONSEQUENCE}`);
    for (const each of new Set([earlier, fault])) if (each instanceof FileFault) this.publishIn(each.path);
  }

  /** For the annotation file itself. */
  diagnosticsOf(file: OpenDocument): Diagnostic[] {
    const fault = this.faults.get(file);
    return fault ? [diagnostic(START, DiagnosticSeverity.Warning, fault.message)] : [];
  }

  private publishIn(path: string): void {
    const fault = [...this.faults.values()].find(
      (each): each is FileFault => each instanceof FileFault && each.path === path,
    );
    const sentence = fault?.fault.replace(/^(?:this|there)\b/, (word) => `T${word.slice(1)}`);
    const diagnostics = fault ? [diagnostic(fault.position, DiagnosticSeverity.Error, `${sentence}.`)] : [];
    void this.session.connection.sendDiagnostics({ uri: URI.file(path).toString(), diagnostics });
  }
}

function diagnostic(start: typeof START, severity: DiagnosticSeverity, message: string): Diagnostic {
  return {
    range: { start, end: start },
    severity,
    code: 'invalid-settings',
    source: 'umr',
    message: `${message} ${CONSEQUENCE}`,
  };
}
